// Sets any two of the page's listings side by side, with the differences marked.

/* global element, part */

/**
 * Lines that differ (0), are the same (1) or are not compared (2): each side's
 * first line and count,
 * and for each pair of lines how much of their two ends is alike.
 * @typedef {[same: number, left: number, lefts: number, right: number,
 *   rights: number, ends: ([number, number] | null)[]]} Hunk
 */

/**
 * Marks the text of a line, but for so many characters at its two ends.
 * @param {Element} line
 * @param {[number, number]} ends
 */
function markMiddle(line, [head, tail]) {
  const end = (line.textContent ?? "").length - tail;
  const texts = [...line.childNodes].map((it) => it.firstChild ?? it);
  let at = 0;
  for (const text of texts) {
    const length = (text.textContent ?? "").length;
    const [from, to] = [Math.max(head - at, 0), Math.min(end - at, length)];
    at += length;
    if (from >= to) continue;
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    range.surroundContents(element("mark", ""));
  }
}

/**
 * One side's line, after its steps and its number.
 * @param {Element[]} lines
 * @param {number} number From 1.
 * @param {string} className
 * @param {[number, number] | null | undefined} ends
 */
function sourceLine(lines, number, className, ends) {
  const code = /** @type {HTMLElement} */ (lines[number - 1].cloneNode(true));
  if (ends) markMiddle(code, ends);
  const steps = element("span", "steps", code.dataset.steps ?? "");
  const margin = element("span", "margin", String(number));
  return element("div", className, steps, margin, code);
}

/**
 * @param {Element[][]} sides
 * @param {Hunk[]} hunks
 */
function alignedRows([left, right], hunks) {
  const rows = document.createDocumentFragment();
  const gap = () => element("div", "gap");
  for (const [place, [same, i, lefts, j, rights, ends]] of hunks.entries()) {
    const kind = ["own", "same", "apart"][same];
    for (let at = 0; at < Math.max(lefts, rights); at++) {
      const pair = [
        at < lefts ? sourceLine(left, i + at, `left ${kind}`, ends[at]) : gap(),
        at < rights
          ? sourceLine(right, j + at, `right ${kind}`, ends[at])
          : gap(),
      ];
      // In one column, a hunk's left lines come before its right ones.
      pair.forEach((line, side) =>
        line.style.setProperty("--order", String(1 + 2 * place + side)),
      );
      rows.append(...pair);
    }
  }
  return rows;
}

/** @param {Element} listing */
function listingName(listing) {
  return listing.previousElementSibling?.textContent ?? "";
}

/** @param {HTMLElement} sources */
function setUpSources(sources) {
  const menus = [...sources.querySelectorAll("select")];
  const listings = sources.querySelectorAll(".listings pre");
  const diff = part(sources, ".diff");
  /** @type {Record<string, Hunk[] | undefined>} */
  const pairs = JSON.parse(sources.dataset.pairs ?? "");

  function compare() {
    const places = menus.map((menu) => menu.selectedIndex);
    const sides = places.map((at) => [...listings[at].children]);
    const names = ["left", "right"].map((side, at) =>
      element("div", `${side} name`, listingName(listings[places[at]])),
    );
    // Sources of different kinds just stand beside each other.
    /** @type {Hunk[]} */
    const unaligned = [[2, 1, sides[0].length, 1, sides[1].length, []]];
    const hunks = pairs[places.join(" ")] ?? unaligned;
    diff.replaceChildren(...names, alignedRows(sides, hunks));
    const starts = hunks.filter((hunk) => hunk[4] > 0).map((hunk) => hunk[3]);
    const isInOrder = starts.every((start, at) => !(start < starts[at - 1]));
    part(sources, ".reordered").hidden = isInOrder;
    const steps = [...diff.querySelectorAll(".steps")];
    const widest = Math.max(...steps.map((it) => it.textContent?.length ?? 0));
    diff.style.setProperty("--steps", `${widest}ch`);
    diff.scrollTop = 0;
  }

  menus[1].selectedIndex = Math.min(1, listings.length - 1);
  menus.forEach((menu) => menu.addEventListener("change", compare));
  const chapter = sources.closest("article") ?? sources;
  for (const link of chapter.querySelectorAll("[data-shows]")) {
    link.addEventListener("click", () => {
      const [wanted, before] = [
        link.getAttribute("data-shows"),
        menus[0].value,
      ];
      if (menus[1].value === wanted) menus[1].value = before;
      menus[0].value = wanted ?? "";
      compare();
    });
  }
  compare();
}

for (const sources of document.querySelectorAll(".sources")) {
  setUpSources(/** @type {HTMLElement} */ (sources));
}
