/** Stat blocks in and out. The reader is large, and is fetched on first use. */

import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";

addFeature({
  sheet: {
    toolbar: [{ action: "copy", icon: "copy", text: "Sheet.copy" }],
    actions: { copy: async (actor) => (await loaded(import("./copying.ts"))).copyStatBlock(actor) },
  },
  tools: [
    {
      icon: "file-import",
      text: "Import.open",
      isForGM: true,
      open: async () => new (await loaded(import("./import-window.ts"))).ImportWindow().open(),
    },
  ],
});
