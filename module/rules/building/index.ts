export * from "./draft.ts";
export * from "./levels.ts";
export { professionalOffer, professionalOffers } from "./offers.ts";
export * from "./plan.ts";
export * from "./scores.ts";
export * from "./suggest.ts";
