/** Links in rich text, and the same commands typed in the chat. */

import { addFeature } from "../../core/features.ts";
import { attempt } from "../../core/refusal.ts";
import { typedText } from "../../foundry/versions.ts";
import { COMMANDS } from "../../import/command.ts";
import { LINKS, runCommand } from "./links.ts";

addFeature({
  init() {
    CONFIG.TextEditor.enrichers.push(LINKS);
    Hooks.on("chatMessage", (_, message) => {
      const text = typedText(message);
      if (!COMMANDS.some((name) => text.split(/\s/, 1)[0]?.toLowerCase() === `/${name}`)) return true;
      void attempt(() => runCommand(text));
      return false;
    });
  },
});
