// The host's socket. The console answers commands in order, so each can be awaited.

import { confirmed, listActions } from "../shared/actions.js";
import { askForPin } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { redraw } from "../shared/page.js";
import { connect } from "../shared/socket.js";

/** @type {((done: boolean) => void)[]} */
const waiting = [];
/** @type {ReturnType<typeof connect>} */
let socket;

/** The latest view. Nothing that reads it is drawn before the first. @type {HostView} */
export let view;
export let lost = false;

/** @param {(stageBefore?: string) => void} follow is called with each new view */
export function listen(follow) {
  socket = connect("/ws/host", {
    view(/** @type {HostView} */ latest) {
      const stageBefore = view && stageOf(view);
      view = latest;
      lost = false;
      listActions([...view.actions, ...Object.values(view.team_actions),
        ...view.words.flatMap((word) => word.actions)]);
      follow(stageBefore);
    },
    pin: askForPin,
    done: () => waiting.shift()?.(true),
    refused(/** @type {{error: string}} */ { error }) {
      complain(error);
      waiting.shift()?.(false);
    },
    lost() {
      if (waiting.length) complain("The connection dropped. Check whether that was done.");
      for (const settle of waiting.splice(0)) settle(false);
      lost = true;
      redraw();
    },
  });
}

/** The stage of the game at the box if there is one, and otherwise the night's. @param {HostView} view */
export const stageOf = ({ screen: { party, night } }) => (party ?? night)?.stage ?? "";

/** @param {HostView} view */
export const isMidRoll = (view) => ["think", "answer", "knock", "say", "reveal"].includes(stageOf(view));

/**
 * Gives whether the action was taken. If the console refused it, the host has been told why.
 * @param {Action | undefined} action @param {object} [typed] @param {Action[]} [others] @returns {Promise<boolean>}
 */
export async function take(action, typed, others) {
  if (!action) complain("The game has moved on, so that was not done.");
  const message = action && (await confirmed(action, typed, others));
  return message ? send(message) : false;
}

/** @param {import("../shared/actions.js").Message} message @returns {Promise<boolean>} */
export async function send(message) {
  if (socket.send(message)) return new Promise((settle) => waiting.push(settle));
  complain("Not connected. Try again in a moment.");
  return false;
}
