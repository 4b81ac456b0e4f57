// Draws a setting's field from its JSON schema. The console judges the value, and the page does not.

import { AS_TYPED, edited, html } from "../shared/page.js";
import { CHOICES, EXAMPLES, HELP, spoken } from "./labels.js";

/**
 * @typedef {{name: string, title: string, value: any, type?: string, enum?: unknown[], group?: string,
 *   description?: string, restart?: boolean, minimum?: number, maximum?: number, exclusiveMaximum?: number,
 *   items?: {type: string}}} Setting
 * @typedef {{draw: (attributes: object) => unknown, format: (value: any) => string,
 *   parse: (text: string) => any}} Editor
 */

/** What is not a number goes as it was typed, so that the error can quote it. @param {string} text */
const number = (text) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : text);

/** @param {object} attributes */
const input = (attributes) => html`<input ...${attributes} />`;

/** @param {Setting} setting */
export const holdsWords = ({ name }) => name.endsWith("_words");

/** A network's name and password may really begin or end with a space. @param {Setting} setting */
const isOfWifi = ({ name }) => name.startsWith("wifi_");

/** How a setting is drawn, and how its value turns into text and back. @param {Setting} setting @returns {Editor} */
export function editorOf(setting) {
  const { type, enum: choices, minimum: min, maximum: max } = setting;
  if (type === "boolean") {
    const draw = (/** @type {{value?: string}} */ attributes) =>
      input({ ...attributes, type: "checkbox", checked: attributes.value === "true" });
    return { draw, format: String, parse: (text) => text === "true" };
  }
  if (choices) {
    const options = choices.map(String).map((value) => html`
      <option value=${value}>${/** @type {Record<string, string>} */ (CHOICES)[value] ?? spoken(value)}</option>`);
    const draw = (/** @type {object} */ attributes) => html`<select ...${attributes}>${options}</select>`;
    return { draw, format: String, parse: (text) => choices.find((choice) => String(choice) === text) };
  }
  if (type === "integer" || type === "number") {
    const step = type === "integer" ? 1 : "any";
    const draw = (/** @type {object} */ attributes) => input({ ...attributes, type: "number", min, max, step });
    return { draw, format: String, parse: number };
  }
  if (isOfWifi(setting)) {
    return { draw: (attributes) => input({ ...AS_TYPED, ...attributes }), format: String, parse: String };
  }
  if (type === "string") return { draw: input, format: String, parse: (text) => text.trim() };
  if (setting.items?.type === "string") return listEditor(setting);
  const parse = (/** @type {string} */ text) => text.split(/[\s,;]+/).filter(Boolean).map(number);
  return { draw: input, format: (values) => values.join(", "), parse };
}

/** @param {Setting} setting @returns {Editor} */
function listEditor(setting) {
  const words = holdsWords(setting);
  const example = /** @type {Record<string, string>} */ (EXAMPLES)[setting.name];
  const placeholder = example && `For example:${words ? " " : "\n"}${example}`;
  return {
    draw: (attributes) => html`
      <textarea rows=${words ? 2 : 6} placeholder=${placeholder} ...${AS_TYPED} ...${attributes} />`,
    format: (values) => values.join(words ? ", " : "\n"),
    parse(text) {
      if (words) return text.split(/[,;\t\n]/).map((entry) => entry.trim()).filter(Boolean);
      // Blank lines stay, so that an error's line number is the one on the page.
      return text.trim() ? text.trimEnd().split("\n") : [];
    },
  };
}

/** @param {Setting} setting @param {string | undefined} typed @param {(text: string) => void} type */
export function field(setting, typed, type, problem = "") {
  const { name, title, minimum, maximum, exclusiveMaximum } = setting;
  const { draw, format } = editorOf(setting);
  const help = /** @type {Record<string, string>} */ (HELP)[name] ?? setting.description?.replace(`${title}.`, "");
  const range = minimum !== undefined && ` From ${minimum} to ${maximum ?? `under ${exclusiveMaximum}`}.`;
  const text = typed ?? format(setting.value);
  const spaced = isOfWifi(setting) && text !== text.trim() && html`<b> This begins or ends with a space.</b>`;
  return html`
    <div class="field">
      <label for=${name}>${title}</label>
      <p id="${name}-help" class="aside">
        ${help}${range}${spaced}${setting.restart && html`<span class="restart">Needs a restart</span>`}
      </p>
      ${draw({
        id: name,
        value: text,
        onInput: edited((box) => type(box.type === "checkbox" ? String(box.checked) : box.value)),
        "aria-describedby": `${name}-help ${name}-error`,
        "aria-invalid": Boolean(problem),
      })}
      <p id="${name}-error" class="error">${problem.startsWith(name) ? title + problem.slice(name.length) : problem}</p>
    </div>`;
}
