// Makes /dev/stdin, however it is spelt, the standard input on every system.

const fs = require("node:fs");

/** @param {unknown} path */
const isStdin = (path) => path === 0 || /^\.?\/?dev\/stdin$/.test(String(path));

const { readFileSync, openSync, createReadStream } = fs;
Object.assign(fs, {
  /** @type {(path: string, options: BufferEncoding) => string} */
  readFileSync: (path, options) =>
    readFileSync(isStdin(path) ? 0 : path, options),
  /** @type {typeof openSync} */
  openSync: (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest)),
  /** @type {(path: string, options: BufferEncoding) => unknown} */
  createReadStream: (path, options) =>
    isStdin(path) ? process.stdin : createReadStream(path, options),
});

module.exports = { isStdin };
