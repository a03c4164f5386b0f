/** What the typings need to be told about this system. */

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // Our code runs from hooks and clicks, by which time `game` is there.
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig {
      "knack.preRoll": (actor: Actor | undefined, check: object, label: string) => boolean | undefined;
      "knack.preHarm": (actor: Actor, harm: object, message: ChatMessage) => boolean | undefined;
      "knack.harm": (actor: Actor, harm: object, message: ChatMessage) => void;
      "knack.renderCard": (message: ChatMessage, card: HTMLElement) => void;
      diceSoNiceMessagePreProcess: (messageId: string, interception: { willTrigger3DRoll: boolean }) => void;
      openDetachedWindow: (id: string, window: Window) => void;
      "knack.roll": (message: ChatMessage, roll: Roll | undefined) => void;
    }
  }

  // Our code is given no actor of another type: `isKnackActor` guards the ways in.
  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
  }

  interface SettingConfig {
    "core.messageMode": string;
  }
}

declare global {
  interface ReadyGame {
    /** Dice So Nice, where that module is active. */
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }
}

export {};
