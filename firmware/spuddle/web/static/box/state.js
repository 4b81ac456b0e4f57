// What the parts of the simulator's page share: the box, a way to take its actions, and who plays on a pad.

import { confirmed } from "../shared/actions.js";
import { changeSeat } from "../shared/home.js";
import { SPACES } from "../shared/pieces.js";
import { now } from "../shared/socket.js";

/** @typedef {import("../shared/actions.js").Message} Message */

export const box = {
  /** Nothing that reads the view is drawn, and no key is pressed, before the first one. */
  view: /** @type {BoxView} */ (/** @type {unknown} */ (undefined)),
  /** Rolls come from one of "simulated", "photos" and "webcam". */
  source: "simulated",
  lost: false,
  /** Whether "Friends on phones" has been chosen on this page. */
  onPhones: false,
  /** @type {(message: Message) => unknown} */
  send: () => false,
  /** @type {(message: Message) => Promise<boolean>} */
  ask: async () => false,
  /** The seconds for which the box still ignores Go and the numbers. */
  guardLeft: () => Math.max(0, box.view.table.guarded_until - now()),
};

/** @param {Action | undefined} action */
export async function take(action) {
  if (action?.type === "seat") return changeSeat(action, box.ask);
  const message = action && (await confirmed(action));
  if (message) box.send(message);
}

export const NUMBERS = SPACES.map(String);
export const KEYS = [...NUMBERS, "JOKER", "NO"];

/** @param {SeatView} seat */
export const atPad = (seat) => !seat.bot && !seat.phone;

/** @param {TableView} table */
export const declaring = ({ stage }) => stage === "think" || stage === "knock";

/** Whether nobody has a pad in the game that is on, or that phones are joining. @param {TableView} table */
export const isTyped = ({ stage, seats }) => (stage === "join" ? box.onPhones : seats.length > 0) && !seats.some(atPad);
