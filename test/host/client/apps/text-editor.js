import { track } from "../core/connection.js";
import { h, icon } from "../core/dom.js";
import { Roll } from "../core/roll.js";
import { fromUuid } from "../documents/collections.js";

async function contentLink([, uuid, label]) {
  const document = await fromUuid(uuid.split("#")[0]);
  const attributes = { class: `content-link${document ? "" : " broken"}`, "data-link": "", "data-uuid": uuid };
  return h(
    "a",
    { ...attributes, draggable: "true" },
    icon(document ? "suitcase" : "link-slash"),
    label ?? document?.name ?? uuid,
  );
}

async function inlineRoll([, command, formula, label], { rollData }) {
  if (!Roll.validate(formula) || (command && !/^\/(r|roll)\s/.test(command))) return null;
  if (command)
    return h("a", { class: "inline-roll roll", "data-formula": formula }, icon("dice-d20"), label ?? formula);
  const roll = await Roll.create(formula, rollData).evaluate();
  return h("a", { class: "inline-roll inline-result" }, icon("dice-d20"), String(roll.total));
}

async function enrichText(root, { id, pattern, enricher, onRender }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
    }
  }
}

async function enrich(content, options) {
  // Inert, so that nothing loads and no custom element wakes before the result is shown.
  const root = document.createElement("template").content.ownerDocument.createElement("div");
  root.innerHTML = content ?? "";
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const enrichers = [
    options.documents !== false && { pattern: /@UUID\[([^\]]+)](?:{([^}]+)})?/g, enricher: contentLink },
    options.rolls !== false && { pattern: /\[\[(\/[a-z]+\s)?(.*?)]](?:{([^}]+)})?/gi, enricher: inlineRoll },
    ...CONFIG.TextEditor.enrichers,
  ];
  for (const enricher of enrichers.filter(Boolean)) await enrichText(root, enricher, options);
  return root.innerHTML;
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }
  static enrichHTML(content, options = {}) {
    return track(enrich(content, options));
  }
  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}

customElements.define("enriched-content", EnrichedContent);

document.addEventListener("click", async ({ target }) => {
  const { uuid, formula } = target.closest("a.content-link, a.inline-roll")?.dataset ?? {};
  if (formula) Roll.create(formula).toMessage({ speaker: ChatMessage.getSpeaker() });
  const linked = await fromUuid(uuid?.split("#")[0]);
  if (linked?.documentName === "Macro") linked.execute();
  else linked?.sheet?.render({ force: true });
});
