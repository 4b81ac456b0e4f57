// A phone's connection: who it is, which of its two faces shows, and its buttons.

import { showSeason } from "../season/phone.js";
import { actionOf, listActions, messageFor } from "../shared/actions.js";
import { stayAwake } from "../shared/awake.js";
import { byId, el } from "../shared/dom.js";
import { paint, write } from "../shared/paint.js";
import { photographRoll } from "../shared/photo-roll.js";
import { wordmark } from "../shared/pieces.js";
import { roomCodeForm } from "../shared/room-code.js";
import { changeSeat } from "../shared/seat-form.js";
import { connect } from "../shared/socket.js";
import { countDown } from "../shared/timer.js";
import { toast } from "../shared/toast.js";
import { today } from "../shared/today.js";
import { spacedCode } from "../shared/wording.js";
import { answerForm } from "./answer.js";
import { showHome } from "./home.js";
import { recall, remember } from "./memory.js";
import { showSeat } from "./seat.js";

const PLACED = ["join", "answer", "next", "wandered"];
const IN_THE_FOOTER = ["leave", "free", "end-game"];
const nameBox = /** @type {HTMLInputElement} */ (byId("name"));
/** The simulator's page opens this one to start a game: "bot" or "daily". */
let solo = new URLSearchParams(location.search).get("solo");
/** @type {PhoneView} */
let view;
let known = false; // until the console says who this is, its views are a stranger's
let insist = false; // on having the team back from another phone
let guard = 0;

if (!recall("handset")) remember("handset", Math.random().toString(36).slice(2));

const socket = connect(`/ws/phone?handset=${recall("handset")}`, {
  open: introduce,
  view(/** @type {PhoneView} */ latest) {
    view = latest;
    if (known) show();
  },
  identity(/** @type {{token: string | null, code: string | null}} */ { token, code }) {
    if (token) remember("token", token);
    forgetCard();
    byId("own-code").textContent = code ? spacedCode(code) : "";
    [known, insist] = [true, false];
    show();
    answer.resend();
  },
  refused(/** @type {{error: string}} */ { error }) {
    toast(error, { bad: true });
    if (known) answer.refused();
    else if (cardCode()) {
      forgetCard();
      introduce();
    }
  },
  lost() {
    known = false;
    byId("lost").hidden = false;
  },
  replaced() {
    known = false;
    showOnly("replaced");
  },
});
const answer = answerForm((message) => known && socket.send(message));
const showTimer = countDown(byId("timer"), socket.now);

const cardCode = () => location.hash.slice(1, 20);
const forgetCard = () => history.replaceState(null, "", location.pathname);

function introduce() {
  known = false;
  socket.send(cardCode() ? { type: "rejoin", code: cardCode() } : { type: "hello", token: recall("token") ?? "", insist });
}

function show() {
  const outside = view.stage === "outside";
  byId("lost").hidden = true;
  if (view.needs_room_code) return showOnly("room");
  if (view.home && !nameBox.dataset.filled) [nameBox.value, nameBox.dataset.filled] = [nameBox.value || (recall("name") ?? ""), "yes"];
  listActions(view.actions);
  showOnly(outside ? "joining" : "seat");
  write(byId("note"), view.note);
  byId("join-line").textContent = outside ? view.line : "";
  byId("join").hidden = !actionOf("join");
  nameBox.required = !view.home;
  const others = view.actions.filter(({ type }) => !PLACED.includes(type));
  const drawButtons = (/** @type {Action[]} */ actions) => actions.map((action) => el("button", { "data-type": action.type, onclick: () => take(action) }, action.label));
  paint(byId("door-buttons"), outside ? others : [], drawButtons);
  paint(byId("seat-buttons"), outside ? [] : others.filter(({ type }) => IN_THE_FOOTER.includes(type)), drawButtons);
  paint(byId("moves"), outside ? [] : others.filter(({ type }) => !IN_THE_FOOTER.includes(type)), drawButtons);
  showHome(view, tell);
  showSeason(view, { introduce, rejoin: () => tell({ type: "rejoin", code: byId("own-code").textContent }) });
  showGo();
  showTimer(view.timer);
  answer.show(view);
  if (!outside) showSeat(view);
  if (solo) tell({ type: "solo", name: nameBox.value, daily: solo === "daily" ? today() : null });
  solo = null;
}

/** It rests while the console would take it for a tap that came too late. */
function showGo() {
  const [go, rest] = [actionOf("next"), view.guarded_until - socket.now()];
  byId("go").hidden = !go;
  byId("go").toggleAttribute("disabled", rest > 0);
  paint(byId("go"), go?.label, (label) => ["Go", el("small", {}, label)]);
  clearTimeout(guard);
  if (rest > 0) guard = setTimeout(showGo, 1000 * rest);
  // Alone at a keyboard, Enter plays the whole game.
  else if (view.home?.alone && view.stage === "reveal" && document.activeElement === document.body) byId("go").focus({ preventScroll: true });
}

/** @param {string} part */
function showOnly(part) {
  for (const id of ["connecting", "replaced", "room", "joining", "seat"]) byId(id).hidden = id !== part;
  byId("door").hidden = part === "seat";
}

/** @param {Message | null | undefined} message */
function tell(message) {
  if (message && !(known && socket.send(message))) toast("Not connected. Try again in a moment.", { bad: true });
}

/** @param {Action | undefined} action */
async function take(action) {
  if (action?.type === "seat") {
    const message = await changeSeat(action);
    if (message && view.home?.seats.some(({ id, phone }) => id === message.seat && phone)) keepName(String(message.name));
    return tell(message);
  }
  if (action?.type === "photo") return tell(await photographRoll(action, recall("token")));
  const typed = action?.type === "solo" ? { name: nameBox.value, daily: action.fields.daily === null ? null : today() } : {};
  tell(action && (await messageFor(action, typed)));
}

/** A player's name is chosen once. A team's is not kept, since the console knows the team. @param {string} name */
function keepName(name) {
  nameBox.value = name;
  if (view.home) remember("name", name);
}

/** @param {boolean} byForce */
function takeBack(byForce) {
  showOnly("connecting");
  insist = byForce;
  socket.takeBack();
}

for (const [type, field] of [["join", "name"], ["rejoin", "code"]]) {
  byId(type).addEventListener("submit", (event) => {
    event.preventDefault();
    tell({ type, [field]: /** @type {HTMLInputElement} */ (byId(field)).value });
  });
}
nameBox.addEventListener("change", () => keepName(nameBox.value));
byId("wordmark").append(wordmark());
byId("room").append(roomCodeForm());
stayAwake();
byId("take-back").addEventListener("click", () => takeBack(true));
byId("go").addEventListener("click", () => take(actionOf("next")));

// A card scanned while this page is open changes only the fragment.
addEventListener("hashchange", () => (byId("replaced").hidden ? introduce() : takeBack(true)));
// Another tab of this browser has joined, and so this one has too.
addEventListener("storage", ({ key }) => key?.endsWith(".token") && location.reload());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !byId("replaced").hidden) takeBack(false); // the other phone may have gone
  if (document.hidden && known && actionOf("answer") && actionOf("wandered")) socket.send({ type: "wandered" });
});
