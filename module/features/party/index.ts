/** The GM's board of the whole party. */

import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";

async function openBoard(): Promise<void> {
  const { PartyBoard } = await loaded(import("./board.ts"));
  const open = foundry.applications.instances.get(PartyBoard.DEFAULT_OPTIONS.id);
  void (open ?? new PartyBoard()).render({ force: true });
}

addFeature({ tools: [{ icon: "users", text: "Board.title", isForGM: true, open: openBoard }] });
