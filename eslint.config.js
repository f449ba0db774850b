import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "bindings/js/build/", "bindings/js/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/site/static/**", "bindings/js/src/**"], languageOptions: { globals: globals.browser } },
  // The tests run in Node and hand functions to the page.
  { files: ["e2e/**", "bindings/js/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["e2e/*.test.js"],
    rules: {
      "no-restricted-properties": ["error", { property: "waitForTimeout", message: "Wait for a condition." }],
    },
  },
];
