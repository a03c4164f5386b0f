/** A command may name what we ship in any of our languages, whatever the reader's is. */

import { GLOSSARY, type Group } from "knack:glossary";
import { isKnackActor } from "../../core/documents/actors.ts";
import { selectedActors } from "../../core/documents/tokens.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { say } from "../../core/text.ts";
import type { Command, Side } from "../../import/command.ts";
import { memoised } from "../../rules/memo.ts";
import { keyOf, labelOf, splitLabel } from "../../rules/names.ts";
import type { Phrase } from "../../rules/steps.ts";

interface Term {
  english: string;
  phrase: Phrase;
}

const termsIn = memoised((group: Group) => {
  const terms = new Map<string, Term>();
  for (const [phrase, ...names] of GLOSSARY[group].toReversed()) {
    const [english = ""] = names;
    for (const name of names) terms.set(keyOf(name), { english, phrase: { text: english, ...phrase } });
  }
  return terms;
});

/** The English for a grade, given in any language. */
export function gradeNamed(name: string): string | undefined {
  // Quotes and brackets make a word part of a name.
  return /^[\p{L} ]+$/u.test(name) ? termsIn("grade").get(keyOf(name))?.english : undefined;
}

/** A name that something at this table goes by for this user means that thing. */
function isGiven(name: string): boolean {
  const actors = [...game.actors, ...selectedActors()].filter((actor) => isKnackActor(actor) && mayKnow(actor));
  const items = [...game.items.filter((item) => mayKnow(item)), ...actors.flatMap((actor) => actor.items.contents)];
  const abilities = actors.flatMap(({ system }) => system.abilities.map(({ label }) => label));
  const rows = items.flatMap(({ system }) =>
    "locations" in system && Array.isArray(system.locations) ? system.locations : [],
  );
  const names = [...[...items, ...rows].map((named) => named.name), ...abilities];
  return names.some((given) => keyOf(given) === keyOf(name));
}

function termFor(group: Group, name: string): Term | undefined {
  const term = termsIn(group).get(keyOf(name));
  return term && (keyOf(term.english) === keyOf(name) || !isGiven(name)) ? term : undefined;
}

type Wording = (term: Term) => string;

/** What is not ours stays as it was typed, and so does what is in the wanted language already. */
function reworded(group: Group, typed: string, wording: Wording): string {
  const [, prefix = "", label = ""] = /^(\w+\/)?(.*)$/s.exec(typed) ?? [];
  const { name, speciality } = splitLabel(label);
  if (speciality && isGiven(label)) return typed;
  const word = (among: Group, text: string) => {
    const term = termFor(among, text);
    return term && keyOf(wording(term)) !== keyOf(text) ? wording(term) : text;
  };
  const worded = labelOf(word(group, name), speciality && word("speciality", speciality));
  return worded === labelOf(name, speciality) ? typed : prefix + worded;
}

const NAMED_BY: Partial<Record<Command["name"], Group>> = { attack: "weapon", hazard: "hazard" };
const OPTIONS: Record<string, Group> = {
  cap: "ability",
  passion: "ability",
  attribute: "ability",
  location: "location",
};

/** A fall's height follows its name. */
const HEIGHT = /^(.*?)(\s+\d\S*\s*m?)?$/is;

function inWording(command: Command, wording: Wording): Command {
  const sideIn = ({ ability, options }: Side): Side => {
    const [, name = ability, height = ""] = (command.name === "hazard" && HEIGHT.exec(ability)) || [];
    const named = Object.entries(options).map(([key, value]) => {
      const group = OPTIONS[key];
      return [key, group ? reworded(group, value, wording) : value];
    });
    return {
      ability: reworded(NAMED_BY[command.name] ?? "ability", name, wording) + height,
      options: Object.fromEntries(named),
    };
  };
  return { ...command, sides: command.sides.map(sideIn) };
}

/** As it is carried out. Every shipped thing answers to its English name, which is its key. */
export function inEnglish(command: Command): Command {
  return inWording(command, ({ english }) => english);
}

/** As its link is labelled. */
export function inOwnLanguage(command: Command): Command {
  return inWording(command, ({ phrase }) => say(phrase));
}
