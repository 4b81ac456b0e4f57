// The owner's corrections: letting a phone in, renaming, merging and forgetting a player, and undoing those.

import { actionButtons } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { card } from "../shared/owner.js";
import { html, submitted, useAttempt, useLayoutEffect } from "../shared/page.js";

/** A page that has been corrected away must not be found by Back. @param {string} address */
function goTo(address) {
  history.replaceState(null, "", address || "#");
  dispatchEvent(new Event("names-changed"));
}

/** @param {Action} action @param {object} [typed] */
const send = ({ type, fields }, typed) => call("POST", "/api/history/corrections", { type, ...fields, ...typed });

/**
 * Takes an action, after its question if it has one, and then shows the page at `address`.
 * @param {Action} action @param {string} address @param {unknown} [field] is for what the action needs typed
 */
async function take(action, address, field) {
  if (!action.question) {
    await send(action).catch(complain);
    return goTo(address);
  }
  let refused = false;
  const done = await openDialog({ label: action.question, kind: "question" }, (close) => {
    const { error, attempt } = useAttempt();
    refused ||= Boolean(error);
    useLayoutEffect(() => addEventListener("hashchange", () => close(), { once: true }), []);
    return html`
      <form onSubmit=${submitted((typed) => attempt(() => send(action, typed).then(() => close(true))))}>
        <h2><bdi>${action.question}</bdi></h2>
        ${field}
        <p>${action.detail}</p>
        <p class="error" role="alert">${error}</p>
        <div class="buttons">
          <button type="button" onClick=${() => close()}>Cancel</button>
          <button class="primary">${action.yes || action.label}</button>
        </div>
      </form>`;
  });
  // A refusal may mean that this page is out of date.
  if (done || refused) goTo(done ? address : location.hash);
}

/** @param {PlayerPage} player */
export function nameCard({ who, actions }) {
  const newName = html`
    <label>New name
      <input name="name" defaultValue=${who.name} required maxlength="60" autocomplete="off"
        onFocus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()} />
    </label>`;

  async function otherPlayer() {
    /** @type {PlayersPage} */
    const { players } = await call("GET", "/api/history/players").catch(() => ({ players: [] }));
    const others = players.filter((other) => other.who.player !== who.player);
    return html`
      <label>Give these games to
        <select name="other" required>
          <option value="">Choose a player</option>
          ${others.map((other) => html`<option value=${other.who.player}>${other.title}</option>`)}
        </select>
      </label>`;
  }

  /** @param {Action} action */
  async function choose(action) {
    if (action.type === "forget") return take(action, "#");
    take(action, location.hash, action.type === "merge" ? await otherPlayer() : newName);
  }

  return card("This name", html`<div class="buttons">${actionButtons(actions, choose)}</div>`);
}

/** @param {AreTheyOne} doubt */
export const newcomerCard = ({ question, detail, actions }) => card(question, html`
  <p>${detail}</p>
  <div class="buttons">${actionButtons(actions, (action) => take(action, "#"))}</div>`);

/** It starts open if it offers more than undoing, so that the owner sees a name that can be erased. @param {Change[]} changes */
export const changesCard = (changes) => changes.length > 0 && html`
  <details class="card" open=${location.hash === "#changes" || changes.some(({ actions }) => actions.length > 1)}>
    <summary>Changes of name</summary>
    <ul class="changes">
      ${changes.map(({ id, line, actions }) => html`
        <li key=${id}>
          <span>${line}</span>
          ${actions.map((action) => html`
            <button aria-label="${action.label}: ${line}" onClick=${() => take(action, "#changes")}>${action.label}</button>`)}
        </li>`)}
    </ul>
  </details>`;
