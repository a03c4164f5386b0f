/** The GM's ways to a hazard: a list, a drop, or a name. */

import { actorsFrom, party, type Who } from "../../core/documents/actors.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { selectedActors, targetedActors } from "../../core/documents/tokens.ts";
import { requireGM } from "../../core/refusal.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import type { Situation } from "../../core/rule-set.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { input, select, termFields, type Field } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import type { Way } from "../../rules/recovery/hazard.ts";
import { expose, findHazard, threatOf, type ExposureTerms } from "./exposing.ts";
import type { HazardModel } from "./item.ts";
import { RULES_OF, wayFor } from "./resisting.ts";

/** The selected tokens, or else the targeted. */
function usualVictims(): Actor[] {
  return selectedActors().length ? selectedActors() : targetedActors();
}

function resistingFields({ resist, save }: HazardModel, way: Way, values: Situation): Field[] {
  const rules = RULES_OF[way];
  if (way === "skill") return resist.length ? termFields(rules, ["grade"], values) : [];
  const fields = save.attribute ? termFields(rules, ["target"], values) : [];
  return fields.map((field) => (field.name === "target" ? { ...field, hint: String(save.target) } : field));
}

export async function askHazard(
  chosen?: HazardModel,
  victims = usualVictims(),
  terms: ExposureTerms = {},
): Promise<void> {
  requireGM();
  const known = [...new Set([...(chosen ? [chosen] : []), ...(await catalogue("hazard"))])];
  const actors = [...new Set([...victims, ...party()])];
  const first = chosen ?? known.find(({ kind }) => kind === "fall") ?? known[0];
  const modelAt = (uuid: string) => known.find(({ parent }) => parent.uuid === uuid);
  const chosenIn = (on: readonly boolean[]) => actors.filter((_, index) => on[index]);
  const wayAmong = (model: HazardModel, { on }: { on: boolean[] }) => wayFor(model, chosenIn(on), terms);
  ask({
    title: t("Hazard.title"),
    values: {
      ...terms,
      hazard: first?.parent.uuid ?? "",
      on: actors.map((actor) => !victims.length || victims.includes(actor)),
    },
    form(values) {
      const model = modelAt(values.hazard);
      const options = known.map(({ parent, label }) => ({ value: parent.uuid, label }));
      const height = { hint: String(model?.metres), autofocus: true };
      return {
        fields: [
          select("hazard", t("Hazard.title"), values.hazard, options),
          ...(model?.kind === "fall" ? [input("number", "metres", t("Hazard.metres"), values.metres, height)] : []),
          ...(model ? resistingFields(model, wayAmong(model, values), values) : []),
          ...actors.map((actor, index) => input("checkbox", `on.${index}`, nameOf(actor), values.on[index])),
        ],
        button: t("Hazard.apply"),
      };
    },
    async submit(values) {
      const { metres, mode, on } = values;
      const model = modelAt(values.hazard) ?? (await findHazard(values.hazard));
      // What was set for another hazard stays in the form, and off the card.
      await expose(threatOf(model), chosenIn(on), {
        ...termsFor(RULES_OF[wayAmong(model, values)], values),
        metres,
        mode,
      });
    },
  });
}

/**
 * It goes onto all the selected tokens if it is dropped on one of them. A fall asks for its height, and a drop that has
 * missed every token asks whom it is for.
 */
export async function dropHazard(model: HazardModel, on: Actor | undefined): Promise<undefined> {
  requireGM();
  const victims = !on || selectedActors().includes(on) ? usualVictims() : [on];
  await (model.kind === "fall" || !on ? askHazard(model, victims) : expose(threatOf(model), victims));
  return undefined;
}

/** With no actors named it takes the usual ones, and where there are none, it asks. */
export async function hazard(given: Who | Iterable<Who>, name: string | Item = "", terms: ExposureTerms = {}) {
  requireGM();
  const model = await findHazard(name instanceof Item ? name.uuid : String(name));
  const victims = given === undefined ? usualVictims() : actorsFrom(given, "target");
  if (given !== undefined || victims.length) return expose(threatOf(model), victims, terms);
  await askHazard(model, [], terms);
  return null;
}
