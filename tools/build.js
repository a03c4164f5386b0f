// @ts-check
// Builds dist/. Each output is made aside and renamed into place, so a running server never reads half of one.
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { rollup } from "rollup";
import configs from "../rollup.config.js";
import { languageFile, LANGUAGES } from "./languages.js";
import { updatePacks } from "./packs.js";
import { inProject } from "./project.js";
import { writeTypings } from "./typings.js";

/** @param {(typeof configs)[number]} config */
async function filesOf({ output: target, ...options }) {
  const bundle = await rollup({ ...options, preserveEntrySignatures: "strict" });
  const { output } = await bundle.generate({ ...target, format: "es" });
  await bundle.close();
  return output;
}

/** @param {string} scratch */
async function updateScript(scratch) {
  const output = (await Promise.all(configs.map(filesOf))).flat();
  for (const folder of [scratch, inProject("dist")]) await mkdir(join(folder, "chunks"), { recursive: true });
  for (const file of output) {
    await writeFile(join(scratch, file.fileName), file.type === "chunk" ? file.code : file.source);
    await rename(join(scratch, file.fileName), inProject("dist", file.fileName));
  }
  const stale = (await readdir(inProject("dist/chunks"))).filter(
    (name) => !output.some((file) => file.fileName === `chunks/${name}`),
  );
  for (const name of stale) await rm(inProject("dist/chunks", name));
}

/** @param {string} scratch */
async function updateLanguages(scratch) {
  await mkdir(inProject("dist/lang"), { recursive: true });
  for (const language of LANGUAGES) {
    await writeFile(join(scratch, language), languageFile(language));
    await rename(join(scratch, language), inProject("dist/lang", `${language}.json`));
  }
}

// The paths in rollup.config.js are relative.
process.chdir(inProject());
await mkdir(inProject("dist"), { recursive: true });
const scratch = await mkdtemp(inProject("dist/.build-"));
try {
  await updatePacks(inProject("dist/packs"), scratch);
  await updateLanguages(scratch);
  await updateScript(scratch);
  await rm(inProject("dist/types"), { recursive: true, force: true });
  writeTypings(inProject("dist/types"));
} finally {
  await rm(scratch, { recursive: true });
}
