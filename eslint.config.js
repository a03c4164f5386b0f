import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** A folder may import from those before it, never from those after. */
const LAYERS = ["rules", "import", "foundry", "data", "dice", "chat", "apps"];

const FOUNDRY_GLOBALS = `foundry game ui canvas CONFIG CONST Hooks Handlebars Roll Actor Item ChatMessage ActiveEffect
  Combat Combatant Macro Scene JournalEntry User fromUuid fromUuidSync`.split(/\s+/);

export default defineConfig(
  globalIgnores(["dist", ".table", ".stryker-tmp", "reports", "test-results"]),
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "max-lines": ["error", 400] } },
  { files: ["*.js", "tools/**", "test/**"], languageOptions: { globals: globals.node } },
  {
    files: ["test/**", "packs/**"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
    },
  },
  {
    files: ["module/**/*.ts"],
    extends: [ts.configs.strict, ts.configs.stylistic],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator='instanceof'][right.name=/Element$/]",
          message: "This is false in a detached window. Use isElement or closest.",
        },
      ],
      // A method that subclasses may override does nothing with its arguments by default.
      "@typescript-eslint/no-empty-function": ["error", { allow: ["methods"] }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  LAYERS.map((layer, index) => ({
    files: [`module/${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [...LAYERS.slice(index + 1).map((later) => `../**/${later}/*`), "**/test/**", "**/knack.ts"] },
      ],
    },
  })),
  {
    files: ["module/rules/**", "module/import/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "window", "document"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
