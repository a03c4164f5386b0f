export const VERSIONS = { 13: "13.347", 14: "14.366" };

/** Where each kind of document is kept: in the world, or in the field of that name of its parent. */
export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  Scene: "scenes",
  Setting: "settings",
  Token: "tokens",
  User: "users",
};

export const WORLD_DOCUMENTS = "User Setting Actor Item Scene Combat JournalEntry Macro ChatMessage".split(" ");

export const EMBEDDED = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
};

/** What a pack's index holds until more is asked for. */
export const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** The least role that holds each permission in a new world. */
export const PERMISSIONS = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.TRUSTED,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

const seat = (key, name, role, color) => [key, { _id: `user${key}`.padEnd(16, "0"), name, role, color }];

/** The users of every world, by the name that `?user=` takes. */
export const SEATS = Object.fromEntries([
  seat("gm", "Gamemaster", ROLES.GAMEMASTER, "#a8571b"),
  seat("player1", "Player 1", ROLES.PLAYER, "#2b6cb0"),
  seat("player2", "Player 2", ROLES.PLAYER, "#7b4bb3"),
  seat("gm2", "Second Gamemaster", ROLES.GAMEMASTER, "#a3324b"),
  seat("player3", "Player 3", ROLES.PLAYER, "#2f7d4f"),
  seat("player4", "Player 4", ROLES.PLAYER, "#86710f"),
]);

export const TEMPLATE_OPTIONS = { preventIndent: true };
