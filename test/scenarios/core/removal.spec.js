import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { inProject } from "../../../tools/project.js";
import { SOURCES } from "../../../tools/shipped.js";
import { expect, openSheet, test } from "../support/index.js";
import { field, rollFrom } from "../support/sheets.js";

/** Builds, in `folder`, the system without one feature's folders and its line of `knack.ts`. */
async function buildWithout(feature, folder) {
  const folders = ["module", "templates", "styles", "lang", "assets", "dist/lang", "dist/packs"];
  for (const path of ["system.json", "tsconfig.json", ...folders])
    cpSync(inProject(path), join(folder, path), { recursive: true });
  for (const home of ["module/features", "templates"])
    rmSync(join(folder, home, feature), { recursive: true, force: true });
  rmSync(join(folder, "styles", `${feature}.css`), { force: true });
  const entry = join(folder, "module/knack.ts");
  writeFileSync(entry, readFileSync(entry, "utf8").replace(`import "./features/${feature}/index.ts";\n`, ""));
  const made = join(folder, "made.js");
  writeFileSync(
    made,
    Object.values(SOURCES)
      .map((source) => source())
      .join("\n"),
  );
  await build({
    entryPoints: [entry],
    outdir: join(folder, "dist"),
    nodePaths: [inProject("node_modules")],
    alias: Object.fromEntries(Object.keys(SOURCES).map((id) => [id, made])),
    bundle: true,
    keepNames: true,
    format: "esm",
  });
}

for (const feature of ["luck", "magic"]) {
  test.describe(`without ${feature}`, () => {
    test.use({
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      system: async ({}, use) => {
        const folder = mkdtempSync(join(tmpdir(), "knack-without-"));
        await buildWithout(feature, folder);
        await use(folder);
        rmSync(folder, { recursive: true });
      },
    });

    test("the rest builds and runs", async ({ table }) => {
      const gm = await table.join("gm");
      const sheet = await openSheet(gm, "Bryn");
      const [luck, magic] = [Number(feature !== "luck"), Number(feature !== "magic")];
      const card = await rollFrom(sheet, "Athletics", 92);
      await expect(card).toContainText("Failure");
      await expect(card.getByRole("button", { name: /^Luck: swap/ })).toHaveCount(luck);
      await expect(field(sheet, "Luck")).toHaveCount(luck);
      await expect(sheet.getByRole("heading", { name: "Spells" })).toHaveCount(magic);
      if (magic) await expect(await rollFrom(sheet, "Befuddle", 2, 50)).toContainText("Befuddle");
    });
  });
}
