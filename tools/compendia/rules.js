// @ts-check
// The rules that the packs are built by. Node 20 cannot import TypeScript, so esbuild joins them into one module.
import { build } from "esbuild";
import { inProject } from "../project.js";

const FILES = [
  "names",
  "building/arming",
  "combat/damage",
  "combat/figures",
  "percentile/characteristics",
  "percentile/skills",
];

const { outputFiles } = await build({
  stdin: {
    contents: FILES.map((file) => `export * from "./${file}.ts";`).join(""),
    resolveDir: inProject("module/rules"),
  },
  bundle: true,
  write: false,
  format: "esm",
});

/**
 * @type {typeof import("../../module/rules/names.ts")
 *   & typeof import("../../module/rules/building/arming.ts")
 *   & typeof import("../../module/rules/combat/damage.ts")
 *   & typeof import("../../module/rules/combat/figures.ts")
 *   & typeof import("../../module/rules/percentile/characteristics.ts")
 *   & typeof import("../../module/rules/percentile/skills.ts")}
 */
export const rules = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
