/** The GM asks several actors for one ability. */

import { soughtOf } from "../../core/abilities/ability.ts";
import { seek } from "../../core/abilities/lookup.ts";
import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { addFeature } from "../../core/features.ts";
import { requireGM } from "../../core/refusal.ts";
import type { RollOptions } from "../../core/rolls/seams.ts";
import { termsIn } from "../../core/rolls/terms.ts";
import { REQUEST_CARD } from "./card.ts";
import { MIGRATIONS } from "./migrations.ts";
import { request, usualActors } from "./request.ts";
import { RequestDialog } from "./request-dialog.ts";

export { request, usualActors } from "./request.ts";
export { RequestDialog } from "./request-dialog.ts";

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
  cards: { request: REQUEST_CARD },
  migrations: MIGRATIONS,
  handOver: {
    text: "Roll.request",
    isOffered: ({ carried }) => game.user.isGM && !carried,
    open: ({ ability, situation, mode }) => new RequestDialog({ sought: soughtOf(ability), situation, mode }).open(),
  },
  tools: [{ icon: "bullhorn", text: "Request.open", isForGM: true, open: () => new RequestDialog().open() }],
  api: { request: requestByName },
});
