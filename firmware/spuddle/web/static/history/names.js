// The owner's changes: renaming, merging and forgetting a player, and undoing any of those.

import { call } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { card } from "../shared/owner.js";
import { html, submitted, toggled, useAttempt, useFetched, useLayoutEffect, useState } from "../shared/page.js";
import { playerAddress } from "./parts.js";

const UNDOABLE = html`<p class="aside">You can undo this under “Changes of name”, below the list of players.</p>`;
const PAST_ONLY = html`<p>This changes the games so far. The next game goes under the name given at the table.</p>`;

/** The old name's page is gone, so Back must not find it. @param {string} address */
function goTo(address) {
  history.replaceState(null, "", address);
  dispatchEvent(new Event("names-changed"));
}

/**
 * @param {string} title @param {string} verb @param {unknown} body
 * @param {(fields: Record<string, string>) => Promise<string>} act gives the address to go to
 */
async function ask(title, verb, body, act) {
  let refused = false;
  const address = await openDialog({ label: title, kind: "question" }, (close) => {
    const { error, attempt } = useAttempt();
    refused ||= Boolean(error);
    useLayoutEffect(() => addEventListener("hashchange", () => close(), { once: true }), []);
    return html`
      <form onSubmit=${submitted((fields) => attempt(() => act(fields).then(close)))}>
        <h2>${title}</h2>
        ${body}${UNDOABLE}
        <p class="error" role="alert">${error}</p>
        <div class="buttons">
          <button type="button" onClick=${() => close()}>Cancel</button>
          <button class="primary">${verb}</button>
        </div>
      </form>`;
  });
  // A refusal may mean that this page is out of date.
  if (address || refused) goTo(address ?? location.hash);
}

/** @param {PlayerPage} player */
export function nameCard({ who: { name }, revision }) {
  /** @param {string} to @param {boolean} merge */
  const send = async (to, merge) =>
    playerAddress((await call("POST", "/api/history/rename", { name, to, merge, revision })).name);

  const rename = () => ask(`Rename ${name}`, "Rename", html`
    <label>New name
      <input name="to" defaultValue=${name} required maxlength="60" autocomplete="off"
        onFocus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()} />
    </label>
    ${PAST_ONLY}`, ({ to }) => send(to, false));

  async function merge() {
    /** @type {PlayerLine[]} */
    const players = await call("GET", "/api/history/players").catch(() => []);
    const others = players.filter(({ who }) => who.name !== name).map(({ who }) => html`<option>${who.name}</option>`);
    ask(`Merge ${name}`, "Merge", html`
      <label>Give these games to
        <select name="to" required><option value="">Choose a player</option>${others}</select></label>
      ${PAST_ONLY}`, ({ to }) => send(to, true));
  }

  const forget = () => ask(`Forget ${name}?`, "Forget", html`
    <p>Their record and the games that they played alone leave the history.
      In other people's games they become “Someone”.</p>
    <p>Nothing is erased: the name and the words stay in the console's log, its backup and its exports.</p>`,
  () => call("POST", "/api/history/forget", { name, revision }).then(() => "#changes"));

  return card("This name", html`
    <div class="buttons">
      <button onClick=${rename}>Rename</button>
      <button onClick=${merge}>Merge</button>
      <button onClick=${forget}>Forget</button>
    </div>`);
}

/** The changes are fetched only once this is open, since they need the PIN. @param {{startsOpen: boolean}} props */
export function Changes({ startsOpen }) {
  const [open, setOpen] = useState(startsOpen);
  const { error: refusal, attempt } = useAttempt();
  const load = () => open && /** @type {Promise<ChangesPage>} */ (call("GET", "/api/history/changes"));
  const { answer, error } = useFetched(load, [open, refusal]);
  const undo = (/** @type {string} */ id) =>
    attempt(() => call("POST", "/api/history/undo", { id, revision: answer?.revision }).then(() => goTo("#changes")));
  const lines = answer?.changes.map(({ id, line }) => html`
    <li key=${id}>${line}<button aria-label="Undo: ${line}" onClick=${() => undo(id)}>Undo</button></li>`);
  return html`
    <details class="card" open=${open} onToggle=${toggled(setOpen)}>
      <summary>Changes of name</summary>
      ${lines?.length === 0
        ? html`<p class="aside">None yet. Open a player to rename, merge or forget them.</p>`
        : html`<ul class="changes">${lines}</ul>`}
      <p class="error" role="alert">${refusal || error}</p>
    </details>`;
}
