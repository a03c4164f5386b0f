/** Finding the percentile rules where they should not show. */

export const PERCENTILE =
  /Action Point|Special Effect|Magic Point|Hit Point|Luck|Damage Modifier|Healing Rate|Combat Style|Experience Roll|[Cc]haracteristic|[Ll]ocation|Chest|Wound|[Ff]atigue|\b[Gg]rade|Formidable|Potency|Endurance|Evade|d100|\b(STR|CON|SIZ|DEX|INT|POW|CHA)\b/g;

/** Runs on a page. Notes each percentile word, with its surroundings, in all that Knack draws or says from now on. */
function watch(source) {
  const pattern = new RegExp(`.{0,40}(${source}).{0,40}`, "g");
  const seen = (globalThis.percentileSeen = { words: new Set(), looks: 0 });
  const OURS = ".knack, .notification, #combat";
  const look = (element) => {
    seen.looks++;
    const markup = element.outerHTML.replace(/ (class|name|id|for|src|data-[\w-]+)="[^"]*"/g, "");
    for (const words of markup.match(pattern) ?? []) seen.words.add(words);
  };
  new MutationObserver((changes) => {
    const changed = changes.flatMap(({ target, addedNodes }) => {
      const around = (target.parentElement && target instanceof Text ? target.parentElement : target).closest?.(OURS);
      const added = [...addedNodes].filter((node) => node instanceof Element);
      return around
        ? [around]
        : added.flatMap((node) => (node.matches(OURS) ? [node] : [...node.querySelectorAll(OURS)]));
    });
    new Set(changed).forEach(look);
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
  document.querySelectorAll(OURS).forEach(look);
}

/** The returned function gives all that has shown on these pages since, however briefly. */
export async function watchForPercentile(...pages) {
  for (const page of pages) await page.evaluate(watch, PERCENTILE.source);
  return async () => {
    const read = () => ({ words: [...globalThis.percentileSeen.words], looks: globalThis.percentileSeen.looks });
    const seen = await Promise.all(pages.map((page) => page.evaluate(read)));
    if (seen.some(({ looks }) => looks < 10)) throw new Error("Hardly anything was looked at.");
    return seen.flatMap(({ words }) => words);
  };
}
