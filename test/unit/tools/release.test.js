import { mkdtempSync, readFileSync, rmSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { documentsOf } from "../../../tools/documents.js";
import { inProject, readJson } from "../../../tools/project.js";
import { addressesAt, release } from "../../../tools/release.js";

describe("addresses", () => {
  test("on GitHub Releases the download is this version's and the manifest is the latest", () => {
    expect(addressesAt("https://example.com/owner/knack/releases/download/v1.2.0")).toEqual({
      manifest: "https://example.com/owner/knack/releases/latest/download/system.json",
      download: "https://example.com/owner/knack/releases/download/v1.2.0/knack.zip",
    });
  });

  test("elsewhere both files are in the folder given", () => {
    expect(addressesAt("https://example.com/knack/")).toEqual({
      manifest: "https://example.com/knack/system.json",
      download: "https://example.com/knack/knack.zip",
    });
  });

  test.each(["example.com", "ftp://example.com", "https://", "https://example.com/?a=1", "--help"])(
    "%s is refused",
    (baseUrl) => expect(() => addressesAt(baseUrl)).toThrow(/http or https address/),
  );
});

test("the package and the manifest have one version", () => {
  expect(readJson("package.json").version).toBe(readJson("system.json").version);
});

describe("the zip", () => {
  let folder, written, files;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "knack-test-"));
    written = await release({ baseUrl: "https://example.com/knack", folder });
    files = unzipSync(readFileSync(written.zip));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("has at its root the manifest that is published beside it", () => {
    expect(strFromU8(files["system.json"])).toBe(readFileSync(written.manifest, "utf8"));
    expect(JSON.parse(strFromU8(files["system.json"])).download).toBe("https://example.com/knack/knack.zip");
  });

  test("holds the script, art and licences, and no sources", () => {
    const names = Object.keys(files);
    expect(names).toEqual(expect.arrayContaining(["dist/knack.js", "assets/spell.svg", "LICENSE", "NOTICE.md"]));
    expect(
      names.filter((name) => /^(module|packs|test|tools)\/|((?<!\.d)\.ts|\.yaml|\.stamp|\.zip)$/.test(name)),
    ).toEqual([]);
  });

  test("holds the typeface with its licence, and credits it", () => {
    const [, font] = strFromU8(files["styles/core/art.css"]).match(/url\("\.\.\/\.\.\/(.+\.woff2)"\)/);
    expect(Object.keys(files)).toContain(font);
    expect(strFromU8(files["assets/fonts/OFL.txt"])).toMatch(/The Grenze Project Authors.*SIL Open Font License/s);
    expect(strFromU8(files["NOTICE.md"])).toMatch(/The Grenze Project Authors.*assets\/fonts\/OFL\.txt/s);
  });

  test("holds every chunk of the script, and so does the npm package", () => {
    const chunks = readdirSync(inProject("dist/chunks")).map((name) => `dist/chunks/${name}`);
    expect(chunks).toContain("dist/chunks/builder.js");
    expect(Object.keys(files)).toEqual(expect.arrayContaining(chunks));
    expect(readJson("package.json").files).toContain("dist/chunks");
  });

  test("holds the typings that the package names, and all that they import", () => {
    const needed = new Set([readJson("package.json").types]);
    for (const name of needed) {
      for (const [, path] of strFromU8(files[name]).matchAll(/"(\.[^"]+)\.ts"/g))
        needed.add(posix.join(posix.dirname(name), `${path}.d.ts`));
    }
    expect(needed).toContain("dist/types/rules/combat/odds.d.ts");
  });

  test("has a script that costs at most 90 kB, gzipped, at the start", () => {
    const atStart = new Set(["dist/knack.js"]);
    for (const name of atStart) {
      for (const [, path] of strFromU8(files[name]).matchAll(/\b(?:from|import)\s*"(\.[^"]+)"/g))
        atStart.add(posix.join(posix.dirname(name), path));
    }
    const bytes = [...atStart].reduce((total, name) => total + gzipSync(files[name]).length, 0);
    expect(atStart).toContain("dist/chunks/knack.js");
    expect(bytes).toBeLessThanOrEqual(90_000);
  });

  test("holds packs that open, with every entry", async () => {
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, "knack", name)), { recursive: true });
      writeFileSync(join(folder, "knack", name), bytes);
    }
    for (const { name, path } of readJson("system.json").packs) {
      await extractPack(join(folder, "knack", path), join(folder, name));
      expect(readdirSync(join(folder, name)), name).toHaveLength(documentsOf(name).length);
    }
  });

  test("names no address unless it is given one", async () => {
    const { manifest } = await release({ folder: join(folder, "bare") });
    expect(JSON.parse(readFileSync(manifest, "utf8"))).toEqual(readJson("system.json"));
    expect(readJson("system.json")).not.toHaveProperty("download");
  });
});
