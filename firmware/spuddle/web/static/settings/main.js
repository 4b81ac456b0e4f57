// The settings form. It sends only what has changed, so it never undoes a change made elsewhere.

import { call } from "../shared/api.js";
import { card, ownerHeader, USUAL_LINKS } from "../shared/owner.js";
import { html, redraw, show, submitted } from "../shared/page.js";
import { editorOf, field, holdsWords } from "./fields.js";
import { spoken } from "./labels.js";

/** @import { Setting } from "./fields.js" */

/** @type {Setting[]} */
let settings = [];
/** The text of each field that has been touched since the last save. @type {Record<string, string>} */
let typed = {};
/** @type {{text: string, bad?: boolean, problems?: Record<string, string>}} */
let report = { text: "" };

/** @param {Setting} setting */
const typedValue = (setting) => editorOf(setting).parse(typed[setting.name]);

const changed = () => settings.filter((setting) =>
  setting.name in typed && JSON.stringify(typedValue(setting)) !== JSON.stringify(setting.value));

/** A whole list of words would wipe those that were saved elsewhere since this page opened. @param {Setting} setting */
function changeOf(setting) {
  if (!holdsWords(setting)) return typedValue(setting);
  const without = (/** @type {string[]} */ words, /** @type {string[]} */ others) =>
    words.filter((word) => !others.includes(word));
  return { add: without(typedValue(setting), setting.value), remove: without(setting.value, typedValue(setting)) };
}

/** @param {string} method @param {Setting[]} [changes] */
async function exchange(method, changes) {
  try {
    const body = changes && Object.fromEntries(changes.map((setting) => [setting.name, changeOf(setting)]));
    const schemas = await call(method, "/api/settings", body);
    settings = Object.entries(schemas)
      .map(([name, schema]) => ({ name, title: spoken(name), group: "Other", ...schema }));
    typed = {};
    const later = changes?.filter(({ restart }) => restart).map(({ title }) => title).join("; ");
    report = { text: !changes ? "" : later ? `Saved. Restart the console for: ${later}.` : "Saved." };
  } catch (/** @type {any} */ fault) {
    const problems = fault.answer?.problems ?? {};
    const marked = settings.some(({ name }) => name in problems);
    report = { text: marked ? "Nothing was saved. Put right what is marked." : fault.message, bad: true, problems };
  }
  redraw();
  /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"))?.focus();
}

/** @param {Setting} setting */
const row = (setting) => field(setting, typed[setting.name], (text) => {
  typed[setting.name] = text;
  report = { text: changed().length ? "Not saved yet." : "", problems: report.problems };
  redraw();
}, report.problems?.[setting.name]);

show(() => html`
  ${ownerHeader([...USUAL_LINKS, "setup"])}
  <main>
    <h1>Settings</h1>
    <form novalidate onSubmit=${submitted(() => exchange("PATCH", changed()))}>
      <div id="groups">
        ${[...new Set(settings.map(({ group }) => group))].map((title) =>
          card(title ?? "Other", settings.filter(({ group }) => group === title).map(row)))}
      </div>
      <div class="save">
        <p id="saved" role="status" class=${report.bad && "error"}>${report.text}</p>
        <button class="primary" disabled=${!changed().length}>Save</button>
      </div>
    </form>
  </main>`);
addEventListener("beforeunload", (event) => changed().length && event.preventDefault());
exchange("GET");
