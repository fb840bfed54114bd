// Counts main.js by V8's block coverage. A call of the library pays for every
// element that it is handed or makes, unless it is known to need fewer.
// counter.rs has the form of the counts.

const fs = require("node:fs");
const { Session } = require("node:inspector");

/** Each call, test and assignment is a step. */
const STEP = /[(<>]|=+|\+\+|--|\breturn\b/g;

const source = fs.readFileSync(process.argv[1], "utf8");

/** For each call: its line, the elements looked at, and those only copied. */
const [lines, visited, copied] = [0, 0, 0].map(
  () => new Float64Array(source.length),
);
let isCounting = false;

/** @type {(value: any) => number} */
const size = (value) =>
  typeof value === "string" ||
  value instanceof String ||
  Array.isArray(value) ||
  ArrayBuffer.isView(value)
    ? /** @type {any} */ (value).length
    : 0;

/** @type {(before: number, found: number, self: any, all: any[]) => number} */
const search = (before, found, _, all) =>
  (found < 0 ? before : found + 1) - (all[1] ?? 0);

/**
 * How far a method goes through its owner, if not all the way.
 * @type {Record<string, (before: number, result: any, self: any, all: any[]) => number>}
 */
const REACH = {
  includes: (before, _, self, all) =>
    search(before, self.indexOf(all[0], all[1]), self, all),
  indexOf: search,
  lastIndexOf: (before, found) => before - found,
  sort: (before) => before * (32 - Math.clz32(before)),
  splice: (before, _, __, all) => (all[0] < 0 ? -all[0] : before - all[0]),
  slice: (_, result) => result.length,
  substring: (_, result) => result.length,
  substr: (_, result) => result.length,
};
const COPYING = /^(shift|unshift|splice|slice|concat|fill)$/;

/** @type {(site: number, name: string, self: any, all: any[]) => any} */
function call(site, name, self, all) {
  const before = size(self);
  const result = Reflect.apply(self[name], self, all);
  const isText = self instanceof String;
  const isCopy = isText || COPYING.test(name);
  if (before > 0) {
    // A function that it calls for each element counts itself.
    const isCounted = /^(some|every|find)/.test(name);
    const reach = REACH[name]?.(before, result, self, all) ?? before;
    (isCopy ? copied : visited)[site] += isCounted ? 0 : Math.max(reach, 0);
  } else if (isBuiltIn(self[name])) {
    copied[site] += Math.max(size(result), size(all[0]));
  }
  return result;
}

/** @type {WeakMap<object, boolean>} */
const builtIn = new WeakMap();

/** @type {(method: object) => boolean} */
function isBuiltIn(method) {
  if (!builtIn.has(method)) {
    builtIn.set(method, !source.includes(String(method)));
  }
  return builtIn.get(method) ?? false;
}

/**
 * For each call, the key of a method that makes it and is charged.
 * @type {symbol[]}
 */
const keys = [];

// Spreading a collection, or making another from it, goes through its iterator.
// No line is known for that work.
const UNPLACED = 0;
for (const collection of [[], new Set(), new Map()]) {
  const iterator = Object.getPrototypeOf(collection[Symbol.iterator]());
  const { next } = iterator;
  iterator.next = function () {
    if (isCounting) visited[UNPLACED]++;
    return next.call(this);
  };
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
    /** @type {(site: number, line: number, name: string) => symbol} */
    method(site, line, name) {
      if (!keys[site]) {
        lines[site] = line;
        keys[site] = Symbol(name);
        Object.defineProperty(Object.prototype, keys[site], {
          value(/** @type {any[]} */ ...all) {
            return call(site, name, this, all);
          },
        });
      }
      return keys[site];
    },
    reset() {
      takeCounts();
      visited.fill(0);
      copied.fill(0);
    },
  },
});
isCounting = true;

process.on("exit", () => {
  isCounting = false;
  const counts = takeCounts();
  const rows = [];
  for (let site = 0; site <= source.split("versusMeter_").length; site++) {
    rows.push(`${lines[site]} 0 ${visited[site]} ${copied[site]}\n`);
  }
  let start = 0;
  for (const [at, text] of source.split("\n").entries()) {
    for (const step of text.matchAll(STEP)) {
      if (!text.endsWith("versusMeter_.method", step.index)) {
        rows.push(`${at + 1} ${counts[start + step.index]} 0 0\n`);
      }
    }
    start += text.length + 1;
  }
  fs.writeFileSync(`${__dirname}/counts`, rows.join(""));
});
