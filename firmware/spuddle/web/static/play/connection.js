// A phone's connection, and who the console takes it to be.

import { actionOf, listActions } from "../shared/actions.js";
import { inThisRoom, request } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { redraw } from "../shared/page.js";
import { connect } from "../shared/socket.js";
import { recall, remember } from "./memory.js";

/** @import { Message } from "../shared/actions.js" */

export const phone = {
  /** @type {(PhoneView & {needs_room_code?: true}) | undefined} */
  view: undefined,
  code: "",
  lost: false,
  replaced: false,
};

/** @type {ReturnType<typeof connect>} */
let socket;
let known = false; // Until the console has said who this is, its views are a stranger's.
let insist = false; // This phone wants its team back from another one.

const cardCode = () => location.hash.slice(1, 20);
const forgetCard = () => history.replaceState(null, "", inThisRoom(location.pathname));

/** Gives false if there is no connection to send on. @param {Message} message */
export const send = (message) => known && socket.send(message);

const sayNotConnected = () => complain("Not connected. Try again in a moment.");

/** @param {Message | null | undefined} message */
export function tell(message) {
  if (message && !send(message)) sayNotConnected();
}

/** Gives whether the console obeyed. @param {Message} message */
export async function ask(message) {
  if (!known) sayNotConnected();
  return known && socket.ask(message);
}

/** @type {string | undefined} */
let inTheCookie;

/** The console sets it as a cookie too, since an iPhone clears a page's storage after a week. @param {string} token */
export async function keepToken(token) {
  remember("token", token);
  if (token === inTheCookie) return;
  inTheCookie = token;
  await request("POST", "/api/phone", { token }).catch(() => {
    inTheCookie = undefined;
  });
}

export function introduce() {
  known = false;
  if (cardCode()) socket.send({ type: "rejoin", code: cardCode() });
  else socket.send({ type: "hello", token: recall("token") ?? "", insist });
}

/** @param {boolean} byForce */
export function takeBack(byForce) {
  Object.assign(phone, { view: undefined, replaced: false });
  insist = byForce;
  socket.takeBack();
  redraw();
}

/**
 * `on` is told before each redraw.
 * @param {{view: (view: PhoneView) => void, known: () => void, refused: () => void, league: () => void}} on
 */
export function listen(on) {
  /** @type {PhoneView} */
  let latest;

  function accept() {
    Object.assign(phone, { view: latest, lost: false });
    listActions(latest.actions);
    if (!phone.view?.needs_room_code) on.view(latest);
    redraw();
  }

  /** @param {Partial<typeof phone>} state */
  function cutOff(state) {
    known = false;
    Object.assign(phone, state);
    redraw();
  }

  if (!recall("handset")) remember("handset", Math.random().toString(36).slice(2));
  socket = connect(`/ws/phone?handset=${recall("handset")}`, {
    open: introduce,
    league: on.league,
    view(/** @type {PhoneView} */ view) {
      latest = view;
      if (known) accept();
    },
    identity(/** @type {{token: string | null, code: string | null}} */ { token, code }) {
      if (token) keepToken(token);
      forgetCard();
      phone.code = code ?? "";
      known = true;
      insist = false;
      accept();
      on.known();
    },
    refused(/** @type {{error: string}} */ { error }) {
      complain(error);
      if (known) on.refused();
      else if (cardCode()) {
        forgetCard();
        introduce();
      }
    },
    lost: () => cutOff({ lost: true }),
    replaced: () => cutOff({ replaced: true }),
  });
}

// A card that is scanned while this page is open changes only the fragment.
addEventListener("hashchange", () => (phone.replaced ? takeBack(true) : introduce()));
// Another tab of this browser has joined, and so this one has too.
addEventListener("storage", ({ key }) => key?.endsWith(".token") && location.reload());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && phone.replaced) takeBack(false); // The other phone may have gone.
  if (document.hidden && actionOf("answer") && actionOf("wandered")) send({ type: "wandered" });
});
