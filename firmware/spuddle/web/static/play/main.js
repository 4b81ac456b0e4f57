// A phone's connection: who it is, which of its two faces shows, and its buttons.

import { actionOf, listActions, messageFor } from "../shared/actions.js";
import { stayAwake } from "../shared/awake.js";
import { byId, el } from "../shared/dom.js";
import { paint, write } from "../shared/paint.js";
import { wordmark } from "../shared/pieces.js";
import { roomCodeForm } from "../shared/room-code.js";
import { connect } from "../shared/socket.js";
import { countDown } from "../shared/timer.js";
import { toast } from "../shared/toast.js";
import { spacedCode } from "../shared/wording.js";
import { answerForm } from "./answer.js";
import { recall, remember } from "./memory.js";
import { showSeat } from "./seat.js";

const PLACED = ["join", "answer", "next", "wandered"];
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
  listActions(view.actions);
  showOnly(outside ? "joining" : "seat");
  write(byId("note"), view.note);
  byId("join-line").textContent = outside ? view.line : "";
  byId("join").hidden = !actionOf("join");
  paint(byId(outside ? "door-buttons" : "seat-buttons"), view.actions.filter(({ type }) => !PLACED.includes(type)),
    (actions) => actions.map((action) => el("button", { onclick: () => take(action) }, action.label)));
  showGo();
  showTimer(view.timer);
  answer.show(view);
  if (!outside) showSeat(view);
}

/** It rests while the console would take it for a tap that came too late. */
function showGo() {
  const [go, rest] = [actionOf("next"), view.guarded_until - socket.now()];
  byId("go").hidden = !go;
  byId("go").toggleAttribute("disabled", rest > 0);
  paint(byId("go"), go?.label, (label) => ["Go", el("small", {}, label)]);
  clearTimeout(guard);
  if (rest > 0) guard = setTimeout(showGo, 1000 * rest);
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
const take = async (action) => tell(action && (await messageFor(action)));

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
