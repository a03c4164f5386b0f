/** From a command's text to its being carried out. */

import { loaded } from "../../core/load.ts";
import { Refusal } from "../../core/refusal.ts";
import { list } from "../../core/text.ts";
import { COMMAND_LIMIT, CommandError, readCommand, type Command } from "../../import/command.ts";

export function commandIn(text: string): Command | undefined {
  try {
    return readCommand(text);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw new Refusal(`Command.${error.reason}`, { detail: error.detail, keys: list(error.keys), max: COMMAND_LIMIT });
  }
}

export async function runCommand(text: string, how?: { dialog: boolean; asRequest: boolean }): Promise<unknown> {
  const command = commandIn(text);
  return command && (await loaded(import("./commands.ts"))).carryOut(command, how);
}
