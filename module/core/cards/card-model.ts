import type { Audience } from "../../foundry/versions.ts";
import type { Level } from "../../rules/levels.ts";
import { VersionedModel } from "../documents/format.ts";
import { tokenOf } from "../documents/tokens.ts";
import { idOf } from "../documents/writes.ts";
import { faceOf } from "../secrecy.ts";
import { t } from "../text.ts";

/** The base of our messages. */
export abstract class CardModel<
  Schema extends foundry.data.fields.DataSchema = foundry.data.fields.DataSchema,
> extends VersionedModel<Schema, ChatMessage> {
  static override STORED_IN = "ChatMessage" as const;

  get id(): string {
    return idOf(this.parent);
  }

  /** The server's clock orders messages, so that every client agrees however they arrived. */
  get time(): number {
    return this.parent._stats.createdTime ?? 0;
  }

  /** The ids of the messages that this one builds on. */
  get links(): string[] {
    return [];
  }

  /** The ids of the messages whose results it gives away by being there. */
  get causes(): string[] {
    return this.links;
  }

  /** It shows on another card, and takes no room of its own in the log. */
  get isShownElsewhere(): boolean {
    return false;
  }
}

/** Any of our messages, whatever it stores. */
export type Card = Pick<CardModel, "id" | "time" | "links" | "causes" | "isShownElsewhere" | "parent">;

export type CardClass<Model> = abstract new (...args: never[]) => Model;

export interface Button {
  action: string;
  label: string;
  icon: string;
  /** The id of the message that it acts on. */
  message: string;
  value?: string;
  quiet?: boolean;
  /** Shown beside the icon in place of the label, which becomes a tooltip. It takes the colour of its `level`. */
  brief?: { text?: string; level?: Level };
}

/** What a template is given. A `notice` stands in place of the card. */
export interface CardView {
  notice?: { icon: string; text: string; buttons?: Button[] };
  /** The ids of the messages and combats, and the UUIDs of the actors and Items, that it would change with. */
  watch?: string[];
  [key: string]: unknown;
}

/** How a kind of card looks and acts. */
export interface CardFace<Model extends Card = Card> {
  /** What this user is shown. Whatever they may not know is dropped here, before the template. */
  view(card: Model): CardView;
  /** What someone may still do with one that is hidden from them. */
  hiddenButtons?(card: Model): Button[];
  /** What such cards add to the foot of another, and what that would change with. */
  addenda?(other: Card): { html: string; watch: string[] }[];
  /** What its buttons do. */
  actions?: Record<string, CardAction>;
}

/** A face that a table may never need is given by `load`, and is fetched once the chat holds such a card. */
export type CardType<Model extends Card = Card> = { model: CardClass<Model>; template: string } & (
  CardFace<Model> | { load(): Promise<CardFace<Model>> }
);

export type CardAction = (card: Card, data: DOMStringMap, event: MouseEvent) => unknown;

/** An action for one kind of card. */
export function on<Model extends Card>(
  type: CardClass<Model>,
  action: (card: Model, data: DOMStringMap, event: MouseEvent) => unknown,
): CardAction {
  return (card, data, event) => card instanceof type && action(card, data, event);
}

export function cardOf(message: ChatMessage | undefined): Card | undefined {
  const system: unknown = message?.system;
  return system instanceof CardModel ? system : undefined;
}

export function cardAt<Model extends Card>(id: string, type: CardClass<Model>): Model | undefined {
  const card = cardOf(game.messages.get(id));
  return card instanceof type ? card : undefined;
}

/** The data of one of our messages. Its content is a whole element, which keeps Foundry from drawing its rolls. */
export function messageData(type: string, system: object, audience: Audience, actor?: Actor) {
  const speaker = actor
    ? ChatMessage.getSpeaker({ actor, token: tokenOf(actor), alias: faceOf(actor).name || t("Guise.actor") })
    : { alias: game.user.name };
  return { _id: foundry.utils.randomID(), type, system, speaker, content: '<div class="knack"></div>', ...audience };
}
