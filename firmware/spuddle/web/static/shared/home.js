// What players choose in a game at home: its settings, each seat's name and aids, and whether a word counts.

import { whileListed } from "./actions.js";
import { openDialog } from "./dialog.js";
import { h, html, menu, submitted, tickBox, useState } from "./page.js";
import { Countdown } from "./pieces.js";

const FOREMOST = ["game", "timer", "bots"];
const CHILDS_SEAT = html`
  <span>A child's seat<small>A child has more jokers and time, may play longer words, and leads the knock.</small></span>`;

/** The foremost settings are in sight between games, which is when the game can be chosen. @param {Picker[]} pickers */
export function sortPickers(pickers) {
  const betweenGames = pickers.some(({ name }) => name === "game");
  const inSight = pickers.filter(({ name }) => betweenGames && FOREMOST.includes(name));
  return { inSight, others: pickers.filter((picker) => !inSight.includes(picker)) };
}

/** @param {Picker[]} pickers @param {(message: import("./actions.js").Message) => unknown} send */
export const pickerFields = (pickers, send) => pickers.map(({ name, label, value, choices }) => html`
  <label key=${name}>
    <span>${label}</span>
    ${menu({}, choices.map((choice) => [choice.value, choice.text]), value, (chosen) =>
      send({ type: "dial", dial: name, value: choices.find((choice) => String(choice.value) === chosen)?.value }))}
  </label>`);

/**
 * The form stays until the console has taken it, so a refused name costs none of the aids set with it.
 * @param {Action} action @param {(message: import("./actions.js").Message) => Promise<boolean>} ask
 */
export function changeSeat(action, ask) {
  const { type, label, fields } = action;
  let asking = false;

  /** @type {import("./dialog.js").DialogTemplate} */
  const form = (close) => {
    const [child, setChild] = useState(Boolean(fields.child));
    const submit = submitted(async ({ name, jokers = fields.jokers, unhurried }) => {
      asking = true;
      const aids = { child, jokers: Number(jokers), unhurried: Boolean(unhurried) };
      if (await ask({ type, seat: fields.seat, name, ...aids })) close();
      asking = false;
    });
    const numbers = [1, 2, 3, 4, 5, 6].map((number) => html`
      <option selected=${number === fields.jokers}>${number}</option>`);
    return html`
      <form onSubmit=${submit}>
        <h2><bdi>${label}</bdi></h2>
        <label>Name
          <input name="name" defaultValue=${fields.name} dir="auto" maxlength="60" placeholder="optional"
            autocomplete="off" />
        </label>
        ${tickBox(CHILDS_SEAT, child, setChild)}
        ${child && html`<label>Jokers<select name="jokers">${numbers}</select></label>`}
        <label>
          <input type="checkbox" name="unhurried" defaultChecked=${fields.unhurried} />
          <span>More time<small>The knock waits for this player to answer.</small></span>
        </label>
        <button class="primary">Done</button>
        <button type="button" onClick=${() => close()}>Cancel</button>
      </form>`;
  };
  // A new name gives the action a new label, which must not be taken for the game moving on.
  return openDialog({ label, kind: "seat-form" }, (close) =>
    whileListed(asking ? undefined : action, "the seat was not changed", form)(close));
}

/** @param {number} number @param {string} kind @param {string} mark */
const ballots = (number, kind, mark) => Array.from({ length: number }, () => html`<b class=${kind}>${mark}</b>`);

/** @param {VoteView} vote */
export const votePanel = ({ question, allow, refuse, voters, tally, timer }) => html`
  <section key="vote" id="vote" aria-label="The vote">
    <h2>${question}</h2>
    <p class="ballots" aria-hidden="true">
      ${ballots(allow, "allow", "✓")}${ballots(voters - allow - refuse, "", "")}${ballots(refuse, "refuse", "✕")}
    </p>
    <p role="status">${tally}</p>
    ${h(Countdown, { timer })}
  </section>`;
