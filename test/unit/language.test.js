import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { CHARACTERISTICS } from "../../module/rules/percentile/characteristics.ts";
import { CONTEST_KINDS } from "../../module/rules/contests/contest.ts";
import { ENTRY_KINDS } from "../../module/rules/log.ts";
import { FATIGUE } from "../../module/rules/percentile/fatigue.ts";
import { GRADES } from "../../module/rules/percentile/grades.ts";
import { LEVELS } from "../../module/rules/levels.ts";
import { BENCHMARKS, CATEGORIES } from "../../module/rules/proficiencies/proficiencies.ts";
import { COMPETENCES, STANDARD_KEYS } from "../../module/rules/percentile/skills.ts";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const sources = (folder, extension) =>
  readdirSync(new URL(folder, root), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => read(`${folder}/${name}`));
const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : flatten(value, `${prefix}${key}.`),
  );

const language = JSON.parse(read("lang/en.json"));
const keys = [
  ...new Set(
    flatten(language.KNACK).map((key) =>
      key.replace(/\.(one|other)$/, (end) => (key.startsWith("Effect.") ? end : "")),
    ),
  ),
];
const code = sources("module", ".ts");

/** The texts that an expression may give, with `*` for what only running it would tell. */
function textsOf(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (!ts.isTemplateExpression(node)) return ["*"];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) =>
      starts.flatMap((start) => textsOf(expression).map((text) => start + text + literal.text)),
    [node.head.text],
  );
}

/** Every key that the code or a template asks for. */
function keysAsked() {
  const asked = [];
  const CALLS = {
    t: (key) => key,
    phrase: (key) => key,
    told: (key) => `Landing.${key}`,
    "victim.scribe?.say": (key) => `Landing.${key}`,
    "this.scribe?.say": (key) => `Landing.${key}`,
    "scribe?.say": (key) => `Landing.${key}`,
    "this.say": (key) => `Landing.${key}`,
    Refusal: (key) => `Refusal.${key}`,
    choices: (key) => `${key}.*`,
  };
  const visit = (node) => {
    const call = (ts.isCallExpression(node) || ts.isNewExpression(node)) && node.expression.getText();
    if (Object.hasOwn(CALLS, call)) asked.push(...textsOf(node.arguments[0]).map(CALLS[call]));
    else if (node.parent?.expression?.getText() === "Refusal") return;
    // The group of a `oneOf` field names its choices.
    if (ts.isPropertyAssignment(node) && node.name.getText() === "group" && ts.isStringLiteral(node.initializer))
      asked.push(`${node.initializer.text}.*`);
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      for (const text of textsOf(node)) {
        if (text.startsWith("KNACK.")) asked.push(text.slice("KNACK.".length));
        else if (text.split(".")[0] in language.KNACK && /^\w+\.[a-z]\w*$/.test(text)) asked.push(text);
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const text of code) visit(ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest, true));
  for (const text of sources("templates", ".hbs")) asked.push(...(text.match(/(?<=")[A-Z][a-z]+\.[\w.]+(?=")/g) ?? []));
  return [...new Set(asked)].filter((key) => !/^(Refusal\.|Shipped\.)?\*(\.\*)?$/.test(key));
}

const asked = keysAsked();
const patternOf = (key) => new RegExp(`^${key.replaceAll(".", "\\.").replaceAll("*", ".*")}(\\.|$)`);

test("every text that is asked for exists", () => {
  expect(asked.length).toBeGreaterThan(200);
  expect(asked.filter((key) => !keys.some((known) => patternOf(key).test(known)))).toEqual([]);
});

test.each([
  ["Benchmark", Object.keys(BENCHMARKS)],
  ["Category", CATEGORIES],
  ["Characteristic", CHARACTERISTICS],
  ["Competence", COMPETENCES],
  ["Contest.kind", CONTEST_KINDS],
  ["Fatigue", FATIGUE.map(({ key }) => key)],
  ["Grade", GRADES],
  ["Level", LEVELS],
  ["Log", ENTRY_KINDS],
  ["Outcome", LEVELS],
  ["Skill", STANDARD_KEYS],
  ["SkillUse", STANDARD_KEYS],
  ["Step", read("module/rules/steps.ts").match(/(?<=\| ")\w+/g)],
])("%s has a text for each of the rules' names", (group, names) => {
  expect(names.filter((name) => !keys.includes(`${group}.${name}`))).toEqual([]);
});

test("every document type has a name, and no other does", () => {
  const { documentTypes } = JSON.parse(read("system.json"));
  const types = Object.entries(documentTypes).flatMap(([name, all]) =>
    Object.keys(all).map((type) => `${name}.${type}`),
  );
  expect(flatten(language.TYPES).sort()).toEqual(types.sort());
});

test("every text is used", () => {
  // A key that is put together at run time counts only if its last part is a word of the code.
  const words = new Set(code.join(" ").match(/[\w-]+/g));
  const patterns = asked.filter((key) => key.includes("*")).map(patternOf);
  const isBuilt = (key) =>
    patterns.some((pattern) => pattern.test(key)) &&
    words.has(
      key
        .replace(/\.label$/, "")
        .split(".")
        .at(-1),
    );
  expect(keys.filter((key) => !asked.includes(key) && !isBuilt(key))).toEqual([]);
});
