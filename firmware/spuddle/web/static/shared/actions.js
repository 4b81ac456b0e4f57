// Takes the actions that a view lists, and says so when work in hand loses its action.

import { complain, openDialog } from "./dialog.js";
import { AS_TYPED, html, submitted, useEffect, useLayoutEffect, useRef } from "./page.js";

/** @typedef {{type: string, [field: string]: unknown}} Message */

/** @type {Action[]} */
let listed = [];

/** Call this with each view's actions, before it is drawn. @param {Action[]} actions */
export function listActions(actions) {
  listed = actions;
}

/** @param {string} type */
export const actionOf = (type) => listed.find((action) => action.type === type);

/** @param {Action} action */
export const isListed = ({ type, step, label }) =>
  listed.some((action) => action.type === type && action.step === step && action.label === label);

/** @param {Action} action @param {object} [typed] @returns {Message} */
export const messageOf = ({ type, step, fields }, typed) => ({ type, step, ...fields, ...typed });

/** @param {string} loss ends the sentence */
const sayDropped = (loss) => complain(`The game has moved on, so ${loss}.`);

/**
 * Wraps a dialog's template, so that the dialog closes and says why if its action goes.
 * @param {Action | undefined} action @param {string} loss @param {import("./dialog.js").DialogTemplate} template
 * @returns {import("./dialog.js").DialogTemplate}
 */
export const whileListed = (action, loss, template) => (close) => {
  useEffect(() => {
    if (!action || isListed(action)) return;
    close();
    sayDropped(loss);
  });
  return template(close);
};

/**
 * Asks a question, and gives the answer that was chosen, or undefined.
 * @template {{yes?: string, label?: string}} Answer
 * @param {{question: string, detail?: string} & Answer} asked @param {Answer[]} [others] are further ways to say yes
 * @param {Action} [action] withdraws the question if it goes @returns {Promise<Answer | undefined>}
 */
export const askQuestion = (asked, others = [], action = undefined) =>
  openDialog({ label: asked.question, kind: "question" }, whileListed(action, "that was not done", (close) => html`
    <h2><bdi>${asked.question}</bdi></h2>
    ${asked.detail && html`<p>${asked.detail}</p>`}
    ${[asked, ...others].map((each) => html`
      <button class=${each === asked && "primary"} onClick=${() => close(each)}>${each.yes || each.label}</button>`)}
    <button autofocus onClick=${() => close()}>Cancel</button>`));

/**
 * The message that takes an action, once any question has been answered. It is null if that was declined.
 * @param {Action} action @param {object} [typed] @param {Action[]} [others] are further ways to say yes
 */
export async function confirmed(action, typed, others) {
  const chosen = action.question ? await askQuestion(action, others, action) : action;
  return chosen ? messageOf(chosen, typed) : null;
}

/** These actions are meant to be tapped several times running. */
const REPEATED = ["knock", "add-time"];

/** @param {Action[]} actions @param {(action: Action) => unknown} take */
export const actionButtons = (actions, take) => actions.map((action) => html`
  <button key=${action.label} data-type=${action.type} data-repeats=${REPEATED.includes(action.type) || null}
    onClick=${() => take(action)}>${action.label}</button>`);

/**
 * One field and its button. If the form leaves the page with unsent text in it, the page says so.
 * @param {{id?: string, caption?: string, field: object, button: string, primary?: boolean,
 *   send: (text: string, input: HTMLInputElement) => unknown}} props
 */
export function LineForm({ id, caption, field, button, primary, send }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const sent = useRef("");
  useLayoutEffect(() => {
    const box = /** @type {HTMLInputElement} */ (input.current);
    return () => {
      const unsent = ![box.defaultValue, sent.current, ""].includes(box.value);
      if (unsent && !box.closest("dialog:not([open])")) sayDropped(`“${box.value}” was not sent`);
    };
  }, []);
  const submit = submitted(({ text }) => {
    sent.current = text;
    if (input.current) send(text, input.current);
  });
  const box = html`<input ref=${input} name="text" ...${AS_TYPED} ...${field} />`;
  return html`
    <form id=${id} class="pair" onSubmit=${submit}>
      ${caption ? html`<label><small>${caption}</small>${box}</label>` : box}
      <button class=${primary && "primary"}>${button}</button>
    </form>`;
}
