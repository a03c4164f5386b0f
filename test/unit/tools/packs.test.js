import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { updatePacks } from "../../../tools/packs.js";
import { readJson } from "../../../tools/project.js";
import { scratchFolder } from "./scratch.js";

test("an unchanged pack is left alone, and a stale one is replaced whole", async () => {
  const folder = scratchFolder();
  await updatePacks(folder, scratchFolder());
  for (const name of ["skills", "spells"]) writeFileSync(join(folder, name, "marker"), "");
  const stamp = readdirSync(join(folder, "spells")).find((file) => file.endsWith(".stamp"));
  rmSync(join(folder, "spells", stamp));

  await updatePacks(folder, scratchFolder());
  expect(existsSync(join(folder, "skills/marker"))).toBe(true);
  expect(existsSync(join(folder, "spells/marker"))).toBe(false);
  expect(existsSync(join(folder, "spells", stamp))).toBe(true);
});

test("builds that run at once all succeed", async () => {
  const folder = scratchFolder();
  await Promise.all([1, 2, 3].map(() => updatePacks(folder, scratchFolder())));
  const names = readJson("system.json").packs.map(({ name }) => name);
  expect(readdirSync(folder).sort()).toEqual(names.sort());
});
