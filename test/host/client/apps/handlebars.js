import Handlebars from "handlebars";
import { TEMPLATE_OPTIONS } from "../../shared/constants.js";
import { nextTask, track } from "../core/connection.js";
import { h, optionsHTML } from "../core/dom.js";
import { session } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { fieldGroup, fieldInput } from "./inputs.js";

const { SafeString } = Handlebars;

const CORE_TEMPLATES = {
  "templates/dice/roll.hbs": `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}
    <div class="dice-total">{{total}}</div></div></div>`,
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs as |tab|}}
    <a class="{{tab.cssClass}}" data-action="tab" data-group="{{tab.group}}" data-tab="{{tab.id}}">
    {{#if tab.icon}}<i class="{{tab.icon}}" inert></i>{{/if}}
    {{#if tab.label}}<span>{{localize tab.label}}</span>{{/if}}</a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{type}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled this.disabled}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span></button>{{/each}}</footer>`,
};

const sources = new Map();

async function compile(path) {
  if (path in CORE_TEMPLATES) return Handlebars.compile(CORE_TEMPLATES[path]);
  if (session.bundle.has(path)) {
    // A template never arrives at once.
    await nextTask();
    return Handlebars.template(session.bundle.get(path)());
  }
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text(), { ...TEMPLATE_OPTIONS });
}

export async function getTemplate(path, id = path) {
  if (!sources.has(path)) sources.set(path, track(compile(path)));
  const template = await sources.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices, { selected, blank, localize, valueAttr, labelAttr = "label" }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, entry]) => {
    if (typeof entry !== "object") return [key, entry];
    return [entry[valueAttr ?? "value"] ?? key, entry[labelAttr]];
  });
  if (typeof blank === "string") options.unshift(["", blank]);
  const html = ([value, label]) =>
    optionsHTML(
      { [value]: localize ? game.i18n.localize(label) : label },
      chosen.find((one) => one === String(value)),
    );
  return options.map(html).join("");
}

const operands = (args) => args.slice(0, -1);

Handlebars.registerHelper({
  localize(key, { hash }) {
    if (key instanceof SafeString) key = key.toString();
    return Object.keys(hash).length ? game.i18n.format(key, hash) : game.i18n.localize(key);
  },
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...args) => new SafeString(operands(args).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  numberFormat(value, { hash: { decimals = 0, sign = false } }) {
    return new SafeString(`${sign && value >= 0 ? "+" : ""}${parseFloat(value).toFixed(decimals)}`);
  },
  numberInput: (value, { hash }) =>
    new SafeString(h("input", { type: "number", value: escapeHTML(value ?? ""), ...hash }).outerHTML),
  selectOptions: (choices, { hash }) => new SafeString(selectOptions(choices, hash)),
  formInput: (field, { hash }) => new SafeString(fieldInput(field, hash).outerHTML),
  formGroup: (field, { hash }) => new SafeString(fieldGroup(field, hash).outerHTML),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...args) => operands(args).every(Boolean),
  or: (...args) => operands(args).some(Boolean),
});

export { Handlebars };
