/** From a command's text to its being carried out. */

import { loaded } from "../../core/load.ts";
import { Refusal } from "../../core/refusal.ts";
import { list } from "../../core/text.ts";
import { COMMAND_LIMIT, CommandError, readCommand, type Command } from "../../import/command.ts";
import { gradeNamed, inEnglish, inOwnLanguage } from "./languages.ts";

function commandIn(text: string): Command | undefined {
  try {
    return readCommand(text, gradeNamed);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw new Refusal(`Command.${error.reason}`, { detail: error.detail, keys: list(error.keys), max: COMMAND_LIMIT });
  }
}

/** With its names in the reader's language. */
export function shownCommand(text: string): Command | undefined {
  const command = commandIn(text);
  return command && inOwnLanguage(command);
}

export async function run(text: string, how?: { dialog: boolean; asRequest: boolean }): Promise<unknown> {
  const command = commandIn(text);
  return command && (await loaded(import("./commands.ts"))).carryOut(inEnglish(command), how);
}
