import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import esbuild from "rollup-plugin-esbuild";

export default {
  input: "module/knack.ts",
  output: { file: "dist/knack.js", format: "es", sourcemap: true },
  plugins: [
    nodeResolve(),
    esbuild({ target: "es2023" }),
    terser({
      ecma: 2020,
      // Foundry rebuilds stored rolls, and names sheets and render hooks, by class name.
      keep_classnames: /(Roll|Sheet|Dialog|Window|Board|Builder)$/,
      compress: { passes: 2, unsafe_arrows: true, lhs_constants: false },
    }),
  ],
  onwarn(warning) {
    // An import cycle, among others, fails the build.
    throw new Error(warning.message);
  },
};
