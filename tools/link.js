// @ts-check
// npm run link -- FOLDER   (or set FOUNDRY_DATA). Builds the checkout and links it into a Foundry data folder.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, realpathSync, symlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { inProject, readJson, runAsCommand } from "./project.js";

/**
 * Links the checkout in as a system, unless something else has that place.
 * @param {string} folder Foundry's user data folder, or the Data or Data/systems folder in it.
 * @returns {string} The link's path.
 */
export function link(folder) {
  const systems = [join(folder, "Data", "systems"), join(folder, "systems"), folder].find(
    (path) => basename(path) === "systems" && existsSync(path),
  );
  if (!systems) throw new Error(`${folder} has no Data/systems. Give the User Data Path from Foundry's configuration.`);

  const place = join(systems, readJson("system.json").id);
  if (existsSync(place) && realpathSync(place) === realpathSync(inProject())) return place;
  if (lstatSync(place, { throwIfNoEntry: false })) {
    throw new Error(`${place} already exists and was left as it is. Move it away, then link again.`);
  }
  // On Windows a junction needs no administrator's rights. Elsewhere the type is ignored.
  symlinkSync(inProject(), place, "junction");
  return place;
}

await runAsCommand(import.meta, (folder = process.env.FOUNDRY_DATA) => {
  if (!folder) throw new Error("Name Foundry's user data folder: npm run link -- FOLDER");
  // npm runs scripts in the project's root, and keeps the folder where the command was typed in INIT_CWD.
  const place = link(resolve(process.env.INIT_CWD ?? "", folder));
  execFileSync(process.execPath, [inProject("tools/setup.js")], { stdio: "inherit" });
  console.log(`Linked ${place} to this checkout. Restart Foundry to see Knack.`);
});
