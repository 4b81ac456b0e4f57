// A phone's page: the door until it has a seat or a team, and then the seat.

import { followLeague, reloadLeague, welcomeBack } from "../season/phone.js";
import { actionButtons, actionOf, confirmed, messageOf } from "../shared/actions.js";
import { CodeForm, enterRoom } from "../shared/api.js";
import { changeSeat } from "../shared/home.js";
import { AS_TYPED, edited, h, html, redraw, show, stayAwake, submitted } from "../shared/page.js";
import { wordmark } from "../shared/pieces.js";
import { answerRefused, followAnswer, resendAnswer } from "./answer.js";
import { ask, listen, phone, takeBack, tell } from "./connection.js";
import { DailyCard, followDaily, isForTheDailyGame, noteFor, playDaily } from "./daily.js";
import { recall, remember } from "./memory.js";
import { Seat, settings } from "./seat.js";

/** These actions have a place of their own on the page, and the rest get a button each. */
const PLACED = ["join", "answer", "draft", "go", "wandered"];
const isLoose = (/** @type {Action} */ action) => !PLACED.includes(action.type) && !isForTheDailyGame(action);
const CARD_CODE = /^[a-z0-9]{6}$/i; // A room code is one letter shorter.

/** The simulator's page opens this one to start a game, with "bot" or "daily". */
let solo = new URLSearchParams(location.search).get("solo");
let typedName = new URLSearchParams(location.search).get("name") ?? undefined;

/** A player's name is chosen once. A team's is not kept, since the console knows the team. */
const name = () => typedName ?? (phone.view?.home ? recall("name") : null) ?? "";

/**
 * Sends a message that names a seat. The name is kept only if it was this phone's, and was accepted.
 * @param {import("../shared/actions.js").Message} message
 */
async function askWithName(message) {
  const seat = phone.view?.home?.seats.find(({ id }) => id === message.seat);
  const accepted = await ask(message);
  if (accepted && phone.view?.home && (!seat || seat.phone)) {
    typedName = undefined;
    remember("name", message.name);
  }
  return accepted;
}

/** Few phones photograph dice, so the script for it is fetched only once that is offered. */
const photoRoll = () => import("../shared/photo-roll.js");

/** @param {Action} action */
async function take(action) {
  if (action.type === "photo") return tell(await (await photoRoll()).photographRoll(recall("token")));
  if (action.type === "solo") return askWithName(messageOf(action, { name: name() }));
  if (action.type === "seat") return changeSeat(action, askWithName);
  tell(await confirmed(action));
  if (action.type === "leave") scrollTo(0, 0); // The button is at the foot of the page, and the news is at the top.
}

/** @param {string} code is the room's, or the one on a team's card */
async function goIn(code) {
  if (CARD_CODE.test(code)) location.hash = code;
  else await enterRoom(code).then(() => location.reload());
}

/** A team picks itself from the host's list, and what it has typed narrows that. @param {string[]} teams */
function listedTeams(teams) {
  const sought = name().trim().toLowerCase();
  const shown = teams.filter((team) => team.toLowerCase().includes(sought)).sort((a, b) => a.localeCompare(b));
  return shown.length > 0 && html`
    <div id="listed" class="stack" role="group" aria-label="The host’s list">
      ${shown.map((team) => html`
        <button key=${team} onClick=${() => tell({ type: "join", name: team })}><bdi>${team}</bdi></button>`)}
    </div>`;
}

/** @param {PhoneView} view */
const joining = ({ line, actions, home, listed }) => html`
  <div id="joining" class="stack">
    ${welcomeBack()}
    <label id="join-line" for="name">${line}</label>
    ${actionOf("join") && html`
      <form class="stack" onSubmit=${submitted(() => askWithName({ type: "join", name: name() }))}>
        <input id="name" dir="auto" ...${AS_TYPED} autoCapitalize="words" enterkeyhint="go" required=${!home}
          value=${name()} onInput=${edited(({ value }) => { typedName = value; redraw(); })} />
        <button class="primary">Join</button>
      </form>`}
    ${listedTeams(listed)}
    <div class="stack">${actionButtons(actions.filter(isLoose), take)}</div>
    ${home?.seats[0] && html`<p class="soft">Players: ${home.seats.map((seat) => seat.name).join(", ")}</p>`}
    ${home?.pickers[0] && settings(home.pickers)}
    <details>
      <summary>I have a code</summary>
      <p class="soft">If you were playing on another phone, its code moves your place to this one.</p>
      <form class="pair" onSubmit=${submitted(({ code }) => tell({ type: "rejoin", code }))}>
        <input id="code" name="code" aria-label="Code" placeholder="ABC 123" required ...${AS_TYPED}
          autoCapitalize="characters" enterkeyhint="go" />
        <button>Rejoin</button>
      </form>
    </details>
  </div>`;

function door() {
  if (phone.replaced) {
    return html`
      <div key="replaced" class="stack">
        <h2>Another phone has taken over</h2>
        <p class="soft">Only one phone can play for you at a time.</p>
        <button class="primary" onClick=${() => takeBack(true)}>Play on this phone instead</button>
      </div>`;
  }
  if (!phone.view) return html`<p class="soft">Connecting…</p>`;
  if (!phone.view.needs_room_code) {
    const named = phone.view.home && actionOf("join") ? name() : undefined;
    return [joining(phone.view), phone.view.daily && h(DailyCard, { view: phone.view, named })];
  }
  const label = "Type the room code from the big screen, or the code on your team’s card.";
  return h(CodeForm, { label, take: goIn });
}

show(() => {
  const { view, lost, replaced } = phone;
  return html`
    ${lost && html`<p class="lost" role="status">Reconnecting… Check the Wi-Fi.</p>`}
    <p id="note" role="status">${view && noteFor(view)}</p>
    ${view && view.stage !== "outside" && !replaced
      ? h(Seat, { view, loose: view.actions.filter(isLoose), take })
      : html`<main id="door"><h1 id="wordmark">${wordmark()}</h1>${door()}</main>`}`;
});

listen({
  view(view) {
    followAnswer(view);
    followLeague(view);
    if (actionOf("photo")) photoRoll();
    followDaily(view);
    if (solo === "daily") playDaily(name());
    else if (solo) askWithName({ type: "solo", name: name(), daily: null });
    solo = null;
  },
  known: resendAnswer,
  refused: answerRefused,
  league: reloadLeague,
});
stayAwake();
document.documentElement.classList.toggle("framed", Boolean(frameElement));
