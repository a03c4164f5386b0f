import { modelOf } from "./item-model.ts";

export function isOnIdleItem({ parent }: ActiveEffect): boolean {
  return parent instanceof Item && !!parent.actor && !!modelOf(parent)?.isIdle;
}

export class KnackEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    return super.isSuppressed || isOnIdleItem(this);
  }
}

export function effectsOn(document: Actor | Item): ActiveEffect[] {
  return document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
}
