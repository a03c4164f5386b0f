import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

const cache = new Map();

/** The CLI gives a `_key` to a document and to each that is embedded in it. Foundry has none. */
function dropKeys(document) {
  delete document._key;
  for (const value of Object.values(document)) if (value?.[0]?._key) value.forEach(dropKeys);
  return document;
}

async function readPack(source, scratch) {
  // LevelDB locks and rewrites what it opens, so each reader takes a copy.
  await cp(source, path.join(scratch, "db"), { recursive: true });
  const entries = [];
  await extractPack(path.join(scratch, "db"), path.join(scratch, "out"), {
    transformEntry(entry) {
      if (!entry._key.startsWith("!folders!")) entries.push(dropKeys(entry));
      return false;
    },
  });
  return entries;
}

async function readAll(system, manifest) {
  const scratch = await mkdtemp(path.join(tmpdir(), "table-packs-"));
  try {
    const read = async (pack) => [
      pack.name,
      await readPack(path.join(system, pack.path), path.join(scratch, pack.name)),
    ];
    return Object.fromEntries(await Promise.all((manifest.packs ?? []).map(read)));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The entries of each pack in the manifest, by pack name. A folder is read once per process. */
export function readPacks(system, manifest) {
  if (!cache.has(system)) cache.set(system, readAll(system, manifest));
  return cache.get(system);
}
