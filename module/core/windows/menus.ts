import { loaded } from "../load.ts";
import { attempt } from "../refusal.ts";
import { isWorldSetting } from "../settings.ts";

/** A button among the settings, which opens a window that is loaded on first use. */
export function registerMenu(key: string, icon: string, load: () => Promise<new () => { open(): void }>): void {
  /** Foundry wants the class of an application at once, and only ever renders it. */
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(async () => new (await loaded(load()))().open());
      return this;
    }
  }
  const path = `KNACK.Setting.${key}`;
  game.settings.registerMenu("knack", `${key}Menu`, {
    name: `${path}.name`,
    label: `${path}.label`,
    hint: `${path}.hint`,
    icon: `fa-solid fa-${icon}`,
    type: Opener,
    // One that edits a setting of the world is the GM's.
    restricted: isWorldSetting(key),
  });
}
