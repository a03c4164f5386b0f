import { assetPath, create, saved } from "../foundry/documents.ts";
import { attempt } from "../foundry/refusal.ts";

/** What a sheet's row carries when it is dragged. */
export interface Dragged {
  actor: string;
  reference: string;
  label: string;
  img?: string | null;
  isSpell: boolean;
}

async function assign({ actor, reference, label, img, isSpell }: Dragged, slot: number): Promise<void> {
  // JSON keeps any name a string, and the reference outlives a renaming.
  const command = `game.knack.${isSpell ? "cast" : "roll"}(${JSON.stringify(actor)}, ${JSON.stringify(reference)});`;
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
