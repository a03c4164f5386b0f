import { mkdirSync, readdirSync, readFileSync, readlinkSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { link } from "../../../tools/link.js";
import { inProject } from "../../../tools/project.js";
import { scratchFolder } from "./scratch.js";

function dataFolder() {
  const root = scratchFolder();
  mkdirSync(join(root, "Data/systems"), { recursive: true });
  return { root, place: join(root, "Data/systems/knack") };
}

test.each([".", "Data", "Data/systems"])("links the checkout given %s, and a repeat is harmless", (inner) => {
  const { root, place } = dataFolder();
  expect(link(join(root, inner))).toBe(place);
  expect(link(join(root, inner))).toBe(place);
  expect(realpathSync(place)).toBe(realpathSync(inProject()));
});

test("leaves an installed copy alone", () => {
  const { root, place } = dataFolder();
  mkdirSync(place);
  writeFileSync(join(place, "system.json"), "installed");
  expect(() => link(root)).toThrow(/already exists/);
  expect(readFileSync(join(place, "system.json"), "utf8")).toBe("installed");
});

test("leaves another link alone, even a broken one", () => {
  const { root, place } = dataFolder();
  symlinkSync(join(root, "gone"), place, "junction");
  expect(() => link(root)).toThrow(/already exists/);
  expect(readlinkSync(place)).toContain("gone");
});

test("refuses a folder that is not Foundry's, and writes nothing there", () => {
  const folder = scratchFolder();
  expect(() => link(folder)).toThrow(/no Data\/systems/);
  expect(readdirSync(folder)).toEqual([]);
});
