import js from "@eslint/js";
import globals from "globals";

import markedWords from "./marked-words.mjs";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Players' text must stay text.",
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    plugins: { page: { rules: { "marked-words": markedWords } } },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...markup],
      "no-var": "error",
      "page/marked-words": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
];
