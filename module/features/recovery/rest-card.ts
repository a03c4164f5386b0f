import { CardModel, on, type CardType } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { formatSchema } from "../../core/documents/format.ts";
import { saved, update, updateActors } from "../../core/documents/writes.ts";
import { entryChange, stepsOf } from "../../core/ledger/ledger.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import type { Subject } from "../../core/rolls/subject.ts";
import { flag, jsonList, texts } from "../../core/schema.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { say, t } from "../../core/text.ts";
import type { Phrase } from "../../rules/steps.ts";
import { timeText } from "./patient.ts";

const time = () => new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 0 });

const schema = () => ({
  ...formatSchema(),
  from: time(),
  to: time(),
  rows: jsonList<{ subject: Subject; lines: Phrase[] }>(),
  /** The UUIDs of those who did not rest, and whom the time touched. */
  others: texts(),
  undone: flag(),
});

export class RestModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
}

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

export const REST_CARD: CardType<RestModel> = {
  model: RestModel,
  template: "recovery/rest-card",
  view(card) {
    const isOpen = game.user.isGM && canUndo(card);
    const linesOf = (lines: Phrase[]) => (lines.length ? lines.map(say) : [t("Rest.nothing")]);
    return {
      title: t("Rest.for", { time: timeText(card.to - card.from) }),
      rows: card.rows.map(({ subject, lines }) => ({ ...subject, lines: mayKnow(subject) ? linesOf(lines) : [] })),
      undone: card.undone,
      buttons: isOpen
        ? [{ action: "undo", icon: "rotate-left", label: t("Fight.undo"), message: card.id, quiet: true }]
        : [],
      watch: isOpen ? card.rows.map(({ subject }) => subject.actor) : [],
    };
  },
  actions: { undo: on(RestModel, undo) },
};
