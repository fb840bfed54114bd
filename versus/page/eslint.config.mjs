import js from "@eslint/js";
import globals from "globals";

// The paths are from the root of the workspace.
export default [
  { ignores: ["target"] },
  js.configs.recommended,
  {
    files: ["versus/page/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["versus/runner/**/*.js", "examples/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
