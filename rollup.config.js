import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import esbuild from "rollup-plugin-esbuild";
import { shipped } from "./tools/shipped.js";

const system = {
  input: "module/knack.ts",
  // No chunk imports the entry, which would run twice if Foundry asked for it by another address.
  preserveEntrySignatures: "strict",
  // Only a feature's index runs for its own sake. What it passes on to others is loaded with them.
  treeshake: { moduleSideEffects: (id) => id.endsWith("index.ts") },
  output: { dir: "dist", chunkFileNames: "chunks/[name].js", format: "es", sourcemap: true },
  plugins: [
    shipped(),
    nodeResolve(),
    esbuild({ target: "es2023" }),
    // Foundry rebuilds stored rolls, and names sheets and render hooks, by class name. A function that is
    // moved into its only caller would be made anew at each call.
    terser({ ecma: 2020, compress: { passes: 2, reduce_funcs: false }, keep_classnames: true }),
  ],
  onwarn(warning) {
    // An import cycle, among others, fails the build.
    throw new Error(warning.message);
  },
};

/** A worker shares no chunk with the page, so it is a script of its own. */
const importWorker = {
  ...system,
  input: { "chunks/import-worker": "module/features/importer/worker.ts" },
};

export default [system, importWorker];
