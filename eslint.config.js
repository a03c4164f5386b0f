import { readFileSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** A folder may import from those before it, never from those after. */
const LAYERS = ["rules", "import", "foundry", "core", "features"];

/** The same goes for features, in the order in which `knack.ts` lists them. */
const FEATURES = readFileSync(new URL("module/knack.ts", import.meta.url), "utf8").match(/(?<=features\/)[\w-]+/g);

const ENTRY = {
  regex: "(^|/)(test/|knack\\.ts|api\\.ts)",
  message: "Nothing imports the entry, the API or the tests.",
};

const IN_ANY_WINDOW = {
  selector: "BinaryExpression[operator='instanceof'][right.name=/Element$/]",
  message: "This is false in a detached window. Use isElement or closest.",
};

const WHICH_RULE_SET = {
  selector: ":matches(BinaryExpression, SwitchCase) > Literal[value=/^(percentile|proficiency)$/]",
  message: "Ask the rule set for what you need, not which one it is.",
};

const WHICH_RULE_SET_IT_IS = {
  ...WHICH_RULE_SET,
  selector: ":matches(BinaryExpression, SwitchCase) > Identifier[name=/^(PERCENTILE|PROFICIENCIES)$/]",
};

/** `no-restricted-imports` does not see `import()`. */
const LOADS_ITS_OWN = {
  selector: "ImportExpression:not([source.value=/^\\.[^.]/], [source.value=/^\\.\\..\\.\\..rules./])",
  message: "Load on first use only what is in this folder, or a rule.",
};

function restricted(folder, ...patterns) {
  return {
    files: [`module/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [ENTRY, ...patterns] }] },
  };
}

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
    files: ["module/**/*.ts", "test/types/*.ts"],
    extends: [ts.configs.strict, ts.configs.stylistic],
    rules: {
      "no-restricted-syntax": ["error", IN_ANY_WINDOW, LOADS_ITS_OWN, WHICH_RULE_SET, WHICH_RULE_SET_IT_IS],
      // A getter that subclasses override cannot be a field.
      "@typescript-eslint/class-literal-property-style": "off",
      // Features add to these interfaces.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
      // A method that subclasses may override does nothing with its arguments by default.
      "@typescript-eslint/no-empty-function": ["error", { allow: ["methods"] }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["module/rules/**", "module/features/{percentile,proficiencies}/**"],
    rules: { "no-restricted-syntax": ["error", IN_ANY_WINDOW, LOADS_ITS_OWN] },
  },
  LAYERS.slice(0, -1).map((layer, index) =>
    restricted(layer, {
      regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join("|")})/`,
      message: "Imports point up the layers.",
    }),
  ),
  FEATURES.map((feature, index) =>
    restricted(`features/${feature}`, {
      regex: `^\\.\\./(?!\\.\\./(?!features/)|(${FEATURES.slice(0, index).join("|")})/index\\.ts$)`,
      message: "A feature reaches only those before it in knack.ts, and only through their index.ts.",
    }),
  ),
  {
    files: ["module/rules/**", "module/import/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "window", "document"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
