import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { test as base } from "../../scenarios/support/index.js";

export * from "../../scenarios/support/index.js";

const PACKS = {
  characters: ["Ash", "Bryn", "Gate Guard"].map((name) => ({ name, type: "hero", items: [], effects: [] })),
  gear: [
    { name: "Rope", type: "gear", effects: [] },
    { name: "Future", type: "gear", effects: [], _stats: { coreVersion: "14.360" } },
  ],
};

async function buildToy(folder) {
  await cp(new URL("../fixture", import.meta.url), folder, { recursive: true });
  for (const [name, entries] of Object.entries(PACKS)) {
    const source = path.join(folder, "sources", name);
    await mkdir(source, { recursive: true });
    for (const entry of entries) {
      const _id = entry.name.replace(" ", "").padEnd(16, "0");
      const _key = `!${entry.type === "hero" ? "actors" : "items"}!${_id}`;
      await writeFile(path.join(source, `${_id}.json`), JSON.stringify({ ...entry, _id, _key }));
    }
    await compilePack(source, path.join(folder, "packs", name));
  }
}

export const test = base.extend({
  toy: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(path.join(tmpdir(), "toy-system-"));
      await buildToy(folder);
      await use(folder);
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  system: ({ toy }, use) => use(toy),
});

/** Declares tests that run as the given versions. */
export function inVersions(generations, declare) {
  for (const generation of generations) {
    test.describe(`v${generation}`, () => {
      test.use({ generation });
      declare(generation);
    });
  }
}
