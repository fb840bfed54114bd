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
  const line = element("div", className, steps, margin, code);
  line.dataset.line = String(number);
  return line;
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
      if (same === 0 && at === 0 && hunks[place - 1]?.[0] !== 0) {
        pair[lefts > 0 ? 0 : 1].classList.add("first-difference");
      }
      // In one column, the right side's line is hidden if it tells nothing new.
      const [one, other] = pair.map((line) => [
        line.firstChild?.textContent,
        line.lastChild?.textContent?.trim(),
      ]);
      if (same === 1 && String(one) === String(other)) {
        pair[1].classList.add("repeated");
      }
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

  /** Which difference is on show. */
  let shown = -1;

  /** @param {Element | null | undefined} line */
  function reveal(line) {
    diff.querySelector(".current")?.classList.remove("current");
    if (!line) return;
    line.classList.add("current");
    const top = (/** @type {Element} */ it) => it.getBoundingClientRect().top;
    diff.scrollTop += top(line) - top(diff) - diff.clientHeight / 3;
  }

  /** The accepted source that shares the most lines with the left one. */
  function nearestAccepted() {
    const own = menus[0].selectedIndex;
    const shared = (/** @type {HTMLOptionElement} */ other) =>
      (pairs[`${own} ${other.index}`] ?? [[1, 0, -1]])
        .filter((hunk) => hunk[0] === 1)
        .reduce((sum, hunk) => sum + hunk[2], 0);
    return [...menus[1].options]
      .filter((other) => other.index !== own && "accepted" in other.dataset)
      .sort((a, b) => shared(b) - shared(a))[0];
  }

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
    part(sources, ".unaligned").hidden = hunks !== unaligned;
    part(sources, ".next-difference").hidden = hunks === unaligned;
    names[1].style.setProperty("--order", hunks === unaligned ? "2" : "0");
    shown = -1;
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
      menus[1].selectedIndex =
        nearestAccepted()?.index ?? menus[1].selectedIndex;
      compare();
      const line = link.getAttribute("data-line");
      reveal(diff.querySelector(`.left[data-line="${line}"]`));
    });
  }
  part(sources, ".next-difference").addEventListener("click", () => {
    const all = diff.querySelectorAll(".first-difference");
    reveal(all[++shown % all.length]);
  });
  compare();
}

for (const sources of document.querySelectorAll(".sources")) {
  setUpSources(/** @type {HTMLElement} */ (sources));
}
