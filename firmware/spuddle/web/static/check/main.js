// Settles an argument: is this word allowed, and is it in this roll?

import { call } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";

const LONGEST = 7;
let asked = 0;

const verdict = (kind, text) => el("p", { class: `verdict ${kind}` }, text);

function inTheRoll(jokers) {
  if (jokers === null) return el("p", { class: "aside" }, "There is no roll to look for it in.");
  if (jokers === 0) return verdict("yes", "It is in this roll.");
  return verdict("only-if", `In this roll it needs ${jokers === 1 ? "a joker" : `${jokers} jokers`}.`);
}

function verdicts({ word, why_not: whyNot, jokers_needed: jokers, meanings = [] }) {
  const letters = [...word.toUpperCase()];
  return [
    el("div", { class: "tiles", "aria-hidden": "true", style: { "--letters": letters.length } },
      letters.map((letter) => el("span", { class: "die" }, letter))),
    whyNot ? verdict("no", `${letters.join("")} is ${whyNot}.`) : verdict("yes", `${letters.join("")} is allowed.`),
    meanings.length > 0 && el("ol", { class: "meanings", "aria-label": "Meanings" }, meanings.map((meaning) => el("li", {}, meaning))),
    !whyNot && letters.length > LONGEST && verdict("only-if", "Over seven letters: only for a child's seat."),
    !whyNot && inTheRoll(jokers),
  ];
}

byId("ask").onsubmit = async (event) => {
  event.preventDefault();
  const question = ++asked;
  const answer = await call("GET", `/api/check?word=${encodeURIComponent(byId("word").value)}`)
    .then(verdicts, (fault) => verdict("only-if", fault.message));
  if (question !== asked) return;
  byId("answer").replaceChildren(el("div", { class: "card" }, answer));
  byId("word").select();
};
