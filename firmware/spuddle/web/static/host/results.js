// Each night's exports, and its column for the quiz's own sheet.

import { recall, remember } from "../play/memory.js";
import { season } from "../season/host.js";
import { call } from "../shared/api.js";
import { complain, toast } from "../shared/dialog.js";
import { edited, h, html, menu, toggled, useFetched, useLayoutEffect, useRef, useState } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { count, dayName } from "../shared/wording.js";
import { sheet } from "./sheet.js";

/**
 * @typedef {{number: number, date: string | null, open: boolean, teams: number, winners: string[],
 *   heats?: number}} Night
 */

const RECENT = 2; // A season's worth would push the league out of reach.
const USUAL_COLUMN = { kind: "scaled", worth: "10" };
const MOST_WORTH = 1000;
const KINDS = { scaled: "Points, scaled to the round’s worth", places: "Places", scores: "Points as they were scored" };

/** @param {{view: HostView}} props */
export function Results({ view: { screen: { night } } }) {
  const [open, setOpen] = useState(false);
  const finished = night?.stage === "podium";
  useLayoutEffect(() => {
    if (finished) setOpen(true);
  }, [finished]);
  // This is all that the list depends on, so that it follows every rename and undo.
  const moment = [open, season?.revision, night?.teams.length, night?.standings[0]?.heats.length,
    finished && night.standings];
  const { answer, error } = useFetched(
    () => open && /** @type {Promise<Night[]>} */ (call("GET", "/api/nights")), moment);
  const inPlay = !finished && night?.stage !== "standings";
  const nights = answer?.sort((a, b) => b.number - a.number).map((each) => exportsOf(each, each.open && inPlay));
  return html`
    <details id="results" class="card" open=${open} onToggle=${toggled(setOpen)}>
      <summary>Results</summary>
      <div id="nights" class="stack">
        ${error && html`<p class="error" role="alert">${error}</p>`}
        ${nights?.length === 0 && html`<p class="soft">No night has been played yet.</p>`}
        ${nights?.slice(0, RECENT)}
        ${nights?.[RECENT] && html`
          <details><summary>Earlier nights</summary><div class="stack">${nights.slice(RECENT)}</div></details>`}
      </div>
    </details>`;
}

/** The column waits for the standings, since a roll that is on show has not been counted yet.
 * @param {Night} night @param {boolean} inPlay */
function exportsOf({ number, date, open, teams, winners, heats = 1 }, inPlay) {
  const path = `/api/nights/${number}/results`;
  const showColumn = () => sheet("The column to paste", () => h(Column, { night: number, heats }), { dismiss: "Close" });
  return html`
    <div key=${number} class="stack">
      <h3>${open ? "Tonight" : date ? dayName(date) : "Not counted"} <small>${count(teams, "team")}</small></h3>
      ${winners.length > 0 && html`<p class="soft">Won by <bdi>${winners.join(", ")}</bdi></p>`}
      <div class="buttons">
        <a class="button" href="${path}.xlsx" download="">Excel</a>
        <a class="button" href="${path}.csv" download="">CSV</a>
        <button disabled=${inPlay} onClick=${showColumn}>Column to paste</button>
      </div>
      ${inPlay && html`<p class="soft">The scores are not complete until the standings or the podium are showing.</p>`}
    </div>`;
}

/** @param {{night: number, heats: number}} props */
function Column({ night, heats }) {
  const [{ kind, worth, heat }, setChoice] = useState({ ...USUAL_COLUMN, ...recall("column"), heat: "" });
  /** @type {(name: string) => (value: string) => void} */
  const choose = (name) => (value) => setChoice({ kind, worth, heat, [name]: value });
  const valid = kind !== "scaled" || (/^[1-9]\d*$/.test(worth) && Number(worth) <= MOST_WORTH);
  const query = String(new URLSearchParams({
    ...(heat && { heat }), ...(kind === "places" && { places: "true" }), ...(kind === "scaled" && { out_of: worth }),
  }));
  const { answer, error } = useFetched(() => valid && call("GET", `/api/nights/${night}/column?${query}`)
    .then((/** @type {ColumnRow[]} */ rows) => ({ query, rows })), query);
  const rows = answer?.query === query ? answer.rows : undefined;
  const eachHeat = Array.from({ length: heats }, (_, index) => [index + 1, `Heat ${index + 1}`]);
  const figures = useRef(/** @type {HTMLTextAreaElement | null} */ (null));

  /** The newer clipboard call needs HTTPS, which a console on a pub's network does not have. */
  function copy() {
    remember("column", { kind, worth });
    figures.current?.select();
    if (document.execCommand("copy")) toast("Copied. Paste it into your sheet, on the first team’s row.");
    else complain("This browser would not copy it. Open it as text, and copy that.");
  }

  return html`
    ${menu({ "aria-label": "What to paste" }, Object.entries(KINDS), kind, choose("kind"))}
    ${kind === "scaled" && html`
      <label class="field">The round is worth
        <input id="worth" type="number" min="1" max=${MOST_WORTH} value=${worth}
          onInput=${edited(({ value }) => choose("worth")(value))} /></label>`}
    ${heats > 1 && menu({ "aria-label": "Which heats" }, [["", "The whole night"], ...eachHeat], heat, choose("heat"))}
    ${kind === "scores" && html`<small>These points leave out any final and sudden death.</small>`}
    <p class="error" role="alert">${valid ? error : `A round can be worth 1 to ${MOST_WORTH} points.`}</p>
    ${rows && html`
      <ol id="column" class="preview" tabindex="0" aria-label="The column">
        ${rows.map(({ name, figure }) => html`<li>${nameTag(name)}<b>${figure ?? html`<small>blank</small>`}</b></li>`)}
      </ol>
      <textarea ref=${figures} class="unseen" tabindex="-1" aria-label="The figures" readonly
        value=${rows.map(({ figure }) => figure ?? "").join("\n")}></textarea>
      <div class="buttons">
        <button class="primary" onClick=${copy}>Copy the figures</button>
        <a class="button" href="/api/nights/${night}/results.txt?${query}" target="_blank">Open as text</a>
      </div>`}`;
}
