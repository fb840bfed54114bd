// Runs main.js on many inputs in one process; worker.rs has the protocol.

const { Console } = require("node:console");
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { Readable, Writable } = require("node:stream");
const { setImmediate: turn } = require("node:timers/promises");
const vm = require("node:vm");
const { isStdin } = require("./versus_stdin.js");

/** A script that reads by events is over within so many turns. */
const TURNS = 4;

const MAIN = process.argv[2];
const SCRATCH = process.cwd();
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
  const events = new EventEmitter();
  const exit = (/** @type {number} */ status) => {
    const hooks = events.listeners("exit");
    events.removeAllListeners();
    hooks.forEach((hook) => hook(status));
    end(status === 0);
  };
  const ownProcess = Object.create(process, {
    env: { value: { ...process.env } },
    exitCode: { value: 0, writable: true },
    on: { value: events.on.bind(events) },
    once: { value: events.on.bind(events) },
    stdin: { value: Readable.from([input], { objectMode: false }) },
    stdout: { value: stdout },
    exit: {
      value(status = 0) {
        exit(status);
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
    // These would take the worker's own requests, so a real run must follow.
    readSync: () => process.exit(1),
    createReadStream: () => process.exit(1),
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
  try {
    exit(ownProcess.exitCode);
  } catch {
    crash();
  }
  return output ?? null;
}

/**
 * So many bytes of the requests. At their end, the worker ends.
 * @param {number} length
 */
function read(length) {
  const bytes = Buffer.alloc(length);
  for (let done = 0, part = 0; done < length; done += part) {
    part = fs.readSync(0, bytes, done, length - done, null);
    if (part === 0) process.exit();
  }
  return bytes;
}

async function main() {
  for (;;) {
    let length = "";
    while (!length.endsWith("\n")) length += read(1);
    const request = read(Number(length));
    const output = await run(request.subarray(request.indexOf("\n") + 1));
    // The solution may have moved to a folder that is not ours to empty.
    process.chdir(SCRATCH);
    for (const left of fs.readdirSync(SCRATCH)) {
      fs.rmSync(join(SCRATCH, left), { recursive: true });
    }
    for (const module of Object.keys(require.cache)) {
      delete require.cache[module];
    }
    // Nothing is measured here.
    const parts = [`${output?.length ?? -1}\n`, output ?? "", "3\n0 0"];
    fs.writeFileSync(1, Buffer.concat(parts.map((part) => Buffer.from(part))));
  }
}

main();
