import { on, type CardFace } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { saved, update, updateActors } from "../../core/documents/writes.ts";
import { entryChange, stepsOf } from "../../core/ledger/ledger.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import { mayKnow, nameOn } from "../../core/secrecy.ts";
import { say, t } from "../../core/text.ts";
import type { Phrase } from "../../rules/steps.ts";
import { timeText } from "./patient.ts";
import { RestModel } from "./rest-model.ts";

function actorsOf({ rows, others }: RestModel): Actor[] {
  return [...rows.map(({ subject }) => subject.actor), ...others].flatMap((uuid) => actorAt(uuid) ?? []);
}

/** It can be undone for all or for none: until anyone's moment has passed. */
function canUndo(card: RestModel): boolean {
  const actors = card.undone ? [] : actorsOf(card);
  return actors.length > 0 && actors.every((actor) => stepsOf(actor, card.id).length);
}

/** The clock goes back first, or the illnesses that are taken back would at once run on again. */
async function undo(card: RestModel): Promise<void> {
  requireGM();
  if (!canUndo(card)) throw new Refusal("Closed");
  if (game.time.worldTime === card.to) await saved(game.time.set(card.from));
  await updateActors(actorsOf(card), (actor) =>
    entryChange(actor, { moment: actor.system.balance.moment, undoes: stepsOf(actor, card.id).map(([key]) => key) }),
  );
  await update(card.parent, { "system.undone": true });
}

export const REST_CARD: CardFace<RestModel> = {
  view(card) {
    const isOpen = game.user.isGM && canUndo(card);
    const linesOf = (lines: Phrase[]) => (lines.length ? lines.map(say) : [t("Rest.nothing")]);
    return {
      title: t("Rest.for", { time: timeText(card.to - card.from) }),
      rows: card.rows.map(({ subject, lines }) => ({
        name: nameOn(subject),
        img: subject.img,
        lines: mayKnow(subject) ? linesOf(lines) : [],
      })),
      undone: card.undone,
      buttons: isOpen
        ? [{ action: "undo", icon: "rotate-left", label: t("Fight.undo"), message: card.id, quiet: true }]
        : [],
      watch: isOpen ? card.rows.map(({ subject }) => subject.actor) : [],
    };
  },
  actions: { undo: on(RestModel, undo) },
};
