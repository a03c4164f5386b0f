/** The type checker's test that the shipped typings name each option that a call takes, and no other. */

import type { Calls, Terms } from "../../module/core/public.ts";
import type { rollByName } from "../../module/core/rolls/starting.ts";
import type { Situation } from "../../module/core/rule-set.ts";
import type { attack } from "../../module/features/combat/attack.ts";
import type { harm } from "../../module/features/combat/harm.ts";
import type { forecast } from "../../module/features/forecast/forecast.ts";
import type { buy, give } from "../../module/features/goods/calls.ts";
import type { hazard } from "../../module/features/hazards/index.ts";
import type { rest } from "../../module/features/recovery/resting.ts";
import type { beginByName } from "../../module/features/tasks/starting.ts";

type Call = (...given: never[]) => unknown;
type OptionsOf<Of extends Call> = Required<Parameters<Of>> extends [...unknown[], infer Last] ? Last : never;
type Unshared<A, B> = Exclude<keyof A, keyof B> | Exclude<keyof B, keyof A>;
type Drift<Name extends keyof Calls, Source extends Call> = Unshared<OptionsOf<Calls[Name]>, OptionsOf<Source>>;
type None<Options extends never> = Options;

export type Checked = [
  None<Unshared<Terms, Situation>>,
  None<Drift<"roll", typeof rollByName>>,
  None<Drift<"attack", typeof attack>>,
  None<Drift<"harm", typeof harm>>,
  None<Drift<"rest", typeof rest>>,
  None<Drift<"hazard", typeof hazard>>,
  None<Drift<"task", typeof beginByName>>,
  None<Drift<"forecast", typeof forecast>>,
  None<Drift<"buy", typeof buy>>,
  None<Drift<"give", typeof give>>,
];
