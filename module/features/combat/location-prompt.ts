/** Asks for some of an actor's locations, ticked from a list. */

import { say } from "../../core/text.ts";
import { input } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { locationsOf } from "../body/index.ts";

interface Question {
  title: string;
  /** The keys of those that start ticked. */
  ticked: readonly string[];
  /** A number to ask for as well. */
  amount?: { label: string; value: string };
  submit(keys: string[], amount: string): unknown;
}

export function askLocations(actor: Actor, { title, ticked, amount, submit }: Question): void {
  const body = locationsOf(actor);
  const at = Object.fromEntries(body.map(({ key }, index) => [index, ticked.includes(key)]));
  ask({
    title,
    values: { amount: amount?.value ?? "", at },
    form: (values) => ({
      fields: [
        ...(amount ? [input("number", "amount", amount.label, values.amount)] : []),
        ...body.map(({ name }, index) => input("checkbox", `at.${index}`, say(name), values.at[index])),
      ],
      button: title,
    }),
    submit(values) {
      const keys = body.flatMap(({ key }, index) => (values.at[index] ? key : []));
      return submit(keys, values.amount);
    },
  });
}
