/** All that a page shows of a world, read in a way that every released version answers to. */

/** For each actor and unlinked token that the user owns: its ratings, pools, Experience Rolls and log. */
export const actorsShown = (page) =>
  page.evaluate(async () => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    const shown = {};
    for (const actor of [...game.actors, ...tokens.map((token) => token.actor)].filter(({ isOwner }) => isOwner)) {
      const { skills, proficiencies, luck, magic } = actor.getRollData();
      const pools = [luck, magic].map(({ value, max }) => `${value}/${max}`);
      const log = [];
      if (actor.type === "character") {
        const { element } = await actor.sheet.render({ force: true });
        const rows = () => [...element.querySelectorAll(":is(.kn-row, .row)[data-key]:has(.kn-name, .name)")];
        const tab = element.querySelector("button[data-tab=log], button[data-panel=log]");
        // A sheet opens on the page where it was closed.
        if (tab.ariaPressed !== "true") {
          tab.click();
          await globalThis.standIn.idle(0);
          await actor.sheet.render();
        }
        for (const row of rows().filter((one) => one.checkVisibility()))
          log.push(
            row.querySelector(".kn-name, .name").textContent + (row.matches(".kn-undone, .undone") ? " (undone)" : ""),
          );
        await actor.sheet.close();
      }
      const name = actor.isToken ? `${actor.token.name} (token)` : actor.name;
      shown[name] = { skills, proficiencies, pools, rolls: actor.system.growth.rolls, log };
    }
    return shown;
  });

/** The words of each card, without its buttons. An answer or a verdict is read on the card that it belongs to. */
export const cardsShown = (page) =>
  page.evaluate(async () => {
    const shown = {};
    for (const message of game.messages.filter(({ visible, system }) => visible && !system.card)) {
      const content = (await message.renderHTML()).querySelector(".message-content");
      for (const button of content.querySelectorAll("button")) button.remove();
      for (const element of content.querySelectorAll("*")) element.after(" ");
      shown[message.id] = content.textContent.replace(/\s+/g, " ").trim();
    }
    return shown;
  });
