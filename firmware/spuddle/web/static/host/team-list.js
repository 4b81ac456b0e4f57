// Shows an uploaded list, so that the host chooses its column and rows before any team is entered.

import { actionOf } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { h, html, menu, tickBox, useState } from "../shared/page.js";
import { count } from "../shared/wording.js";
import { sheet } from "./sheet.js";

/**
 * @typedef {{row: number, name: string, rest: string, key: string, left_out: string | null,
 *   fault: string | null}} Entry
 * @typedef {{titles: string[], title: string, columns: Record<string, string>, column: number | null,
 *   entries: Entry[], notes: string[]}} Sheet
 */

/**
 * Gives the console's answer, or else says why there is none.
 * @param {string} path @param {File} file @param {string[][]} choices
 */
const send = (path, file, choices) =>
  call("POST", `${path}?${new URLSearchParams([["name", file.name], ...choices])}`, file)
  .catch(complain);

/** @param {HTMLInputElement} input */
export async function uploadList(input) {
  const file = input.files?.[0];
  const first = file && (await send("/api/teams/sheet", file, []));
  const action = actionOf("enter");
  if (file && first) await sheet("Choose the teams", (close) => h(Chooser, { file, first, close }), { action });
  input.value = ""; // The same file can then be chosen again, once it has been corrected.
}

/** @param {{file: File, first: Sheet, close: () => void}} props */
function Chooser({ file, first, close }) {
  const [{ titles, title, columns, column, entries, notes }, setShown] = useState(first);
  // The host's own ticks are kept by row, so that they outlast a change of column.
  const [ticks, setTicks] = useState(/** @type {Record<number, boolean>} */ ({}));
  const [busy, setBusy] = useState(false);
  const isTicked = (/** @type {Entry} */ entry) => !entry.fault && (ticks[entry.row] ?? !entry.left_out);
  const ticked = entries.filter(isTicked);
  const teams = new Set(ticked.map(({ key }) => key)).size;
  const others = ticked.length < entries.length ? `; ${count(entries.length - ticked.length, "row")} left out` : "";

  /** @param {string} path @param {string[][]} choices */
  function ask(path, choices) {
    setBusy(true);
    return send(path, file, choices).finally(() => setBusy(false));
  }

  /** @param {string[][]} choices */
  async function choose(...choices) {
    const next = await ask("/api/teams/sheet", choices);
    if (next && next.title !== title) setTicks({});
    if (next) setShown(next);
  }

  async function enter() {
    const rows = ticked.map(({ row }) => ["row", String(row)]);
    if ((await ask("/api/teams", [["sheet", title], ["column", String(column)], ...rows])) !== undefined) close();
  }

  /** @param {Entry} entry */
  function line(entry) {
    const why = column && (entry.left_out ?? entry.fault);
    const label = html`
      <span>
        <b dir="auto">${entry.name}</b>
        ${why && html`<small class="warn">Row ${entry.row}: ${why}</small>`}
        <small dir="auto">${entry.rest}</small>
      </span>`;
    const tick = (/** @type {boolean} */ ticked) => setTicks({ ...ticks, [entry.row]: ticked });
    return html`<li>${tickBox(label, isTicked(entry), tick, Boolean(entry.fault))}</li>`;
  }

  const offered = [...(column ? [] : [["", "Choose…"]]), ...Object.entries(columns)];
  return html`
    <div class="stack team-list">
      ${choice("Sheet", titles.map((name) => [name, name]), title, (name) => choose(["sheet", name]))}
      ${choice("Column", offered, String(column ?? ""), (number) => choose(["sheet", title], ["column", number]))}
      <ul tabindex="0" aria-label="Rows in the file" inert=${busy}>
        ${notes.map((note) => html`<li class="warn">${file.name}: ${note}</li>`)}
        ${entries.map(line)}
      </ul>
      <p role="status">
        ${column ? `${count(teams, "team")} in ${file.name}${others}` : "Which column has the teams?"}</p>
      <button class="primary" disabled=${busy || !teams} onClick=${enter}>Add these teams</button>
    </div>`;
}

/**
 * @param {string} label @param {string[][]} options are each a value and its text
 * @param {string} chosen @param {(value: string) => void} choose
 */
const choice = (label, options, chosen, choose) => options.length > 1 && html`
  <div class="field">
    <label for="list-${label}">${label}</label>${menu({ id: `list-${label}` }, options, chosen, choose)}
  </div>`;
