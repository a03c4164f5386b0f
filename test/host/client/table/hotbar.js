import { TextEditor } from "../apps/text-editor.js";
import { button, h, redraw } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { fromUuid } from "../documents/collections.js";

async function drop(event, slot) {
  event.preventDefault();
  const data = TextEditor.getDragEventData(event);
  if (!Hooks.call("hotbarDrop", ui.hotbar, data, slot)) return;
  const document = await fromUuid(data.uuid);
  if (!document) return;
  const command = `(await fromUuid(${JSON.stringify(document.uuid)})).sheet.render({ force: true });`;
  const opener = { name: `Display ${document.name}`, type: "script", command };
  const isMacro = document.documentName === "Macro";
  const macro =
    isMacro && !document.pack ? document : await Macro.create(isMacro ? game.macros.fromCompendium(document) : opener);
  await game.user.assignHotbarMacro(macro, slot);
}

function drawSlot(slot) {
  const macro = game.macros.get(game.user.hotbar[slot]);
  return button(macro ? h("img", { src: macro.img, alt: "" }) : String(slot), () => macro?.execute(), {
    "aria-label": `Slot ${slot}: ${macro?.name ?? "empty"}`,
    title: macro?.name,
    "data-slot": slot,
    ondragover: (event) => event.preventDefault(),
    ondrop: (event) => drop(event, slot),
    oncontextmenu: () => game.user.assignHotbarMacro(null, slot),
  });
}

export const hotbar = {
  locked: false,
  render: () =>
    redraw(
      document.getElementById("hotbar"),
      Array.from({ length: 10 }, (_, index) => drawSlot(index + 1)),
    ),
};
