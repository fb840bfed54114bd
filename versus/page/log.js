// Draws a recorded search: the board, and a layer for each orientation.

/* global element, part, shape */
/* exported stageLog */

/** The side of a cell, in the units of the picture. */
const CELL = 20;

/**
 * Sets the stage, and returns what draws a frame on it.
 * @param {HTMLElement} stage
 * @param {LogScene} scene
 * @returns {(frame: LogFrame) => void}
 */
function stageLog(stage, scene) {
  const drawBoard = stageBoard(stage, scene);
  const drawLayers = [0, 1].map((upright) => stageLayer(stage, scene, upright));
  const keys = scene.legend.map(([kind, meaning]) =>
    element("li", `key-${kind}`, meaning),
  );
  const answers = [scene.answer, scene.own ?? []]
    .flat()
    .map((text) => element("li", "answer", text));
  stage.prepend(viewSwitch(stage));
  stage.append(element("ul", "keys", ...answers, ...keys));
  return (frame) => [drawBoard, ...drawLayers].forEach((draw) => draw(frame));
}

/**
 * Buttons that choose the one picture that a phone has room for.
 * @param {HTMLElement} stage
 */
function viewSwitch(stage) {
  const figures = [...stage.querySelectorAll(".ground")];
  const buttons = figures.map((it) =>
    element("button", "", part(it, "figcaption").textContent ?? ""),
  );
  const choose = (/** @type {number} */ chosen) =>
    figures.forEach((figure, at) => {
      figure.classList.toggle("chosen", at === chosen);
      buttons[at].ariaPressed = String(at === chosen);
    });
  buttons.forEach((it, at) => it.addEventListener("click", () => choose(at)));
  choose(0);
  return element("div", "views", ...buttons);
}

/**
 * The transform that leads to the middle of a cell.
 * @param {Cell | Pose} place
 */
function onCell([row, column]) {
  return `translate(${column * CELL}px, ${row * CELL}px)`;
}

/**
 * A rectangle of so many cells, centred on `place`.
 * @param {Element} parent
 * @param {string} className
 * @param {Cell | Pose} place
 */
function patch(parent, className, place, across = 1, down = 1, inset = 0.5) {
  const [width, height] = [across, down].map((n) => n * CELL - 2 * inset);
  const box = { x: -width / 2, y: -height / 2, width, height, rx: 2 * inset };
  const made = shape(parent, "rect", { class: className, ...box });
  made.style.transform = onCell(place);
  return made;
}

/**
 * A captioned picture of the ground and its trees.
 * @param {HTMLElement} stage
 * @param {LogScene} scene
 * @param {string} name
 */
function ground(stage, scene, name) {
  const figure = element("figure", "ground", element("figcaption", "", name));
  stage.append(figure);
  // There is a margin for what a wrong solution pushes off the board.
  const [corner, side] = [-CELL, (scene.size + 1) * CELL];
  const viewBox = `${corner} ${corner} ${side} ${side}`;
  const svg = shape(figure, "svg", { viewBox });
  const cells = Array.from({ length: scene.size ** 2 }, (_, at) =>
    patch(svg, "cell", [Math.floor(at / scene.size), at % scene.size]),
  );
  for (const place of scene.trees) {
    const d = "M0 -8l4 5h-2l4 4h-2.5l3.5 4h-6v3h-2v-3h-6l3.5 -4h-2.5l4 -4h-2z";
    shape(svg, "path", { class: "tree", d }).style.transform = onCell(place);
  }
  return { svg, cells };
}

/**
 * @param {HTMLElement} stage
 * @param {LogScene} scene
 * @returns {(frame: LogFrame) => void}
 */
function stageBoard(stage, scene) {
  const { svg, cells } = ground(stage, scene, scene.name);
  const [across, down] = scene.goal[2] ? [1, 3] : [3, 1];
  patch(svg, "goal", scene.goal, across, down, 2);
  const trail = shape(svg, "polyline", { class: "trail" });
  const log = patch(svg, "log", scene.goal, 3, 1, 3.5);
  const marks = shape(svg, "g", {});

  return (frame) => {
    log.style.transform = `${onCell(frame.log)} rotate(${frame.log[2] * 90}deg)`;
    const walked = scene.way.slice(0, (frame.walked ?? -1) + 1);
    const points = walked.map(([r, c]) => `${c * CELL},${r * CELL}`);
    trail.setAttribute("points", points.join(" "));
    cells.forEach((cell, at) => {
      const rounds = scene.layers.map((it) => it.rounds[at] ?? Infinity);
      cell.classList.toggle(
        "reached",
        Math.min(...rounds) <= (frame.spread ?? -1),
      );
    });
    marks.replaceChildren();
    if (frame.turned) patch(marks, "square", frame.log, 3, 3);
    for (const place of frame.blockers ?? []) {
      // The rim sets it off from the log and the tree that it lies on.
      for (const className of ["rim", "blocker"]) {
        const cross = { class: className, d: "M-6 -6l12 12m0 -12l-12 12" };
        shape(marks, "path", cross).style.transform = onCell(place);
      }
    }
  };
}

/**
 * @param {HTMLElement} stage
 * @param {LogScene} scene
 * @param {number} upright
 * @returns {(frame: LogFrame) => void}
 */
function stageLayer(stage, scene, upright) {
  const { name, distances, rounds } = scene.layers[upright];
  const { svg, cells } = ground(stage, scene, name);
  if (scene.goal[2] === upright) patch(svg, "goal", scene.goal);
  const labels = cells.map((cell) => {
    const label = shape(svg, "text", { class: "middle", "font-size": 11 });
    label.style.transform = cell.style.transform;
    return label;
  });

  return ({ spread = Infinity, walked = -1 }) => {
    const poses = scene.way.slice(0, walked + 1);
    const here = poses.filter((pose) => pose[2] === upright);
    const onWay = new Set(here.map(([r, c]) => r * scene.size + c));
    rounds.forEach((round, at) => {
      const reached = round !== null && round <= spread;
      const lit = round === spread || onWay.has(at);
      cells[at].classList.toggle("reached", reached);
      cells[at].classList.toggle("lit", lit);
      labels[at].classList.toggle("lit", lit);
      labels[at].textContent = reached ? String(distances[at]) : "";
    });
  };
}
