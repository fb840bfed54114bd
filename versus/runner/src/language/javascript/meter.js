// Counts the lines of main.js by V8's block coverage, and what their calls to
// the library cost. counter.rs has the form of the counts.

const fs = require("node:fs");
const { Session } = require("node:inspector");

/** Memory is copied so many elements to a step. */
const BLOCK = 16;

/** @type {(size: number, found: number) => number} */
const search = (size, found) => (found < 0 ? size : found + 1);

/** @type {Record<string, (size: number, result: any, self: any, sought: any) => number>} */
const COSTS = {
  includes: (size, _, self, sought) => search(size, self.indexOf(sought)),
  indexOf: search,
  lastIndexOf: (size, found) => size - found,
  sort: (size) => size * (32 - Math.clz32(size)),
  reverse: (size) => size,
  join: (size) => size,
  split: (size) => size,
  shift: (size) => size / BLOCK,
  unshift: (size) => size / BLOCK,
  splice: (size, _, __, from) =>
    (from < 0 ? -from : Math.max(size - from, 0)) / BLOCK,
  slice: (_, result) => result.length / BLOCK,
  concat: (_, result) => result.length / BLOCK,
  fill: (size) => size / BLOCK,
};

const source = fs.readFileSync("main.js", "utf8");
const library = new Float64Array(source.split("\n").length + 1);
let current = 0;

/** For each method, the key of one that does the same and is charged. */
const charged = new Map();
for (const [name, cost] of Object.entries(COSTS)) {
  charged.set(name, Symbol(name));
  Object.defineProperty(Object.prototype, charged.get(name), {
    value(/** @type {any[]} */ ...all) {
      const [line, size] = [current, this.length];
      const isBuiltIn =
        Array.isArray(this) ||
        this instanceof String ||
        ArrayBuffer.isView(this);
      const result = this[name](...all);
      if (isBuiltIn) library[line] += cost(size, result, this, all[0]) || 0;
      return result;
    },
  });
}

const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.startPreciseCoverage", {
  callCount: true,
  detailed: true,
});

/** How often each character has run since this was last asked. */
function takeCounts() {
  const counts = new Float64Array(source.length);
  session.post("Profiler.takePreciseCoverage", (_, { result }) => {
    const functions = result.find((it) =>
      it.url.endsWith("main.js"),
    )?.functions;
    // An inner range comes after the one that holds it.
    for (const range of functions?.flatMap((it) => it.ranges) ?? []) {
      counts.fill(range.count, range.startOffset, range.endOffset);
    }
  });
  return counts;
}

Object.assign(globalThis, {
  versusMeter_: {
    /** @type {(line: number, name: string) => symbol} */
    method(line, name) {
      current = line;
      return charged.get(name);
    },
    reset() {
      takeCounts();
      library.fill(0);
    },
  },
});

process.on("exit", () => {
  const counts = takeCounts();
  const lines = new Float64Array(library.length);
  for (let at = 0, line = 1; at < source.length; at++) {
    if (source[at] === "\n") line++;
    if (/\w/.test(source[at])) lines[line] = Math.max(lines[line], counts[at]);
  }
  const rows = Array.from(
    lines,
    (own, line) => `${own} ${Math.floor(library[line])}\n`,
  );
  fs.writeFileSync("counts", rows.join(""));
});
