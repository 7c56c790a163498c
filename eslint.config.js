import js from "@eslint/js";
import globals from "globals";

const plainHttp = "It does not exist on plain http, except at 127.0.0.1.";
const markup = "Names and questions must stay text.";
const barred = (message, names) => names.map((property) => ({ property, message }));

export default [
  { ignores: ["target/", "dist/"] },
  js.configs.recommended,
  {
    files: ["assets/phone/*.js"],
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...barred(plainHttp, ["randomUUID", "subtle", "clipboard", "wakeLock", "serviceWorker"]),
        ...barred(markup, ["innerHTML", "outerHTML", "insertAdjacentHTML"]),
      ],
    },
  },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
