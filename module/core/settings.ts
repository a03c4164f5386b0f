import { integer } from "./schema.ts";

/** The core's settings, to which each feature adds its own. */
export interface Settings {
  /** `both`, or the key of the one in use. */
  ruleSets: string;
  openRatings: boolean;
  clickOpensDialog: boolean;
}

export interface SettingConfig {
  scope: "world" | "user";
  /** A list whose first choice is the default. Without it, `range` or `unlisted`, the setting is a switch. */
  choices?: readonly string[];
  /** For a whole number. */
  range?: { initial: number; min: number; max: number };
  /** For one that has a window of its own. */
  unlisted?: { type: foundry.data.fields.DataField.Any; default: unknown; isValid(value: unknown): boolean };
  /** Actors are prepared from it. */
  changesActors?: boolean;
  /** The rule set that it is hidden along with, where that is not its feature's. */
  within?: { key: string };
}

export type SettingConfigs = Partial<Record<keyof Settings, SettingConfig>>;

/** The typings would have each key declared a second time. */
interface Store {
  settings: { get(id: string): { config?: boolean } | undefined };
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const store = (): Store => game.settings;

let configs: Record<string, SettingConfig> = {};

/** Foundry parses and validates a setting on every read, and ours are read for every row and card. */
let known: Partial<Settings> = {};

function defaultOf(config: SettingConfig | undefined): unknown {
  return config?.unlisted?.default ?? config?.range?.initial ?? config?.choices?.[0] ?? false;
}

function typeOf({ choices, range, unlisted }: SettingConfig): unknown {
  if (range) return integer(range.initial, range.min, range.max);
  return unlisted?.type ?? (choices ? String : Boolean);
}

export function registerSettings(all: Record<string, SettingConfig>, onChange: (config: SettingConfig) => void): void {
  configs = all;
  for (const [key, config] of Object.entries(all)) {
    const { scope, choices, unlisted } = config;
    const path = `KNACK.Setting.${key}`;
    store().register("knack", key, {
      scope,
      config: !unlisted,
      name: `${path}.name`,
      hint: `${path}.hint`,
      type: typeOf(config),
      ...(choices && { choices: Object.fromEntries(choices.map((value) => [value, `${path}.${value}`])) }),
      default: defaultOf(config),
      onChange: () => {
        known = {};
        onChange(config);
      },
    });
  }
}

/** Whether Foundry's window of settings offers one. Its value holds either way. */
export function offerSetting(key: string, isOffered: boolean): void {
  const registered = store().settings.get(`knack.${key}`);
  if (registered) registered.config = isOffered && !configs[key]?.unlisted;
}

export function isWorldSetting(key: string): boolean {
  return configs[key]?.scope === "world";
}

/** Nothing for a value that is damaged, or that only a later version of Knack knows. */
function stored(key: string): unknown {
  const { choices, range, unlisted } = configs[key] ?? {};
  try {
    const value = store().get("knack", key);
    if (range && !Number.isInteger(value)) return undefined;
    const isKnown = unlisted ? unlisted.isValid(value) : choices?.some((choice) => choice === value);
    return isKnown === false ? undefined : value;
  } catch {
    return undefined;
  }
}

/** The default stands in for a value that cannot be read, which is left as it is. */
export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return (known[key] ??= (stored(key) ?? defaultOf(configs[key])) as Settings[Key]);
}

export function changeSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<unknown> {
  return store().set("knack", key, value);
}

export function unreadSettings(): string[] {
  return Object.keys(configs).filter((key) => stored(key) === undefined);
}
