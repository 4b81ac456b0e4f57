// Settles an argument: is this word allowed, and is it in this roll?

import { call } from "../shared/api.js";
import { ownerHeader } from "../shared/owner.js";
import { AS_TYPED, html, show, submitted, useFetched, useState } from "../shared/page.js";
import { spelt } from "../shared/pieces.js";

const LONGEST = 7;

/** @param {string} kind @param {string} text */
const verdict = (kind, text) => html`<p class="verdict ${kind}">${text}</p>`;

/** @param {number | null} jokers */
function inTheRoll(jokers) {
  if (jokers === null) return html`<p class="aside">There is no roll to look for it in.</p>`;
  if (jokers === 0) return verdict("yes", "It is in this roll.");
  return verdict("only-if", `In this roll it needs ${jokers === 1 ? "a joker" : `${jokers} jokers`}.`);
}

/** @param {{word: string, why_not: string | null, jokers_needed: number | null, meanings?: string[]}} answer */
function verdicts({ word, why_not: whyNot, jokers_needed: jokers, meanings = [] }) {
  return html`
    ${spelt(word)}
    ${verdict(whyNot ? "no" : "yes", `${word.toUpperCase()} is ${whyNot ?? "allowed"}.`)}
    ${meanings.length > 0 && html`
      <ol class="meanings" aria-label="Meanings">${meanings.map((meaning) => html`<li>${meaning}</li>`)}</ol>`}
    ${!whyNot && word.length > LONGEST && verdict("only-if", "Over seven letters: only for a child's seat.")}
    ${!whyNot && inTheRoll(jokers)}`;
}

show(() => {
  const [{ word, number }, setQuestion] = useState({ word: "", number: 0 });
  const path = `/api/check?${new URLSearchParams({ word })}`;
  const { answer, error } = useFetched(() => number > 0 && call("GET", path), number);
  const ask = submitted((typed, form) => {
    setQuestion({ word: typed.word, number: number + 1 });
    form.word.select();
  });
  return html`
    ${ownerHeader()}
    <main class="stack">
      <h1>Is it a word?</h1>
      <form class="pair" onSubmit=${ask}>
        <input name="word" aria-label="Word" maxlength="40" ...${AS_TYPED} autoCapitalize="characters"
          enterkeyhint="search" required autofocus />
        <button class="primary">Check</button>
      </form>
      <div id="answer" role="status">
        ${(error || answer) && html`<div class="card stack">${error ? verdict("only-if", error) : verdicts(answer)}</div>`}
      </div>
      <p class="aside">Plurals count; names and abbreviations do not. There are no answers while the timer runs.</p>
    </main>`;
});
