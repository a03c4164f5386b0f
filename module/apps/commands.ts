/** Carries out the commands of links and of the chat. */

import { nameOf } from "../foundry/documents.ts";
import { closest } from "../foundry/dom.ts";
import { attempt, exclusively, Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { selectedActors, targetedActors } from "../foundry/tokens.ts";
import { typedText } from "../foundry/versions.ts";
import { render } from "../foundry/templates.ts";
import { isKnackActor, party } from "../data/actor.ts";
import { requireTerms } from "../data/checks.ts";
import { findAbility, seek } from "../data/lookup.ts";
import { request } from "../chat/request.ts";
import { modeFrom } from "../chat/roll.ts";
import { COMMAND_LIMIT, CommandError, COMMANDS, readCommand, type Command, type Side } from "../import/command.ts";
import { isGrade } from "../rules/percentile/grades.ts";
import { ContestDialog } from "./contest-dialog.ts";
import { select } from "./fields.ts";
import { ask } from "./prompt.ts";
import { RequestDialog, usualActors } from "./request-dialog.ts";
import { start } from "./roll-dialog.ts";

function commandIn(text: string): Command | undefined {
  try {
    return readCommand(text);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw new Refusal(`Command.${error.reason}`, { detail: error.detail, max: COMMAND_LIMIT });
  }
}

/** Who a user rolls for: their selected tokens, or else their character. */
function rollers(): Actor[] {
  const selected = selectedActors().filter((actor) => isKnackActor(actor) && actor.isOwner);
  return selected.length ? selected : game.user.character ? [game.user.character] : [];
}

async function rollFor(actors: Actor[], { ability, options }: Side, dialog: boolean): Promise<void> {
  const { mode, secret, ...situation } = options;
  const intents = [];
  for (const actor of actors)
    intents.push({
      actor,
      situation,
      mode: modeFrom(secret ? "blind" : mode),
      ability: await findAbility(actor, ability),
    });
  for (const intent of intents) await start(intent, dialog);
}

async function roll(side: Side, dialog: boolean): Promise<void> {
  const actors = rollers();
  if (actors.length) return rollFor(actors, side, dialog);
  if (game.user.isGM) {
    requireTerms(await seek(party(), side.ability), side.options);
    return new RequestDialog({
      ...side.options,
      ...(side.options.secret && { mode: "blind" }),
      ability: side.ability,
    }).open();
  }
  const owned = game.actors.filter((actor) => isKnackActor(actor) && actor.isOwner);
  if (!owned.length) throw new Refusal("NoActor");
  if (owned.length === 1) return rollFor(owned, side, dialog);
  const options = owned.map((actor) => ({ value: actor.uuid, label: nameOf(actor) }));
  ask({
    title: side.ability,
    values: { actor: options[0]?.value },
    form: ({ actor }) => ({
      fields: [{ ...select("actor", t("Contest.actor"), actor, options), autofocus: true }],
      button: t("Roll.roll"),
    }),
    submit: ({ actor }) =>
      rollFor(
        owned.filter(({ uuid }) => uuid === actor),
        side,
        dialog,
      ),
  });
}

async function contest(sides: Side[]): Promise<void> {
  const actors = [...rollers(), ...targetedActors(), ...party(), ...game.actors.contents.slice(0, 1)].filter(
    isKnackActor,
  );
  const rows = [];
  for (const { ability, options } of sides) rows.push({ sought: await seek(actors, ability), situation: options });
  const { kind, mode, secret }: Record<string, string> = Object.assign({}, ...sides.map(({ options }) => options));
  new ContestDialog({ kind, mode: secret ? "blind" : mode, rows }).open();
}

async function carryOut({ name, sides }: Command, dialog = false): Promise<unknown> {
  const [side] = sides;
  if (name === "contest" || !side) return contest(sides);
  if (name === "skill") return roll(side, dialog);
  const { mode = "public", secret, ...situation } = side.options;
  return request({ actors: usualActors(), ability: side.ability, situation, mode, secret: !!secret });
}

function sideLabel({ ability, options: { grade, target, requires } }: Side): string {
  const terms = [
    isGrade(grade) && t(`Grade.${grade}`),
    target && t("Request.target", { target }),
    requires && t("Request.requires", { level: requires }),
  ];
  return [ability, ...terms.filter(Boolean)].join(" · ");
}

/** A link that cannot be read is still drawn, and says what is wrong with it when clicked. */
async function linkFor([, text = "", label]: RegExpMatchArray): Promise<HTMLElement | null> {
  let command;
  try {
    command = readCommand(text);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
  }
  const holder = document.createElement("div");
  holder.innerHTML = await render("parts/link", {
    text,
    label: label ?? command?.sides.map(sideLabel).join(` ${t("Link.versus")} `) ?? text,
    icon: { skill: "dice", request: "bullhorn", contest: "scale-balanced", broken: "link-slash" }[
      command?.name ?? "broken"
    ],
    canRequest: game.user.isGM && command?.name === "skill",
  });
  return holder.querySelector("span");
}

function onLinkClick(event: MouseEvent): void {
  const { shiftKey, detail } = event;
  const { command: text = "", request: asRequest } = closest(event, "[data-command]")?.dataset ?? {};
  const act = () => {
    const command = commandIn(text);
    return (
      command &&
      carryOut(asRequest ? { ...command, name: "request" } : command, shiftKey !== setting("clickOpensDialog"))
    );
  };
  if (detail < 2) void exclusively(`link ${text} ${asRequest}`, () => attempt(act));
}

export function registerCommands(): void {
  const links = {
    id: "knack",
    pattern: new RegExp(
      `\\[\\[(\\s{0,9}/(?:${COMMANDS.join("|")})\\s[^\\]]{0,${COMMAND_LIMIT}})]](?:\\{([^}]{1,200})})?`,
      "gi",
    ),
    enricher: linkFor,
    onRender: (element: HTMLElement) => element.addEventListener("click", onLinkClick),
  };
  CONFIG.TextEditor.enrichers.push(links);

  Hooks.on("chatMessage", (_, message) => {
    const text = typedText(message);
    if (!COMMANDS.some((name) => text.split(/\s/, 1)[0]?.toLowerCase() === `/${name}`)) return true;
    void attempt(() => {
      const command = commandIn(text);
      return command && carryOut(command);
    });
    return false;
  });
}
