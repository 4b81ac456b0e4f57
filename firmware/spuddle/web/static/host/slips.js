// One grid for the words of every team on paper. Each word is sent as the host leaves its field.

import { actionOf } from "../shared/actions.js";
import { AS_TYPED, edited, html } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { take, view } from "./console.js";

/** @param {HostView} view */
export function slipsCard({ teams, team_actions: { paper }, screen: { night } }) {
  const writers = teams.filter((team) => team.on_paper && team.may.includes("paper"))
    .sort((a, b) => a.name.localeCompare(b.name));
  // The key empties the fields for each new roll.
  return writers.length > 0 && html`
    <section key=${paper.step} id="slips" class="card" data-due=${night?.collecting || null}>
      <h2>Paper slips</h2>
      ${writers.map((team) => html`
        <label key=${team.id}>
          ${nameTag(team.name)}
          <input ...${AS_TYPED} defaultValue=${team.word ?? ""} maxlength="24" enterkeyhint="next"
            onChange=${edited((field) => send(paper, team, field))} onKeyDown=${moveOn} />
          <span class=${(team.answered || team.word) && "tag yes"}>${(team.answered || team.word) && "in"}</span>
        </label>`)}
    </section>`;
}

/**
 * A field that has been emptied is a pass. One whose word was refused is marked, until it is put right.
 * @param {Action} paper @param {HostTeam} team @param {HTMLInputElement} field
 */
async function send(paper, { id }, field) {
  const word = field.value.trim() || null;
  sending = take(paper, { team: id, word });
  field.ariaInvalid = String(!(await sending));
}

/** @type {Promise<boolean>} */
let sending = Promise.resolve(true);

/** Enter goes to the next team, and from the last one to the big button. @param {KeyboardEvent} event */
function moveOn(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const fields = [...document.querySelectorAll("#slips input")];
  const next = fields[fields.indexOf(/** @type {Element} */ (event.target)) + 1];
  const button = view.screen.night?.collecting && actionOf("next") && document.getElementById("next");
  /** @type {HTMLElement} */ (event.target).blur();
  /** @type {HTMLElement | undefined} */ (next ?? (button || undefined))?.focus();
}

/** Gives whether every slip that was typed has gone in. The first that has not is given the focus. */
export async function slipsAreIn() {
  await sending;
  const refused = /** @type {HTMLElement | null} */ (document.querySelector("#slips [aria-invalid=true]"));
  refused?.focus();
  return !refused;
}
