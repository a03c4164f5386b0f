// @ts-check
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { inProject } from "./project.js";

/** The headless shell comes first: without the browser's own interface, it opens a page for less than half the work. */
const SHELL = "chromium-headless-shell";
const COMMANDS = [SHELL, "google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/**
 * The path of a Chrome, Chromium or Edge on this machine, or undefined, for which Playwright launches its own.
 * @param {NodeJS.ProcessEnv} env
 */
export function findBrowser(env = process.env) {
  const searchPath = env.PATH?.split(delimiter) ?? [];
  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => searchPath.map((folder) => join(folder, command))),
    ...programFolders.flatMap((folder) => (folder ? WINDOWS_APPS.map((app) => join(folder, app)) : [])),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
  ].find((path) => existsSync(path));
}

/** Installs a browser if there is none: Debian's as root, as in a container, and otherwise Playwright's own. */
export async function ensureBrowser() {
  const { chromium } = await import("@playwright/test");
  if (findBrowser() || existsSync(chromium.executablePath())) return;

  // Ubuntu's package is only a pointer to a snap, which does not run in a container.
  const debianRoot =
    process.getuid?.() === 0 && existsSync("/etc/dpkg/origins/debian") && !existsSync("/etc/dpkg/origins/ubuntu");
  const command = debianRoot
    ? `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ${SHELL}`
    : "npx playwright install chromium";
  console.log(`The tests need a browser, and none was found. Running: ${command}`);
  execSync(command, { cwd: inProject(), stdio: "inherit" });
}
