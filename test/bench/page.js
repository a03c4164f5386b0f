/** Runs in the page, and gives the cases their tools as `bench`. */
export function install() {
  let seed = 20270103;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const word = () => Array.from({ length: 3 }, () => "bdgklmnprstv"[random(12)] + "aeiou"[random(5)]).join("");
  const name = () => word().replace(/./, (letter) => letter.toUpperCase());

  /** Resolves at the first change to the page after which `isDone` holds. */
  const until = (isDone) =>
    new Promise((resolve, reject) => {
      const limit = setTimeout(reject, 120_000, new Error(`This never came to hold: ${isDone}`));
      const observer = new MutationObserver(() => isDone() && (observer.disconnect(), clearTimeout(limit), resolve()));
      observer.observe(document.body, { childList: true, subtree: true, characterData: true, attributes: true });
    });

  /** Waits for the next frame, and gives the time that its styles, layout and painting took. */
  const frame = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        scheduler.postTask(() => resolve(performance.now() - start), { priority: "user-blocking" });
      });
    });

  const lastCard = () => document.querySelector("#sidebar .chat-log").lastElementChild;

  globalThis.bench = {
    random,
    name,
    until,
    frame,
    lastCard,

    /** The median time of `action`, and of it with the frame that draws it. The first two runs are not counted. */
    async time(action, { before, runs = 11, each = 1 } = {}) {
      const [alone, drawn] = [[], []];
      for (let run = -2; run < runs; run++) {
        const ready = await before?.();
        await frame();
        await frame();
        const start = performance.now();
        await action(ready);
        const time = performance.now() - start;
        const drawing = await frame();
        if (run < 0) continue;
        alone.push(time);
        drawn.push(time + drawing);
      }
      return [alone, each > 1 ? alone : drawn].map(
        (times) => times.toSorted((a, b) => a - b)[Math.floor(runs / 2)] / each,
      );
    },

    /** How long the page goes without answering, at worst, during an action and the drawing that follows it. */
    async longestHold(action) {
      await frame();
      await frame();
      let [last, longest] = [performance.now(), 0];
      const pulse = setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      });
      await action();
      await new Promise((resolve) => setTimeout(resolve, 200));
      clearInterval(pulse);
      return [longest, longest];
    },

    /** Does something, and waits for the card that it posts. */
    async toCard(action) {
      const last = lastCard();
      await Promise.all([until(() => lastCard() !== last), action()]);
    },

    /** Presses `answer` or `rollAll` on a shared card, and waits until the card shows it. */
    async answer(card, action) {
      const waiting = () => card.querySelectorAll("[data-knack=answer]").length;
      const left = action === "rollAll" ? 0 : waiting() - 1;
      await Promise.all([until(() => waiting() === left), card.querySelector(`[data-knack=${action}]`).click()]);
    },

    /** Does something, and waits for the window that it opens. */
    async toWindow(action) {
      const known = new Set(foundry.applications.instances.values());
      const opened = () => [...foundry.applications.instances.values()].find((app) => !known.has(app));
      await Promise.all([until(opened), action()]);
      return opened();
    },

    /** As a browser does it: the field takes the text unless a listener has. */
    paste(field, text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      if (!field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))) return;
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    },

    async closeAll() {
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    },

    async tool(label) {
      const find = () =>
        [...document.querySelectorAll(".knack.kn-tools button")].find(({ textContent }) => textContent.includes(label));
      if (!find()) await until(find);
      return find();
    },

    /** The data of a character with this many abilities, the 23 standard skills among them, and two effects. */
    character(abilities) {
      const types = ["professionalSkill", "proficiency", "combatStyle", "passion"];
      const items = Array.from({ length: abilities - 23 }, (_, index) => ({
        type: types[index % 4],
        name: `${name()} ${name()}`,
        system: index % 4 === 1 ? { level: 1 + random(7) } : { training: random(60) },
      }));
      const effects = ["flags.knack.bonus.all-skills", "system.characteristics.dex"].map((key) => ({
        name: name(),
        system: { changes: [{ key, type: key.startsWith("flags") ? "custom" : "add", value: "2" }] },
      }));
      return { name: name(), type: "character", items, effects, ownership: { default: 3 } };
    },
  };
}
