// Draws recorded moments of the Tower of Hanoi.

/* global element, shape */
/* exported stageHanoi */

/**
 * Sets the stage, and returns what draws a frame on it.
 * @param {HTMLElement} stage
 * @param {HanoiScene} scene
 * @returns {(frame: HanoiFrame) => void}
 */
function stageHanoi(stage, scene) {
  const floor = 140;
  const thickness = Math.min(22, 120 / scene.disks);
  const centre = (/** @type {number} */ peg) => 70 + peg * 140;

  const svg = shape(stage, "svg", { class: "pegs", viewBox: "0 -24 420 194" });
  const isKorean = document.documentElement.lang === "ko";
  const labels = isKorean
    ? ["1 출발", "2 보조", "3 도착"]
    : ["1 from", "2 temp", "3 to"];
  labels.forEach((label, peg) => {
    const x = centre(peg);
    shape(svg, "path", { class: "peg", d: `M${x} 8V${floor}m-64 0h128` });
    shape(svg, "text", { class: "middle", x, y: floor + 18 }, label);
  });
  const disks = Array.from({ length: scene.disks }, (_, at) => {
    const disk = shape(svg, "g", { class: "disk" });
    const width = 20 + (100 * (at + 1)) / scene.disks;
    const height = thickness - 2;
    const box = { x: -width / 2, y: -height / 2, width, height };
    shape(disk, "rect", { ...box, rx: height / 2 });
    const size = Math.min(12, height);
    shape(disk, "text", { class: "middle", "font-size": size }, at + 1);
    return disk;
  });

  const tried = shape(svg, "path", { class: "tried" });

  const calls = element("ol", "calls");
  if (scene.stack) {
    const heading = element("figcaption", "", scene.stack);
    const labels = element("p", "aside arguments", scene.arguments ?? "");
    stage.append(element("figure", "stack", heading, labels, calls));
    calls.style.setProperty("--depth", String(scene.disks));
  }

  return (frame) => {
    frame.pegs.forEach((pile, peg) => {
      pile.forEach((number, level) => {
        const disk = disks[number - 1];
        const y = floor - 1 - (level + 0.5) * thickness;
        disk.style.transform = `translate(${centre(peg)}px, ${y}px)`;
        disk.classList.toggle("moved", number === frame.moved);
      });
    });
    const [from, to] = (frame.tried ?? []).map(centre);
    const arrow = `M${from - 6} 4C${from - 6} -26 ${to + 6} -26 ${to + 6} 4m-6 -8l6 8l6 -8`;
    tried.setAttribute("d", frame.tried ? arrow : "");
    calls.replaceChildren(...frame.calls.map((it) => element("li", "", it)));
  };
}
