// Runs main.js on many inputs in one process; batch.rs has the framing.

const { Console } = require("node:console");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { Readable, Writable } = require("node:stream");
const { setImmediate: turn } = require("node:timers/promises");
const vm = require("node:vm");
const { isStdin } = require("./versus_stdin.js");

/** A script that reads by events is over within so many turns. */
const TURNS = 4;

const MAIN = process.argv[2];
const requireBeside = createRequire(MAIN);

const script = new vm.Script(
  `(function (require, module, exports, __dirname) {${fs.readFileSync(MAIN, "utf8")}\n})`,
);

/**
 * What it prints, or null if it crashes. Each run has new globals.
 * @param {Buffer} input
 * @returns {Promise<Buffer | null>}
 */
async function run(input) {
  /** @type {Buffer[]} */
  const printed = [];
  /** @type {Buffer | null | undefined} */
  let output;
  const end = (/** @type {boolean} */ isWell) => {
    if (output === undefined) output = isWell ? Buffer.concat(printed) : null;
  };
  const crash = () => end(false);
  const stdout = new Writable({
    write(chunk, _, done) {
      printed.push(chunk);
      done();
    },
  });
  const ownProcess = Object.create(process, {
    stdin: { value: Readable.from([input], { objectMode: false }) },
    stdout: { value: stdout },
    exit: {
      value(status = 0) {
        end(status === 0);
        throw new Error("process.exit");
      },
    },
  });
  const ownFs = {
    ...fs,
    /** @type {(path: string, encoding?: BufferEncoding) => unknown} */
    readFileSync: (path, encoding) =>
      !isStdin(path)
        ? fs.readFileSync(path, encoding)
        : encoding
          ? input.toString()
          : input,
    /** @type {(descriptor: number, text: string) => unknown} */
    writeSync: (descriptor, text) => descriptor === 1 && stdout.write(text),
  };
  const own = new Map([
    ["fs", ownFs],
    ["process", ownProcess],
  ]);
  const load = (/** @type {string} */ name) =>
    own.get(name.replace("node:", "")) ?? requireBeside(name);

  process.on("uncaughtException", crash);
  try {
    const console = new Console(stdout, process.stderr);
    script.runInNewContext({ process: ownProcess, console, Buffer })(
      load,
      {},
      {},
      __dirname,
    );
  } catch {
    crash();
  }
  for (let count = 0; count < TURNS; count++) await turn();
  process.off("uncaughtException", crash);
  end(true);
  return output ?? null;
}

async function main() {
  const frames = fs.readFileSync(0);
  for (let at = 0; at < frames.length;) {
    const start = frames.indexOf("\n", at) + 1;
    at = start + Number(frames.toString("utf8", at, start));
    const output = await run(frames.subarray(start, at));
    fs.writeSync(1, `${output?.length ?? -1}\n`);
    if (output) fs.writeSync(1, output);
    for (const left of fs.readdirSync(".")) {
      fs.rmSync(left, { recursive: true });
    }
    for (const module of Object.keys(require.cache)) {
      delete require.cache[module];
    }
  }
}

main();
