import { closest } from "../../core/dom.ts";
import { ruleSets } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { attempt, exclusively, unlessRefused } from "../../core/refusal.ts";
import { setting } from "../../core/settings.ts";
import { render } from "../../core/templates.ts";
import { t } from "../../core/text.ts";
import { COMMAND_LIMIT, COMMANDS, type Command, type Side } from "../../import/command.ts";

const ICONS = {
  skill: "dice",
  save: "shield-halved",
  request: "bullhorn",
  contest: "scale-balanced",
  attack: "khanda",
  harm: "burst",
  hazard: "skull-crossbones",
  broken: "link-slash",
};

function sideLabel({ ability, options }: Side): string {
  return [ability, ...ruleSets().flatMap(({ texts }) => texts.terms(options))].join(" · ");
}

function labelOf({ name, sides }: Command): string {
  const [first] = sides;
  if (name === "save" && first) return sideLabel({ ...first, ability: t("Save.name", { attribute: first.ability }) });
  if (name !== "harm" || !first) return sides.map(sideLabel).join(` ${t("Link.versus")} `);
  const { kind, location } = first.options;
  return [t("Link.harm", { damage: first.ability }), kind, location].filter(Boolean).join(" · ");
}

/** A link that cannot be read is still drawn, and says what is wrong with it when clicked. */
async function enricher([, text = "", label]: RegExpMatchArray): Promise<HTMLElement | null> {
  const reading = await import("./reading.ts").catch(() => undefined);
  const command = unlessRefused(() => reading?.shownCommand(text));
  const holder = document.createElement("div");
  holder.innerHTML = await render("commands/link", {
    text,
    label: label ?? (command ? labelOf(command) : text),
    icon: ICONS[command?.name ?? "broken"],
    canRequest: game.user.isGM && (command?.name === "skill" || command?.name === "save"),
  });
  return holder.querySelector("span");
}

export async function runCommand(text: string, how?: { dialog: boolean; asRequest: boolean }): Promise<unknown> {
  return (await loaded(import("./reading.ts"))).run(text, how);
}

function onClick(event: MouseEvent): void {
  const { command = "", request } = closest(event, "[data-command]")?.dataset ?? {};
  const how = { dialog: event.shiftKey !== setting("clickOpensDialog"), asRequest: !!request };
  if (event.detail < 2) void exclusively(`link ${command} ${request}`, () => attempt(() => runCommand(command, how)));
}

export const LINKS = {
  id: "knack",
  pattern: new RegExp(
    `\\[\\[(\\s{0,9}/(?:${COMMANDS.join("|")})\\s[^\\]]{0,${COMMAND_LIMIT}})]](?:\\{([^}]{1,200})})?`,
    "gi",
  ),
  enricher,
  onRender: (element: HTMLElement) => element.addEventListener("click", onClick),
};
