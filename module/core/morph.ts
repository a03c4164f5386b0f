import morphdom from "morphdom";
import { CONTROLS, isElement } from "./dom.ts";

function keyOf(node: Node): string | null {
  return isElement(node) ? node.getAttribute("data-key") : null;
}

/**
 * Where a child comes or goes, morphdom takes out and puts back all that follow it, which ends any typing in them.
 * This leaves them where they are. It returns false if there is nothing to rearrange.
 */
function rearrange(old: Element, next: Element): boolean {
  const kindOf = (node: Node) => `${node.nodeName} ${keyOf(node)}`;
  const [had, wanted] = [[...old.childNodes], [...next.childNodes]];
  if (had.map(kindOf).join() === wanted.map(kindOf).join()) return false;
  const spare = Map.groupBy(had, kindOf);
  const pairs = wanted.map((fresh) => [spare.get(kindOf(fresh))?.shift() ?? fresh, fresh] as const);
  for (const node of [...spare.values()].flat()) node.remove();

  let place = old.firstChild;
  for (const [node, fresh] of pairs) {
    if (node === place || node.contains(old.ownerDocument.activeElement)) place = node.nextSibling;
    else old.insertBefore(node, place);
    if (node === fresh) continue;
    if (isElement(node) && isElement(fresh)) morph(node, fresh);
    else node.nodeValue = fresh.nodeValue;
  }
  return true;
}

/** Changes what differs and no more, so that focus, scrolling, folds and half-typed text survive a redraw. */
export function morph(element: Element, fresh: string | Element): void {
  morphdom(element, fresh, {
    getNodeKey: keyOf,
    onBeforeElChildrenUpdated: (old, next) => old.matches(CONTROLS) || !rearrange(old, next),
    onBeforeElUpdated(old, next) {
      if (old.matches("[data-keep], [data-typing], [data-saving]") || next.hasAttribute("data-later")) return false;
      // An editor builds its own insides, so it is replaced whole, and never while it is in use.
      if (old.localName === "prose-mirror") {
        const isStale =
          !Reflect.get(old, "open") && ["stored", "html"].some((of) => old.dataset[of] !== next.dataset[of]);
        if (isStale) queueMicrotask(() => old.replaceWith(next));
        return false;
      }
      // The user unfolds things, and Foundry makes rows draggable.
      if (old.matches("details[open]")) next.toggleAttribute("open", true);
      if (old.hasAttribute("draggable")) next.draggable = old.draggable;
      return !old.isEqualNode(next) || old.matches(`${CONTROLS}, :has(${CONTROLS})`);
    },
  });
}
