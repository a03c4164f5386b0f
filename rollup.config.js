import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import esbuild from "rollup-plugin-esbuild";

export default {
  input: "module/knack.ts",
  output: { file: "dist/knack.js", format: "es", sourcemap: true },
  // Foundry rebuilds stored rolls, and finds sheets and render hooks, by class name.
  plugins: [nodeResolve(), esbuild({ target: "es2023" }), terser({ ecma: 2020, keep_classnames: true })],
  onwarn(warning) {
    // An import cycle, among others, fails the build.
    throw new Error(warning.message);
  },
};
