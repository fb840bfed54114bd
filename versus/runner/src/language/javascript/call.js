// Calls a solution that is a function or a class; function/mod.rs has the protocol.

const MARK = "\x1e";
const FLOOD = 256 << 20;

/** A result with more nodes than this is taken to have a cycle. */
const MOST_NODES = 1 << 20;
const ENDLESS = "a cycle of nodes";

/**
 * @typedef {object} Plan
 * @property {[string | null, number][]} nodes
 * @property {number | null} changed
 * @property {boolean} is_prefix
 * @property {boolean} is_class
 */

/** @type {(value: any) => string[]} */
const links = (value) =>
  ["next", "left", "right"].filter((link) => link in value);

/** @type {(values: any, Class: any, depth: number) => any} */
function build(values, Class, depth) {
  if (!Class) return values;
  if (depth > 0) {
    return values.map((/** @type {any} */ it) => build(it, Class, depth - 1));
  }
  /** @type {any[]} */
  const nodes = values.map((/** @type {any} */ value) =>
    value === null ? null : new Class(value),
  );
  let later = 1;
  for (const node of nodes) {
    for (const link of node ? links(node) : []) {
      node[link] = nodes[later++] ?? null;
    }
  }
  return nodes[0] ?? null;
}

/** @type {(first: any) => unknown} */
function flatten(first) {
  const [nodes, names] = [[first], links(first)];
  for (const node of nodes) {
    if (nodes.length > 2 * MOST_NODES) return ENDLESS;
    if (node) nodes.push(...names.map((link) => node[link]));
  }
  while (!nodes.at(-1)) nodes.pop();
  return nodes.map((node) => node?.val);
}

/**
 * Unlike JSON.stringify, this knows BigInt, NaN, sets, typed arrays and nodes.
 * @param {any} value
 * @returns {string}
 */
function json(value) {
  if (typeof value === "number" || typeof value === "bigint") {
    return String(value);
  } else if (typeof value === "object" && value?.[Symbol.iterator]) {
    return `[${Array.from(value, json).join(", ")}]`;
  } else if (value?.val !== undefined && links(value).length > 0) {
    return json(flatten(value));
  }
  return JSON.stringify(value) ?? "null";
}

/** @type {(Class: any, names: string[], values: any[][]) => unknown[]} */
function operate(Class, names, values) {
  const self = new Class(...values[0]);
  return names.map((name, at) => (at ? self[name](...values[at]) : null));
}

/** @type {(result: any, values: any[], plan: Plan) => unknown} */
function answer(result, values, { changed, is_prefix }) {
  if (changed === null) return result;
  if (!is_prefix) return values[changed];
  const isLength =
    Number.isInteger(result) && result >= 0 && result <= values[changed].length;
  return isLength ? values[changed].slice(0, result) : result;
}

/**
 * @param {any} realm The solution's global object.
 * @param {typeof require} load Its require.
 * @param {() => any} find Gives the class, or the function bound to a new object.
 * @param {Record<string, unknown>} classes Its classes of nodes.
 * @param {Plan} plan
 */
function call(realm, load, find, classes, plan) {
  const { stdout, env } = realm.process;
  const write = stdout.write.bind(stdout);
  const lines = load("node:fs").readFileSync(0, "utf8").trimEnd().split("\n");
  const all = lines.map((/** @type {string} */ it) => realm.JSON.parse(it));
  const built = (/** @type {any[]} */ values) =>
    values.map((value, at) => {
      const [name, depth] = plan.nodes[at] ?? [];
      return build(value, classes[name ?? ""], depth);
    });
  const count = plan.is_class ? 2 : plan.nodes.length;
  if (env.VERSUS_DRY_RUN) {
    // It may ignore an argument, but cannot do without one.
    const lacksNodes = plan.nodes.some(
      ([name], at) => name && !Array.isArray(all[at]),
    );
    const misfits = !plan.is_class && (find().length > count || lacksNodes);
    write(misfits ? `${MARK}misfit` : "");
    return;
  }
  let size = 0;
  stdout.write = realm.console.log = (/** @type {unknown} */ text) => {
    if (size === 0) write(".");
    size += 1 + (typeof text === "string" ? text.length : 0);
    if (size > FLOOD) {
      write(`${MARK}flood`);
      realm.process.exit(1);
    }
    return true;
  };
  while (all.length > 0) {
    let [target, values] = [find(), all.splice(0, count)];
    if (plan.is_class) {
      values[1][0] = built(values[1][0]);
      [target, values] = [operate, [target, ...values]];
    } else {
      values = built(values);
    }
    realm.versusMeter_?.reset();
    const began = process.hrtime.bigint();
    const result = target(...values);
    const took = process.hrtime.bigint() - began;
    write(`${MARK}${took} ${json(answer(result, values, plan))}\n`);
  }
}

/**
 * Later, so that the line which asks for the call is in no stack trace.
 * @param {Parameters<typeof call>} all
 */
module.exports = (...all) => process.nextTick(call, ...all);

/** LeetCode's classes, for a solution that has none of its own. */
module.exports.classes = {
  ListNode: class ListNode {
    constructor(val = 0, next = null) {
      this.val = val;
      this.next = next;
    }
  },
  TreeNode: class TreeNode {
    constructor(val = 0, left = null, right = null) {
      this.val = val;
      this.left = left;
      this.right = right;
    }
  },
};
