/** The fight: attacks, defences, Special Effects, combat actions and the order of turns. */

import type { CardClass, CardType, Card } from "../../core/cards/card-model.ts";
import { NOTICE, redrawWatchers } from "../../core/cards/drawing.ts";
import type { ItemModel } from "../../core/documents/item-model.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import { addFeature } from "../../core/features.ts";
import { loaded, onFirstUse } from "../../core/load.ts";
import { attempt } from "../../core/refusal.ts";
import { t } from "../../core/text.ts";
import { redrawWindows } from "../../core/windows/live.ts";
import { affordsLanding, landedAfterBackup, NONE_LANDED, withLanded } from "../../rules/combat/landed.ts";
import { BodyModel, TraitModel } from "../body/index.ts";
import { ArmourModel, WeaponModel } from "../equipment/index.ts";
import { OUTCOME, presentOf } from "./affair.ts";
import type { attack as makeAttack } from "./attack.ts";
import type * as Deeds from "./deeds.ts";
import { SpecialEffectModel, watchSpecialEffects } from "./effects.ts";
import type * as Harm from "./harm.ts";
import { keepFights } from "./keeping.ts";
import { MIGRATIONS } from "./migrations.ts";
import { AmendmentModel, DeedModel, ExchangeModel, LandingModel, PickModel } from "./models.ts";
import { numberNamesakes } from "./namesakes.ts";
import { MANOEUVRE } from "./prices.ts";
import { POINTS, registerTracker } from "./tracker.ts";

export { offerAction, offerOnFights } from "./offers.ts";
export {
  affairCardAt,
  deedsOn,
  isRevisable,
  isUndone,
  landingOn,
  stepsFor,
  type Affair,
  type AffairCard,
} from "./affair.ts";
export { amend, openAffair, withActor } from "./amending.ts";
export { ownTargets, requireBody } from "./guards.ts";
export { settled } from "./keeping.ts";
export { deedData, doDeed, type Deed } from "./deeds.ts";
export { loadSpecialEffects, partEditors, partsField, problemsWith } from "./effects.ts";
export { harmAll } from "./harm.ts";
export { addShippedParts } from "./migrations.ts";
export { DeedModel, ExchangeModel, isDamageThrow, type Side } from "./models.ts";
export { priceOf, takingPoints } from "./prices.ts";
export { affairOf, readExchange, seatOf, type Cause, type Causing } from "./reading.ts";

declare module "../../core/settings.ts" {
  interface Settings {
    npcsDecide: boolean;
    openOdds: boolean;
  }
}

const attacks = onFirstUse(() => import("./attack.ts"));
const deeds = onFirstUse(() => import("./deeds.ts"));
const harms = onFirstUse(() => import("./harm.ts"));

export const attack: typeof makeAttack = async (...given) => (await attacks()).attack(...given);
export const rollAgainst: typeof Deeds.rollAgainst = async (...given) => (await deeds()).rollAgainst(...given);
const harm: typeof Harm.harm = async (...given) => (await harms()).harm(...given);

/** Takes typed Hit Points out of an update, as a token's bar or a macro makes one. */
function takeTypedTotal(actor: Actor, changes: object): void {
  const total = parseFloat(String(foundry.utils.getProperty(changes, "system.hitPoints.value")));
  if (!Number.isFinite(total)) return;
  foundry.utils.setProperty(changes, "system.hitPoints.value", null);
  void attempt(async () => (await harms()).setTotal(actor, Math.round(total)));
}

/** For playing fights away from the table. */
export const loadProfiles = () => loaded(import("./profile.ts"));

function drop(actor: Actor, model: ItemModel): Promise<Item | undefined> | undefined {
  const isTaken = [WeaponModel, ArmourModel, BodyModel, TraitModel].some((type) => model instanceof type);
  return isTaken ? loaded(import("./taking.ts")).then(({ take }) => take(actor, model)) : undefined;
}

/** A reply shows on its card, and only an export of the chat has a line for it. */
function reply(model: CardClass<Card>): CardType {
  return { model, template: NOTICE, view: () => ({ notice: { icon: "khanda", text: t("Fight.reply") } }) };
}

/** A sheet shows the odds against its user's target. */
function redrawSheets(user: User): void {
  if (user === game.user) redrawWindows({ sheets: true });
}

addFeature({
  migrations: MIGRATIONS,
  settings: { npcsDecide: { scope: "world" }, openOdds: { scope: "world" } },
  items: { specialEffect: SpecialEffectModel },
  accounts: {
    landed: { opening: NONE_LANDED, apply: withLanded, affords: affordsLanding, restored: landedAfterBackup },
  },
  cargo: { manoeuvre: MANOEUVRE },
  cards: {
    exchange: {
      model: ExchangeModel,
      template: "combat/exchange",
      load: async () => (await import("./exchange-card.ts")).exchangeCard(),
    },
    deed: { model: DeedModel, template: "combat/deed", load: async () => (await import("./deed-card.ts")).deedCard() },
    pick: reply(PickModel),
    amendment: reply(AmendmentModel),
    landing: reply(LandingModel),
  },
  templates: [OUTCOME, POINTS],
  partials: { outcome: OUTCOME },
  beforeUpdate: takeTypedTotal,
  sheet: {
    drop,
    pages: [
      {
        id: "combat",
        icon: "khanda",
        template: "combat/page",
        load: async () => (await import("./sheet.ts")).combatPage(),
      },
    ],
  },
  api: { attack, harm, weapons: async (who) => (await loaded(import("./attack.ts"))).listWeapons(who) },
  init() {
    registerTracker();
    numberNamesakes();
    Hooks.on("targetToken", redrawSheets);
    Hooks.on("updateActor", (actor) => {
      redrawWatchers(presentOf(actor.uuid));
      if (targetedActors().includes(actor)) redrawSheets(game.user);
    });
  },
  ready() {
    watchSpecialEffects();
    keepFights();
  },
});
