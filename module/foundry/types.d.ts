/** What the typings need to be told about this system. */

declare module "fvtt-types/configuration" {
  // Our code runs from hooks and clicks, by which time `game` is there.
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "core.messageMode": string;
    "knack.attributes": { key: string; label: string }[];
  }
}

export {};
