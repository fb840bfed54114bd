// Sets any two of the page's listings side by side, with the differences marked.

/* global element, part */

/**
 * The places of the lines that two texts share: a longest common subsequence.
 * @param {string[]} a
 * @param {string[]} b
 * @returns {[number, number][]}
 */
function sharedLines(a, b) {
  // Past this the table would be too large, and nothing is aligned.
  if (a.length * b.length > 3e7) return [];
  const row = () => new Uint16Array(b.length + 1);
  const after = Array.from({ length: a.length + 1 }, row);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      after[i][j] =
        a[i] === b[j]
          ? after[i + 1][j + 1] + 1
          : Math.max(after[i + 1][j], after[i][j + 1]);
    }
  }
  /** @type {[number, number][]} */
  const shared = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) shared.push([i++, j++]);
    else if (after[i + 1][j] >= after[i][j + 1]) i++;
    else j++;
  }
  return shared;
}

/**
 * One side's line, after its number and its sign.
 * @param {Element[]} lines
 * @param {number} at
 * @param {string} className
 * @param {string} sign
 */
function sourceLine(lines, at, className, sign) {
  const margin = element("span", "margin", `${at + 1} ${sign}`);
  return element("div", className, margin, lines[at].cloneNode(true));
}

/**
 * @param {Element[]} left
 * @param {Element[]} right
 */
function alignedRows(left, right) {
  const text = (/** @type {Element} */ line) => line.textContent ?? "";
  const shared = sharedLines(left.map(text), right.map(text));
  const gap = () => element("div", "gap");
  const rows = document.createDocumentFragment();
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...shared, [left.length, right.length]]) {
    while (i < nextI || j < nextJ) {
      rows.append(
        i < nextI ? sourceLine(left, i++, "removed", "−") : gap(),
        j < nextJ ? sourceLine(right, j++, "added", "+") : gap(),
      );
    }
    if (i < left.length) {
      rows.append(
        sourceLine(left, i++, "same", " "),
        sourceLine(right, j++, "same again", " "),
      );
    }
  }
  return rows;
}

for (const sources of document.querySelectorAll(".sources")) {
  const menus = [...sources.querySelectorAll("select")];
  const listings = sources.querySelectorAll(".listings pre");
  const compare = () => {
    const [left, right] = menus.map((menu) => [
      ...listings[menu.selectedIndex].children,
    ]);
    part(sources, ".diff").replaceChildren(alignedRows(left, right));
  };
  menus.forEach((menu) => menu.addEventListener("change", compare));
  compare();
}
