// @ts-check
import ts from "typescript";
import { inProject, readJson } from "./project.js";

/**
 * Writes the declarations of `module/core/public.ts`, and of the rules that it names.
 * @param {string} outDir
 */
export function writeTypings(outDir) {
  const { options } = ts.convertCompilerOptionsFromJson(readJson("tsconfig.json").compilerOptions, inProject());
  const program = ts.createProgram([inProject("module/core/public.ts")], {
    ...options,
    // Foundry's types take long to load, and only their names are written out.
    types: [],
    lib: ["lib.es2024.d.ts"],
    noCheck: true,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: inProject("module"),
    outDir,
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}
