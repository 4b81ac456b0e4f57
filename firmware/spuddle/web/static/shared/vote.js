// An open vote: the word in question, the ballots so far, and the time that is left.

import { h, html } from "./page.js";
import { Countdown } from "./timer.js";

/** @param {number} number @param {string} kind @param {string} mark */
const ballots = (number, kind, mark) => Array.from({ length: number }, () => html`<b class=${kind}>${mark}</b>`);

/** @param {VoteView} vote @param {() => number} now */
export const votePanel = ({ question, allow, refuse, voters, tally, timer }, now) => html`
  <section key="vote" id="vote" aria-label="The vote">
    <h2>${question}</h2>
    <p class="ballots" aria-hidden="true">
      ${ballots(allow, "allow", "✓")}${ballots(voters - allow - refuse, "", "")}${ballots(refuse, "refuse", "✕")}
    </p>
    <p role="status">${tally}</p>
    ${h(Countdown, { timer, now })}
  </section>`;
