import { create, saved } from "../documents/writes.ts";
import { attempt } from "../refusal.ts";
import { assetPath } from "../templates.ts";

/** What a sheet's row carries when it is dragged. */
export interface Dragged {
  actor: string;
  reference: string;
  label: string;
  img?: string | null;
  /** The call of `game.knack` that uses it. */
  call: string;
}

async function assign({ actor, reference, label, img, call }: Dragged, slot: number): Promise<void> {
  if (!Object.hasOwn(Reflect.get(game, "knack"), call)) return;
  // JSON keeps any name a string, and the reference outlives a renaming.
  const command = `game.knack.${call}(${JSON.stringify(actor)}, ${JSON.stringify(reference)});`;
  const data = { type: "script", name: label, img: img ?? assetPath("professionalSkill"), command };
  const macro =
    game.macros.find((known) => known.isAuthor && known.command === command) ?? (await create("Macro", [data]))[0];
  if (macro) await saved(game.user.assignHotbarMacro(macro, slot));
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (hotbar, data: object & { knack?: Dragged }, slot) => {
    const { knack } = data;
    if (knack && !hotbar.locked) void attempt(() => assign(knack, Number(slot)));
    return !knack;
  });
}
