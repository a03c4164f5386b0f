/** The GM's board of the whole party. */

import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";

async function openBoard(): Promise<void> {
  const { PartyBoard } = await loaded(import("./board.ts"));
  new PartyBoard().open();
}

addFeature({ tools: [{ icon: "users", text: "Board.title", isForGM: true, open: openBoard }] });
