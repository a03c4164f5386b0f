import { addFeature } from "../../core/features.ts";
import { SpecialEffectModel } from "./effects.ts";
export { partEditors, partsField, problemsWith } from "./effects.ts";
addFeature({ items: { specialEffect: SpecialEffectModel } });
