/** The GM asks several actors for one ability. */

import { soughtOf } from "../../core/abilities/ability.ts";
import { seek } from "../../core/abilities/lookup.ts";
import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { requireGM } from "../../core/refusal.ts";
import type { RollOptions } from "../../core/rolls/seams.ts";
import { termsIn } from "../../core/rolls/terms.ts";
import { SEATS_TEMPLATE } from "../../core/seats/seats-model.ts";
import { MIGRATIONS } from "./migrations.ts";
import { RequestModel } from "./model.ts";
import type { Opening } from "./request-dialog.ts";
import { request, usualActors } from "./request.ts";

export { request, usualActors } from "./request.ts";

export async function askRequest(opening?: Opening): Promise<void> {
  const { RequestDialog } = await loaded(import("./request-dialog.ts"));
  new RequestDialog(opening).open();
}

export async function requestByName({
  actors: given,
  ability = "",
  mode,
  secret,
  ...situation
}: RollOptions & { actors?: Iterable<Who>; ability?: string; secret?: boolean } = {}) {
  requireGM();
  const actors = given ? [...given].map((who) => actorFrom(who)) : usualActors();
  return request({ actors, sought: await seek(actors, ability, termsIn(situation)), situation, mode, secret });
}

addFeature({
  cards: {
    request: {
      model: RequestModel,
      template: SEATS_TEMPLATE,
      load: async () => (await import("./card.ts")).REQUEST_CARD,
    },
  },
  migrations: MIGRATIONS,
  handOver: {
    text: "Roll.request",
    isOffered: ({ carried }) => game.user.isGM && !carried,
    open: ({ ability, situation, mode }) => askRequest({ sought: soughtOf(ability), situation, mode }),
  },
  tools: [{ icon: "bullhorn", text: "Request.open", isForGM: true, open: () => askRequest() }],
  api: { request: requestByName },
});
