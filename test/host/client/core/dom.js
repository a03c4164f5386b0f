import { escapeHTML } from "./utils.js";

/** Builds an element. `on…` attributes are listeners; false and absent attributes and children are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "html") element.innerHTML = value;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child !== false && child != null));
  return element;
}

export const icon = (name) => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (name, label, onclick, attributes = {}) =>
  button(icon(name), onclick, { class: "icon", "aria-label": label, title: label, ...attributes });

export const optionsHTML = (choices, selected) =>
  Object.entries(choices)
    .map(
      ([value, label]) =>
        `<option value="${escapeHTML(value)}"${value === String(selected) ? " selected" : ""}>${escapeHTML(label)}</option>`,
    )
    .join("");

/** Attributes that make an element carry a document's drag data. */
export const dragging = (data) => ({
  draggable: "true",
  ondragstart: (event) => event.dataTransfer.setData("text/plain", JSON.stringify(data)),
});

/** Redraws one of the table's own panels, and gives focus back to the control of the same name. */
export function redraw(container, ...children) {
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent;
  const focused = container.contains(document.activeElement) && nameOf(document.activeElement);
  container.replaceChildren(...children.flat().filter(Boolean));
  if (focused)
    [...container.querySelectorAll("button, select")].find((control) => nameOf(control) === focused)?.focus();
}
