import { isDeepStrictEqual } from "node:util";
import { OWNERSHIP, PERMISSIONS, ROLES } from "../shared/constants.js";

const TO_CREATE = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE", Macro: "MACRO_SCRIPT" };

const owns = (user, record) => (record?.ownership?.[user._id] ?? record?.ownership?.default) === OWNERSHIP.OWNER;
const touchesOnly = (diff, ...keys) => Object.keys(diff).every((key) => key === "_id" || keys.includes(key));

/**
 * May `user` do this? `record` is the stored or new document, and `owner` the document whose ownership governs it:
 * itself, its parent, or the actor of a token or combatant.
 */
export function isAllowed({ user, action, documentName, embedded, record, owner, diff = {} }) {
  if (user.role >= ROLES.ASSISTANT) return true;
  switch (documentName) {
    case "ChatMessage":
      return record.author === user._id && !("author" in diff);
    case "Setting":
      return record.user === user._id;
    case "User":
      return action === "update" && record._id === user._id && !("role" in diff);
    case "Combat":
      return action === "update" && touchesOnly(diff, "round", "turn");
    case "Token":
      return action === "update" && owns(user, owner);
    case "Combatant":
      return action !== "delete" && owns(user, owner) && touchesOnly(diff, "initiative", "defeated", "flags");
  }
  if (action === "create" && !embedded) return user.role >= PERMISSIONS[TO_CREATE[documentName]];
  // Deleting an actor from the world is kept for GMs; handing out ownership is too.
  if (action === "delete" && documentName === "Actor") return false;
  const isReplaced = "==ownership" in diff && !isDeepStrictEqual(diff["==ownership"], record.ownership);
  return owns(user, owner) && !("ownership" in diff) && !isReplaced;
}
