// What the parts of the simulator's page share.

/** @typedef {import("../shared/actions.js").Message} Message */

export const box = {
  /** Nothing that reads the view is drawn, and no key is pressed, before the first one. */
  view: /** @type {BoxView} */ (/** @type {unknown} */ (undefined)),
  /** Rolls come from one of "simulated", "photos" and "webcam". */
  source: "simulated",
  lost: false,
  /** @type {(message: Message) => unknown} */
  send: () => false,
  /** @type {(message: Message) => Promise<boolean>} */
  ask: async () => false,
  now: () => 0,
  /** The seconds for which the box still ignores Go and the numbers. */
  guardLeft: () => Math.max(0, box.view.table.guarded_until - box.now()),
};
