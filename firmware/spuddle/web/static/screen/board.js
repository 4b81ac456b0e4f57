// A game on the round board: a party at home, or a pub night's final.

import { votePanel } from "../shared/home.js";
import { h, html } from "../shared/page.js";
import { Countdown, nameTag, seatTag, tinted } from "../shared/pieces.js";
import { lastWinner, lobby } from "./lobby.js";
import { knocks, thrownDice } from "./roll.js";
import { roundBoard } from "./round-board.js";
import { lengths } from "./showdown.js";
import { winner } from "./winner.js";

/** @param {TableView} party @param {ScreenView} view @returns {import("./stage.js").Scene} */
export function board(party, view) {
  const { stage, title, seats, prompt, tray, suspense } = party;
  const meanings = party.meanings.filter(({ word }) => word === prompt.word);
  const caption = [{ text: view.line }, ...meanings.map(({ word, text }) => ({ label: word.toUpperCase(), text }))];
  const stillOnShow = lastWinner(party, view);
  if (stillOnShow) return stillOnShow;
  if (stage === "join") return lobby(party, view);
  if (stage === "over") return { name: "winner", title, caption, body: winner(party) };
  const body = html`
    <section key="party" id="party" class=${suspense.shared && prompt.ask === "call" && "held"}>
      ${roundBoard(seats)}
      <div id="floor">${stage === "say" ? saying(party) : thinking(party)}</div>
    </section>`;
  // The line names a word that is being called, which would give it away before its dice turn over.
  const remarks = prompt.ask === "call" && prompt.word && !prompt.may_match.length ? [] : caption;
  return { name: `board-${stage}`, title, caption: remarks, body, dice: stage === "say" ? tray.dice : undefined };
}

/** @param {string} text */
const headline = (text) => html`<h2 key="headline ${text}" id="headline">${nameTag(text)}</h2>`;

/** @param {TableView} party */
const saying = ({ seats, prompt, suspense, vote }) => (vote ? votePanel(vote) : [
  prompt.ask === "knock" ? knocks(prompt.beat) : headline(suspense.headline),
  lengths(seats, suspense.length),
]);

/** @param {TableView} party */
function thinking({ stage, seats, prompt, tray, timer, paused, stakes, title }) {
  const clock = prompt.ask === "knock" ? knocks(prompt.beat) : timer && h(Countdown, { key: "timer", timer });
  return [
    stakes.map((stake) => html`<p key=${stake.line} class="stake ${stake.kind}">${nameTag(stake.line)}</p>`),
    stage === "roll" || !tray.dice.length ? headline(paused ? "Paused" : title) : thrownDice(tray.dice),
    stage !== "roll" && html`<div key="pace" id="pace">${paused && html`<b>Paused</b>`}${clock}</div>`,
    html`<ul key="seats" id="seats" class=${seats.length > 3 && "crowded"}>${seats.map(seatCard)}</ul>`,
  ];
}

/** @param {SeatView} seat */
const seatCard = ({ colour, name, answered, status, jokers }) => html`
  <li key=${colour} class=${answered && "in"} style=${tinted(colour)}>
    ${seatTag({ name, colour })}
    <small>${status}</small>
    ${jokers.left > 0 && html`<b class="jokers" role="img" aria-label=${jokers.label}>J${jokers.left > 1 && jokers.left}</b>`}
  </li>`;
