// Lint rules for all of the JavaScript.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["bridge/*.js", "shell/loader.js", "shell/options.js"], languageOptions: { globals: globals.browser } },
  { files: ["shell/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["worker/*.js"], languageOptions: { globals: globals.worker } },
  // wasm-bindgen copies each of these by itself.
  { files: ["bridge/*.js"], rules: { "no-restricted-syntax": ["error", "ImportDeclaration", "ImportExpression"] } },
  // Tests run in Node, and pass functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
