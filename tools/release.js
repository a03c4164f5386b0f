// @ts-check
// npm run release -- [BASE_URL]   (or set RELEASE_BASE_URL). Writes dist/knack.zip and dist/system.json.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { updatePacks } from "./packs.js";
import { inProject, pathsAt, readJson, runAsCommand } from "./project.js";

const PACKS = "dist/packs";
const ZIP = "knack.zip";

/**
 * Foundry fetches `download` to install this version, and polls `manifest` for later ones. On GitHub Releases each
 * version has a folder of its own, so there the manifest is the one address that follows the latest release.
 * @param {string} baseUrl The folder from which this version's zip and manifest will be served.
 */
export function addressesAt(baseUrl) {
  if (!/^https?:\/\/[^\s?#]+$/i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new Error(`The base URL must be the http or https address of a folder, not "${baseUrl}".`);
  }
  const folder = baseUrl.replace(/\/+$/, "");
  const latest = folder.replace(/\/releases\/download\/[^/]+$/, "/releases/latest/download");
  return { manifest: `${latest}/system.json`, download: `${folder}/${ZIP}` };
}

/**
 * The files at or under a path, each with its name in the zip.
 * @param {string} root
 * @param {string} path
 * @returns {[string, Uint8Array][]}
 */
function filesAt(root, path) {
  return pathsAt(root, path).map((name) => [name, readFileSync(join(root, name))]);
}

/** Compiled afresh, because a Foundry that has opened the checkout's packs may have edited or migrated them. */
async function packFiles() {
  const scratch = mkdtempSync(join(tmpdir(), "knack-release-"));
  try {
    await updatePacks(join(scratch, PACKS), scratch);
    return filesAt(scratch, PACKS).filter(([name]) => !/(LOCK|LOG|\.stamp)$/.test(name));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/**
 * Zips the built system: the `files` of package.json, so that it holds what `npm pack` does.
 * @param {{ baseUrl?: string, folder?: string }} options Without a base URL, the manifest names no address.
 * @returns {Promise<{ zip: string, manifest: string }>} The paths of the two files written to `folder`.
 */
export async function release({ baseUrl, folder = inProject("dist") } = {}) {
  const manifest = { ...readJson("system.json"), ...(baseUrl && addressesAt(baseUrl)) };
  const manifestText = `${JSON.stringify(manifest, null, 2)}\n`;
  /** @type {string[]} */
  const shipped = readJson("package.json").files;
  const files = Object.fromEntries([
    ...shipped.flatMap((path) => (path === PACKS ? [] : filesAt(inProject(), path))),
    ...(await packFiles()),
    ["system.json", Buffer.from(manifestText)],
  ]);

  const missing = [...manifest.esmodules, ...manifest.styles, ...manifest.languages]
    .map((entry) => entry.src ?? entry.path ?? entry)
    .filter((path) => !(path in files));
  if (missing.length) throw new Error(`system.json names files that the release would lack: ${missing.join(", ")}.`);

  const written = { zip: join(folder, ZIP), manifest: join(folder, "system.json") };
  mkdirSync(folder, { recursive: true });
  writeFileSync(written.zip, zipSync(files, { level: 9 }));
  writeFileSync(written.manifest, manifestText);
  return written;
}

await runAsCommand(import.meta, async (baseUrl = process.env.RELEASE_BASE_URL) => {
  const { zip, manifest } = await release({ baseUrl });
  console.log(`Wrote ${zip} and ${manifest}.`);
  console.log(
    baseUrl
      ? `Upload both to ${baseUrl}, then install from ${addressesAt(baseUrl).manifest}`
      : "Unpack the zip into Data/systems/knack. To install from an address instead: npm run release -- BASE_URL",
  );
});
