import { features } from "../features.ts";
import { attempt } from "../refusal.ts";
import { render } from "../templates.ts";
import { t } from "../text.ts";

/** Puts our tools in the Actors sidebar, at the foot of its header. */
export function registerSidebar(): void {
  Hooks.on("renderActorDirectory", async (_, element) => {
    const tools = features()
      .flatMap((feature) => feature.tools ?? [])
      .filter(({ isForGM }) => game.user.isGM || !isForGM);
    const html = await render("core/parts/tools", { tools: tools.map(({ icon, text }) => ({ icon, label: t(text) })) });
    // The sidebar redraws some of its parts and leaves others, so the buttons may be there already.
    element.querySelector(".knack.kn-tools")?.remove();
    element.querySelector("header:not(.window-header)")?.insertAdjacentHTML("beforeend", html);
    element.querySelectorAll(".knack.kn-tools button").forEach((button, index) => {
      button.addEventListener("click", () => void attempt(() => tools[index]?.open()));
    });
  });
}
