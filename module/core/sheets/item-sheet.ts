import { onFirstUse } from "../load.ts";
import { templatePath } from "../templates.ts";
import type { Actions, Change } from "../windows/application.ts";
import { KnackSheet } from "./sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

const insides = onFirstUse(() => import("./item-parts.ts"));

export class KnackItemSheet extends KnackSheet(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };

  static override PARTS = {
    header: { template: templatePath("core/sheets/item-header") },
    details: { template: templatePath("core/sheets/item-details"), scrollable: [""] },
  };

  /** An item with nothing to read yet opens ready to be written. */
  protected override isEditing = !foundry.utils.getProperty(this.item._source, "system.description");

  protected override actions: Actions = {
    ...this.sharedActions(),
    addRow: ({ list = "" }) => this.inTurn(async () => (await insides()).addRow(this.item, list)),
    removeRow: ({ list = "", row }) => this.inTurn(async () => (await insides()).removeRow(this.item, list, row)),
  };

  protected async context() {
    return (await insides()).detailsOf(this.item, this.isEditable && this.isEditing);
  }

  protected async changed(change: Change): Promise<void> {
    if (this.isEditable) await (await insides()).saveField(this.item, change);
  }
}
