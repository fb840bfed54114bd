// Calls a solution that is a function; function/mod.rs has the protocol.

const MARK = "\x1e";
const FLOOD = 256 << 20;

/**
 * Unlike JSON.stringify, this knows BigInt, NaN, sets and typed arrays.
 * @param {any} value
 * @returns {string}
 */
function json(value) {
  if (typeof value === "number" || typeof value === "bigint") {
    return String(value);
  } else if (typeof value === "object" && value?.[Symbol.iterator]) {
    return `[${Array.from(value, json).join(", ")}]`;
  }
  return JSON.stringify(value) ?? "null";
}

/**
 * @param {any} realm The solution's global object.
 * @param {typeof require} load Its require.
 * @param {any} holder An object with the function, or a class with the method.
 * @param {string} name
 */
function call(realm, load, holder, name) {
  const { stdout, env } = realm.process;
  const write = stdout.write.bind(stdout);
  const self = Object.hasOwn(holder, name) ? holder : new holder();
  const lines = load("node:fs").readFileSync(0, "utf8").trimEnd().split("\n");
  const values = lines.map((/** @type {string} */ it) => realm.JSON.parse(it));
  if (env.VERSUS_DRY_RUN) {
    // It may ignore an argument, but cannot do without one.
    write(self[name].length > values.length ? `${MARK}misfit` : "");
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
  realm.versusMeter_?.reset();
  const began = process.hrtime.bigint();
  const result = self[name](...values);
  const took = process.hrtime.bigint() - began;
  write(`${MARK}${took} ${json(result)}\n`);
}

/**
 * Later, so that the line which asks for the call is in no stack trace.
 * @param {Parameters<typeof call>} all
 */
module.exports = (...all) => process.nextTick(call, ...all);
