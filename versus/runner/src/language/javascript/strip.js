// Writes main.ts with spaces for its types. A failure gives its code on a line of
// its own, and then the place.

const fs = require("node:fs");
const { stripTypeScriptTypes } = /** @type {any} */ (require("node:module"));

if (!stripTypeScriptTypes) {
  console.error("TOO_OLD");
  process.exit(1);
}
try {
  const source = fs.readFileSync("main.ts", "utf8");
  fs.writeFileSync("stripped.js", stripTypeScriptTypes(source));
} catch (/** @type {any} */ error) {
  const place = error.stack.startsWith(":") ? error.stack.split("\n\n")[0] : "";
  console.error(`${error.code}\nmain.ts${place}\n${error.message}`);
  process.exit(1);
}
