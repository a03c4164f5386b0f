import { ApplicationV2, instances } from "../apps/application.js";
import { DialogV2 } from "../apps/dialog.js";
import { button, dragging, h, iconButton, optionsHTML, redraw } from "../core/dom.js";

/** One of the table's own applications, which draws a list of elements. */
export class Panel extends ApplicationV2 {
  _replaceHTML(children, content) {
    redraw(content, ...children);
  }
}

export class SidebarTab extends Panel {
  static DEFAULT_OPTIONS = { tag: "div", classes: ["directory"], window: { frame: false } };

  _insertElement(element) {
    document.getElementById(`${this.id}-panel`).append(element);
  }
}

const byName = (a, b) => a.name.localeCompare(b.name);
const list = (rows) => h("ul", { class: "directory-list plain" }, rows);

function entryRow({ _id, name, img }, dragData, open, ...tools) {
  const picture = img ? h("img", { src: img, alt: "", draggable: "false", loading: "lazy" }) : null;
  return h(
    "li",
    { class: "directory-item", "data-entry-id": _id, ...dragging(dragData) },
    picture,
    button(name, open, { class: "entry-name" }),
    ...tools,
  );
}

/** Stands in for Foundry's Configure Ownership. */
async function give(actor) {
  const players = optionsHTML(Object.fromEntries(game.users.players.map(({ id, name }) => [id, name])));
  const content = `<label>Owner <select name="user">${players}</select></label>`;
  const answer = await DialogV2.input({ window: { title: "Give to a player" }, content, ok: { label: "Give" } });
  if (answer) await actor.update({ [`ownership.${answer.user}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
}

const duplicate = (document) =>
  document.clone({ name: `${document._source.name} (Copy)` }, { save: true, addSource: true });

/** The sidebar's lists and a compendium's window are both of this class, and so both call its hooks. */
class DocumentDirectory extends Panel {
  get collection() {
    return this.options.pack ?? game.collections.get(this.options.documentName);
  }
}

class WorldDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = SidebarTab.DEFAULT_OPTIONS;

  _insertElement(element) {
    SidebarTab.prototype._insertElement.call(this, element);
  }

  async _renderHTML() {
    const { documentName } = this.options;
    const canCreate = documentName !== "JournalEntry" && CONFIG[documentName].documentClass.canUserCreate(game.user);
    const row = (document) =>
      entryRow(
        document._source,
        document.toDragData(),
        () => document.sheet?.render({ force: true }),
        game.user.isGM &&
          documentName === "Actor" &&
          iconButton("user-lock", `Give ${document.name} to a player`, () => give(document)),
        game.user.isGM && iconButton("copy", `Duplicate ${document.name}`, () => duplicate(document)),
        game.user.isGM && iconButton("trash", `Delete ${document.name}`, () => document.deleteDialog()),
      );
    const actions = h(
      "div",
      { class: "header-actions action-buttons flexrow" },
      canCreate && button(`Create ${documentName}`, () => CONFIG[documentName].documentClass.createDialog()),
    );
    const documents = game.collections.get(documentName).filter((document) => document.visible);
    return [h("header", { class: "directory-header" }, actions), list(documents.sort(byName).map(row))];
  }
}

export class ActorDirectory extends WorldDirectory {
  static DEFAULT_OPTIONS = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends WorldDirectory {
  static DEFAULT_OPTIONS = { id: "items", documentName: "Item" };
}

export class JournalDirectory extends WorldDirectory {
  static DEFAULT_OPTIONS = { id: "journal", documentName: "JournalEntry" };
}

class Compendium extends DocumentDirectory {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    position: { width: 320, height: 560, top: 70 },
    window: { resizable: true },
  };

  async _renderHTML() {
    const { pack } = this.options;
    const canImport = pack.documentClass.canUserCreate(game.user);
    const row = (entry) => {
      const open = async () => {
        const document = await pack.getDocument(entry._id);
        return pack.documentName === "Macro" ? document.execute() : document.sheet?.render({ force: true });
      };
      const take = () => game.collections.get(pack.documentName).importFromCompendium(pack, entry._id);
      const dragData = { type: pack.documentName, uuid: entry.uuid };
      return entryRow(entry, dragData, open, canImport && iconButton("download", `Import ${entry.name}`, take));
    };
    return [list(pack.index.contents.sort(byName).map(row))];
  }
}

export function openPack(pack) {
  const id = `compendium-${pack.collection.replace(".", "-")}`;
  const left = document.getElementById("board").offsetWidth - 330;
  return (instances.get(id) ?? new Compendium({ id, pack, window: { title: pack.title }, position: { left } })).render({
    force: true,
  });
}

export class CompendiumDirectory extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "compendium" };

  async _renderHTML() {
    const row = (pack) =>
      h(
        "li",
        { class: "directory-item", "data-pack": pack.collection },
        button(pack.title, () => openPack(pack), { class: "entry-name" }),
      );
    return [list(game.packs.filter((pack) => pack.visible).map(row))];
  }
}
