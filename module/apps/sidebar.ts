import { attempt } from "../foundry/refusal.ts";
import { render } from "../foundry/templates.ts";
import { t } from "../foundry/text.ts";
import { ContestDialog } from "./contest-dialog.ts";
import { ImportWindow } from "./import-window.ts";
import { PartyBoard } from "./party-board.ts";
import { askQuickNPC } from "./quick-npc.ts";
import { RequestDialog } from "./request-dialog.ts";

function openBoard(): void {
  void (foundry.applications.instances.get("knack-party-board") ?? new PartyBoard()).render({ force: true });
}

const TOOLS = [
  { icon: "file-import", text: "Import.open", isForGM: true, open: () => new ImportWindow().open() },
  { icon: "user-plus", text: "QuickNPC.title", isForGM: true, open: askQuickNPC },
  { icon: "users", text: "Board.title", isForGM: true, open: openBoard },
  { icon: "bullhorn", text: "Request.open", isForGM: true, open: () => new RequestDialog().open() },
  { icon: "scale-balanced", text: "Contest.open", isForGM: false, open: () => new ContestDialog().open() },
];

/** Puts our tools in the Actors sidebar, at the foot of its header. */
export function registerSidebar(): void {
  Hooks.on("renderActorDirectory", async (_, element) => {
    const tools = TOOLS.filter(({ isForGM }) => game.user.isGM || !isForGM);
    const html = await render("parts/tools", { tools: tools.map(({ icon, text }) => ({ icon, label: t(text) })) });
    // The sidebar redraws some of its parts and leaves others, so the buttons may be there already.
    element.querySelector(".knack.tools")?.remove();
    element.querySelector("header:not(.window-header)")?.insertAdjacentHTML("beforeend", html);
    element.querySelectorAll(".knack.tools button").forEach((button, index) => {
      button.addEventListener("click", () => void attempt(() => tools[index]?.open()));
    });
  });
}
