// Steps through a recording. Nothing is solved here: every frame was recorded
// from a Rust variant.

/* global part, stageHanoi, stageLog */

/** How long a frame stays while playing, in milliseconds. */
const PACE = 600;

/** @param {HTMLElement} player */
function setUpPlayer(player) {
  const menu = /** @type {HTMLSelectElement} */ (part(player, "select"));
  const slider = /** @type {HTMLInputElement} */ (part(player, "input"));
  const chapter = player.closest("article") ?? player;
  /** @type {Replay} */
  let replay;
  /** @type {(frame: HanoiFrame & LogFrame) => void} */
  let draw;
  let timer = 0;

  const at = () => slider.valueAsNumber;
  const atEnd = () => at() === replay.frames.length - 1;

  /** @param {number} step The slider keeps it within the recording. */
  function show(step) {
    slider.value = String(step);
    draw(replay.frames[at()]);
    part(player, ".caption").textContent = replay.frames[at()].caption;
    part(player, "output").textContent = `${at()} / ${slider.max}`;
  }

  /** @param {number} step */
  function pauseAt(step) {
    clearInterval(timer);
    player.classList.remove("playing");
    show(step);
  }

  function toggle() {
    if (player.classList.contains("playing")) return pauseAt(at());
    if (atEnd()) show(0);
    player.classList.add("playing");
    timer = setInterval(() => {
      show(at() + 1);
      if (atEnd()) pauseAt(at());
    }, PACE);
  }

  function load() {
    replay = JSON.parse(menu.selectedOptions[0].dataset.replay ?? "");
    const { scene } = replay;
    const stage = part(player, ".stage");
    stage.replaceChildren();
    const button = chapter.querySelector(
      `[data-plays="${CSS.escape(menu.value)}"]`,
    );
    const card = button?.closest(".member");
    part(player, ".to-card").hidden = !card;
    part(player, ".to-card").setAttribute("href", `#${card?.id ?? ""}`);
    draw =
      scene.kind === "log" ? stageLog(stage, scene) : stageHanoi(stage, scene);
    slider.max = String(replay.frames.length - 1);
    pauseAt(0);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => pauseAt(at() - 1),
    ArrowRight: () => pauseAt(at() + 1),
    PageUp: () => pauseAt(at() - 10),
    PageDown: () => pauseAt(at() + 10),
    Home: () => pauseAt(0),
    End: () => pauseAt(replay.frames.length),
    " ": toggle,
  };
  // The keys do the same wherever in the player the focus is. Enter still
  // presses a button, and ↑ and ↓ still work the menu.
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    player.addEventListener(type, (event) => {
      if (event.altKey || event.metaKey || !(event.key in keys)) return;
      event.preventDefault();
      if (type === "keydown") keys[event.key]();
    });
  }
  part(player, ".back").addEventListener("click", keys.ArrowLeft);
  part(player, ".next").addEventListener("click", keys.ArrowRight);
  part(player, ".toggle").addEventListener("click", toggle);
  slider.addEventListener("input", () => pauseAt(at()));
  menu.addEventListener("change", load);

  for (const button of chapter.querySelectorAll("[data-plays]")) {
    button.addEventListener("click", () => {
      menu.value = button.getAttribute("data-plays") ?? "";
      load();
      player.focus({ preventScroll: true });
      player.scrollIntoView({ block: "center" });
      toggle();
    });
  }
  load();
}

for (const player of document.querySelectorAll(".player")) {
  setUpPlayer(/** @type {HTMLElement} */ (player));
}
