/** What the typings need to be told about this system. */

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // Our code runs from hooks and clicks, by which time `game` is there.
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig {
      "knack.preRoll": (actor: Actor | undefined, check: object, label: string) => boolean | undefined;
      "knack.roll": (message: ChatMessage, roll: Roll | undefined) => void;
    }
  }

  interface SettingConfig {
    "core.messageMode": string;
    "knack.attributes": { key: string; label: string }[];
  }
}

export {};
