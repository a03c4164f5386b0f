export * from "./building/draft.ts";
export * from "./building/plan.ts";
export * from "./building/suggest.ts";
