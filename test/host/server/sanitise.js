import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../shared/allowed-html.js";
import { COLLECTIONS, EMBEDDED } from "../shared/constants.js";
import { isPlain } from "../shared/objects.js";

const CORE_HTML = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function cleanPath(data, [step, ...rest]) {
  if (!isPlain(data) && !Array.isArray(data)) return;
  for (const key of step === "*" ? Object.keys(data) : [step, `==${step}`]) {
    if (rest.length) cleanPath(data[key], rest);
    else if (typeof data[key] === "string") {
      data[key] = sanitizeHtml(data[key], { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES });
    }
  }
}

/** Cleans core's HTML fields in place, and only those `system` fields that the manifest lists. */
export function sanitise(data, documentName, type, manifest) {
  const listed = manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  const paths = [...(CORE_HTML[documentName] ?? []), ...listed.map((path) => `system.${path}`)];
  for (const path of paths) cleanPath(data, path.split("."));
  for (const name of EMBEDDED[documentName] ?? []) {
    const children = data[COLLECTIONS[name]] ?? data[`==${COLLECTIONS[name]}`] ?? [];
    for (const child of children) sanitise(child, name, child.type, manifest);
  }
}
