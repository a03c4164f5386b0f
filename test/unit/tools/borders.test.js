import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { inProject } from "../../../tools/project.js";

const linter = new ESLint({ cwd: inProject() });

/** Whether the linter lets a file in a folder of `module/` hold some code. */
async function allows(folder, code) {
  const [{ messages, fatalErrorCount }] = await linter.lintText(code, { filePath: `module/${folder}/file.ts` });
  expect(fatalErrorCount).toBe(0);
  return !messages.some(({ ruleId }) => ruleId.startsWith("no-restricted-"));
}

test.each([
  ["rules", "./names.ts", true],
  ["rules/percentile", "../../core/text.ts", false],
  ["import", "../rules/names.ts", true],
  ["import", "../foundry/versions.ts", false],
  ["foundry", "../core/text.ts", false],
  ["core/rolls", "../../rules/check.ts", true],
  ["core/rolls", "../../features/luck/index.ts", false],
  ["core", "../knack.ts", false],
  ["features/builder", "../../core/text.ts", true],
  ["features/builder", "../percentile/index.ts", true],
  ["features/builder", "../percentile/skills.ts", false],
  ["features/builder", "../../features/percentile/skills.ts", false],
  ["features/percentile", "../builder/index.ts", false],
  ["features/builder", "../../api.ts", false],
  ["features/builder", "../../../test/host/table.js", false],
])("from %s, importing %s is allowed: %s", async (folder, path, isAllowed) => {
  for (const code of [`import "${path}";`, `export type { Thing } from "${path}";`])
    expect(await allows(folder, code), code).toBe(isAllowed);
});

test.each([
  ["features/builder", 'import("./builder.ts");', true],
  ["core/rolls", 'import("../../features/luck/index.ts");', false],
  ["features/percentile", 'import("../builder/index.ts");', false],
  ["core/rolls", 'check.rules === "percentile";', false],
  ["features/luck", "ability.ruleSet === PERCENTILE;", false],
  ["features/percentile", "ability.ruleSet === PERCENTILE;", true],
  ["rules", "game.user;", false],
  ["rules", "Math.random();", false],
])("in %s, `%s` is allowed: %s", async (folder, code, isAllowed) => {
  expect(await allows(folder, code)).toBe(isAllowed);
});
