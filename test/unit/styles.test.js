import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../tools/project.js";

/** Our root class, and the classes that Foundry gives a meaning to. */
const UNPREFIXED = [
  "knack",
  ...["active", "draggable", "editor-content", "form-fields", "form-group", "inactive", "tab", "tabs"],
  ...["theme-dark", "theme-light", "window-content"],
];

const filesIn = (folder, ending) =>
  readdirSync(inProject(folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

function classesInStyles(css) {
  // The editor's button is Foundry's, but a `toggle` anywhere else would be ours.
  const code = css.replace(/\/\*[^]*?\*\/|"[^"]*"|prose-mirror > \.toggle/g, "");
  const selectors = code.match(/[^{};]+(?=\{)/g) ?? [];
  return selectors.flatMap((selector) => selector.match(/(?<=\.)[a-z_][\w-]*/gi) ?? []);
}

function classesInTemplate(template) {
  const markup = template
    .replace(/(?<=-)\{\{#if [^}]*\}\}\w+\{\{else\}\}\w+\{\{\/if\}\}/g, "VALUE")
    // Foundry fills in a tab's `cssClass`.
    .replace(/\{\{(?:[#/]|else|(?:tab\.)?cssClass)[^}]*\}\}/g, " ")
    .replace(/\{\{[^}]*\}\}/g, "VALUE");
  return [...markup.matchAll(/\bclass=(["'])(.*?)\1/gs)].flatMap(([, , names]) => names.match(/\S+/g) ?? []);
}

const plain = (names) => names.filter((name) => !/^(kn|fa)-/.test(name) && !UNPREFIXED.includes(name));

test("a plain class is found wherever it is written", () => {
  const css = '/* a.b */ .knack { &.card, :not(.row) > .kn-die[name$=".x"] { opacity: 0.5; } }';
  expect(plain(classesInStyles(css))).toEqual(["card", "row"]);
  const template = '<b class="kn-{{a}} {{level}} {{#if (eq a "b")}}kn-on{{else}}off{{/if}}">';
  expect(plain(classesInTemplate(template))).toEqual(["VALUE", "off"]);
});

test.each([
  ["styles", ".css", classesInStyles],
  ["templates", ".hbs", classesInTemplate],
])("every class of ours in %s begins with kn-, so that no other package styles it", (folder, ending, classesIn) => {
  const files = filesIn(folder, ending);
  expect(files).not.toEqual([]);
  const found = files.flatMap((file) =>
    plain(classesIn(readFileSync(inProject(file), "utf8"))).map((name) => `${file}: ${name}`),
  );
  expect(found).toEqual([]);
});

test("system.json lists each stylesheet once", () => {
  const { styles } = JSON.parse(readFileSync(inProject("system.json"), "utf8"));
  expect(styles.map(({ src }) => src).sort()).toEqual(filesIn("styles", ".css").sort());
});

test("a stylesheet is core's, or is named after its feature", () => {
  const features = readdirSync(inProject("module/features")).map((name) => `styles/${name}.css`);
  const others = filesIn("styles", ".css").filter((file) => !file.startsWith("styles/core/"));
  expect(features).toEqual(expect.arrayContaining(others));
});
