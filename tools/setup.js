// @ts-check
// Takes a fresh clone to a built system. It runs before anything is installed, so it imports no package.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ensureBrowser } from "./browser.js";
import { fingerprintOf, LAST_BUILD, OUTPUTS, SOURCES } from "./fingerprint.js";
import { inProject, readJson } from "./project.js";

/** npm's own record of what it installed. */
const INSTALLED = "node_modules/.package-lock.json";

/** Compares versions, not file times, which every change of branch moves. */
function packagesAreCurrent() {
  if (!existsSync(inProject(INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

const { values } = parseArgs({ options: { browser: { type: "boolean" } } });

// Without scripts, because `prepare` would build a second time.
if (!packagesAreCurrent()) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    cwd: inProject(),
    // Standard output belongs to the command that is being set up.
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
// Taken first, so that an edit during the build is not taken for built.
const sources = fingerprintOf(SOURCES);
if (!existsSync(LAST_BUILD) || readFileSync(LAST_BUILD, "utf8") !== sources + fingerprintOf(OUTPUTS)) {
  await import("./build.js");
  writeFileSync(LAST_BUILD, sources + fingerprintOf(OUTPUTS));
}
if (values.browser) await ensureBrowser();
