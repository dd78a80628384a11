// ESLint's rules for all of the project's JavaScript.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", ".venv/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/js/early.js"], rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { ignores: ["web/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // These also hold functions that they run inside the page.
  { files: ["tests/**", "bench/**", "tools/**"], languageOptions: { globals: globals.browser } },
];
