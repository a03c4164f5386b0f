/** What the typings need to be told about this system. */

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // Our code runs from hooks and clicks, by which time `game` is there.
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: (messageId: string, interception: { willTrigger3DRoll: boolean }) => void;
      diceSoNiceReady: () => void;
      diceSoNiceRollComplete: (messageId: string) => void;
      "item-piles-ready": () => void;
      openDetachedWindow: (id: string, window: Window) => void;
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
    /** Item Piles, where that module is active. */
    itempiles?: {
      API: {
        addSystemIntegration(settings: object): void;
        setCurrencies(currencies: object[]): Promise<unknown>;
        isValidItemPile(actor: Actor): boolean;
      };
    };
  }
}

export {};
