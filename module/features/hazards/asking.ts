/** The GM's ways to a hazard: a list, a drop, or a name. */

import { actorsFrom, party, type Who } from "../../core/documents/actors.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { selectedActors, targetedActors } from "../../core/documents/tokens.ts";
import { requireGM } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { input, select, termFields } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { expose, findHazard, threatOf, type ExposureTerms } from "./exposing.ts";
import type { HazardModel } from "./item.ts";

/** The selected tokens, or else the targeted. */
function usualVictims(): Actor[] {
  return selectedActors().length ? selectedActors() : targetedActors();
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
          ...(model?.resist.length ? termFields(PERCENTILE, ["grade"], values) : []),
          ...actors.map((actor, index) => input("checkbox", `on.${index}`, nameOf(actor), values.on[index])),
        ],
        button: t("Hazard.apply"),
      };
    },
    async submit({ hazard: uuid, on, ...given }) {
      const model = modelAt(uuid) ?? (await findHazard(uuid));
      await expose(
        threatOf(model),
        actors.filter((_, index) => on[index]),
        given,
      );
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
