// @ts-check
// Compiles the compendia to the LevelDB folders that Foundry reads.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { documentsOf } from "./documents.js";
import { readJson } from "./project.js";

/**
 * Brings every pack of the manifest up to date. Foundry holds its packs open, so an unchanged one is left alone.
 * @param {string} folder Where the packs go.
 * @param {string} scratch An empty folder on the same disk, for the caller to remove.
 */
export async function updatePacks(folder, scratch) {
  mkdirSync(folder, { recursive: true });
  for (const { name } of readJson("system.json").packs) {
    const documents = documentsOf(name);
    // LevelDB rewrites its files whenever it opens them, so an empty file's name records what they were built from.
    const stamp = `${createHash("sha1").update(JSON.stringify(documents)).digest("hex")}.stamp`;
    const pack = join(folder, name);
    if (existsSync(join(pack, stamp))) continue;

    const [source, built, old] = ["source", "built", "old"].map((stage) => join(scratch, `${name}.${stage}`));
    mkdirSync(source);
    for (const document of documents) writeFileSync(join(source, `${document._id}.json`), JSON.stringify(document));
    await compilePack(source, built);
    writeFileSync(join(built, stamp), "");

    try {
      if (existsSync(join(pack, stamp))) continue;
      if (existsSync(pack)) renameSync(pack, old);
      renameSync(built, pack);
    } catch (cause) {
      // Another build that runs at the same time may have got there first.
      if (!existsSync(join(pack, stamp))) throw new Error(`Cannot replace ${pack}. Is it open in Foundry?`, { cause });
    }
  }
}
