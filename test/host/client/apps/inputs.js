import { h } from "../core/dom.js";
import { refuse } from "../core/strict.js";
import * as fields from "../data/fields.js";

const OPTIONS = `name value id required disabled readonly autofocus localize dataset aria placeholder classes input
  choices options blank valueAttr labelAttr type min max step elementType rows toggled enriched`.split(/\s+/);

const say = (text, localize) => (localize ? game.i18n.localize(String(text)) : String(text));
const prefixed = (prefix, values = {}) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, String(value)]));

function optionsOf(field, { options, choices = field.choices, valueAttr, labelAttr = "label" }) {
  if (typeof choices === "function") choices = choices();
  const list = options ?? choices;
  if (!list) return undefined;
  if (options && !Array.isArray(options)) refuse("options is an array of { value, label }; an object goes in choices.");
  return Object.entries(list).map(([key, entry]) => {
    if (typeof entry !== "object") {
      if (Array.isArray(list)) refuse("an array of plain choices may be drawn with its indexes as values.");
      return { value: key, label: entry };
    }
    // A field stores the key of its choice, even where the entry has a `value` of its own.
    const value = valueAttr || Array.isArray(list) ? entry[valueAttr ?? "value"] : key;
    return { ...entry, value, label: entry[labelAttr] };
  });
}

function select(field, options, { value, localize, blank }) {
  if (field.blank || field.nullable || !field.required) blank ??= "";
  if (typeof blank === "string" && !options.some((option) => option.value === ""))
    options.unshift({ value: "", label: blank });
  const draw = ({ value: key, label, disabled }) =>
    h("option", { value: String(key), disabled, selected: String(key) === String(value) }, say(label, localize));
  const children = [...Map.groupBy(options, ({ group }) => group || "")].flatMap(([group, members]) =>
    group ? h("optgroup", { label: say(group, localize) }, members.map(draw)) : members.map(draw),
  );
  return h("select", { "data-dtype": field instanceof fields.NumberField && "Number" }, children);
}

function control(field, config) {
  const { value } = config;
  if (field instanceof fields.BooleanField) return h("input", { type: "checkbox", checked: Boolean(value) });
  if ([fields.SetField, fields.DocumentUUIDField, fields.FilePathField].some((kind) => field instanceof kind))
    refuse(`the input of a ${field.constructor.name} is an element of Foundry's that is not modelled.`);
  if (!(field instanceof fields.NumberField || field instanceof fields.StringField))
    refuse(`a ${field.constructor.name} has no input.`);
  const options = optionsOf(field, config);
  if (options) return select(field, options, config);
  if (field instanceof fields.NumberField) {
    const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : undefined) } = config;
    if (config.type !== "number" && [min, max, step].every((limit) => limit !== undefined))
      return h("range-picker", { value, min, max, step });
    return h("input", { type: "number", value, min, max, step: step ?? "any" });
  }
  const { elementType = field instanceof fields.HTMLField ? "prose-mirror" : "input" } = config;
  if (elementType === "input") return h("input", { type: "text", value });
  if (elementType === "textarea") return h("textarea", { rows: config.rows }, value);
  if (elementType !== "prose-mirror") refuse(`the element type "${elementType}" is unknown.`);
  return h("prose-mirror", { value, toggled: config.toggled, html: config.enriched ?? "" });
}

/** The input for a field, as an element. */
export function fieldInput(field, given) {
  if (!(field instanceof fields.DataField)) refuse("a form helper was given something that is not a field.");
  const config = { ...given, name: String(given.name ?? field.fieldPath) };
  if (config.input) return config.input(field, config);
  for (const key of Object.keys(config)) if (!OPTIONS.includes(key)) refuse(`the input option "${key}" is unknown.`);
  if (field instanceof fields.NumberField) config.value ??= field.getInitialValue({});
  const { name, id, required, disabled, readonly, autofocus, placeholder, classes, aria, dataset } = config;
  const element = control(field, config);
  const flags = { required, disabled, readonly, autofocus };
  for (const [flag, isOn] of Object.entries(flags)) element.toggleAttribute(flag, Boolean(isOn));
  for (const [key, text] of Object.entries({ name, id, placeholder, class: classes, ...prefixed("aria-", aria) }))
    if (text) element.setAttribute(key, text);
  Object.assign(element.dataset, dataset);
  return element;
}

/** Here `classes` go to the group, and only `rootId` ties the label to the input. */
export function fieldGroup(field, { label, hint, units, rootId, classes = "", stacked, hidden, ...config }) {
  if (Array.isArray(classes)) refuse("formGroup takes its classes as a string.");
  const input = fieldInput(field, config);
  const id = rootId && (input.id ||= `${rootId}-${input.getAttribute("name")}`);
  hint ??= field.hint;
  stacked ??= field instanceof fields.HTMLField && config.elementType !== "input";
  return h(
    "div",
    { class: ["form-group", stacked && "stacked", classes].filter(Boolean).join(" "), hidden },
    h(
      "label",
      { for: id },
      say(label ?? (field.label || field.fieldPath), config.localize),
      units ? h("span", { class: "units" }, ` (${say(units, config.localize)})`) : null,
    ),
    h("div", { class: "form-fields" }, input),
    hint ? h("p", { class: "hint" }, say(hint, config.localize)) : null,
  );
}

/** A slider beside a number box. The name and the label belong to the pair, and to neither input. */
class RangePicker extends HTMLElement {
  static formAssociated = true;

  get name() {
    return this.getAttribute("name");
  }
  get value() {
    return Number(this.firstElementChild.value);
  }

  connectedCallback() {
    if (this.childElementCount) return;
    const limits = Object.fromEntries(["min", "max", "step", "value"].map((key) => [key, this.getAttribute(key)]));
    const onchange = (event) => {
      event.stopPropagation();
      this.firstElementChild.value = event.target.value;
      this.lastElementChild.value = this.value;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    const disabled = this.hasAttribute("disabled");
    this.append(...["range", "number"].map((type) => h("input", { type, ...limits, disabled, onchange })));
  }
}

customElements.define("range-picker", RangePicker);
