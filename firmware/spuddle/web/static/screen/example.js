// One worked example of a roll, which explains the game better than its rules do.

import { classes, html } from "../shared/page.js";

const DICE = "TCORUADNSEIL";
const WORD = "CRANE";

/** @param {Scoring} scoring */
export const example = (scoring) => html`
  <section key="example" id="example" aria-label="An example">
    <p class="rolled" role="img" aria-label="The dice: ${[...DICE].join(" ")}">
      ${[...DICE].map((face) => html`<span class=${classes("die", WORD.includes(face) && "used")}>${face}</span>`)}
    </p>
    <p class="wins"><b>${WORD}</b> has five letters, so it covers your 5${scoring === "points" && " and scores 5"}.</p>
    <p class="clashes"><b>STAR</b> wins nothing if another team in your group also plays it.</p>
  </section>`;

/** @param {string[]} rules */
export const rulesList = (rules) => html`<ol key="rules" id="rules">${rules.map((rule) => html`<li>${rule}</li>`)}</ol>`;
