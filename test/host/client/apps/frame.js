import { h, iconButton } from "../core/dom.js";

function follow(handle, start) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || down.target.closest("button, menu, input, a")) return;
    const move = start();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onpointerup = () => (handle.onpointermove = null);
  });
}

/** Fills a window's element with its header, content area and resize handle, and returns them by name. */
export function buildFrame(app, element) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const icon = h("i", { class: "window-icon hidden", "aria-hidden": "true" });
  const title = h("h1", { class: "window-title", id: `${app.id}-title` });
  const control = (name, label, action) =>
    iconButton(name, label, null, { class: "header-control icon", "data-action": action });
  const controls = control("ellipsis-vertical", "Toggle Controls", "toggleControls");
  const close = control("xmark", "Close Window", "close");
  const header = h("header", { class: "window-header" }, icon, title, controls, close);
  const controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  const resize = resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.append(...[header, controlsDropdown, content, resize].filter(Boolean));

  follow(header, () => {
    const { left, top } = app.position;
    return (x, y) => app.setPosition({ left: left + x, top: top + y });
  });
  if (resize) {
    follow(resize, () => {
      const { width, height } = element.getBoundingClientRect();
      return (x, y) => app.setPosition({ width: width + x, height: height + y });
    });
  }
  return { header, icon, title, controls, close, controlsDropdown, content, resize };
}

export function controlEntry({ action, icon, label, onClick }) {
  const attributes = { type: "button", class: "control", "data-action": action, onclick: onClick };
  const glyph = h("i", { class: icon, "aria-hidden": "true" });
  return h("li", { class: "header-control" }, h("button", attributes, glyph, game.i18n.localize(label)));
}

/** Puts a window on the page, inside a shell that gives it a role and its title for a name. */
export function mount(element) {
  const name = { "aria-labelledby": `${element.getAttribute("id")}-title` };
  const isDialog = element.localName === "dialog";
  if (isDialog) element.setAttribute("aria-labelledby", name["aria-labelledby"]);
  const shell = h("div", { class: "window-shell", ...(isDialog ? {} : { role: "dialog", ...name }) }, element);
  document.getElementById("windows").append(shell);
}

/** Sizes a window and keeps it on the screen. A new one is centred over the board. */
export function place(element, position) {
  const { innerWidth, innerHeight, document } = element.ownerDocument.defaultView;
  const size = (value, limit) => (typeof value === "number" ? `${Math.min(value, limit)}px` : "");
  Object.assign(element.style, { width: size(position.width, innerWidth), height: size(position.height, innerHeight) });
  const { offsetWidth: width, offsetHeight: height } = element;
  const board = document.getElementById("board")?.offsetWidth ?? innerWidth;
  position.left = Math.clamp(position.left ?? (board - width) / 2, 0, Math.max(innerWidth - width, 0));
  position.top = Math.clamp(position.top ?? (innerHeight - height) / 2, 0, Math.max(innerHeight - height, 0));
  Object.assign(element.parentElement.style, { left: `${position.left}px`, top: `${position.top}px` });
  element.style.maxHeight = `${innerHeight - position.top}px`;
}
