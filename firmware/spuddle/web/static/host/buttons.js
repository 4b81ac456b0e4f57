// Sends the host's actions, and draws those that have no place of their own on the page.

import { actionOf, messageFor } from "../shared/actions.js";
import { byId, el } from "../shared/dom.js";
import { paint, write } from "../shared/paint.js";
import { photographRoll } from "../shared/photo-roll.js";
import { command } from "./console.js";

const PLACED = ["next", "open", "close", "correct", "enter", "heat", "show-dice"];
const DECIDERS = ["final", "sudden-death"];

/** Gives whether it was done. @param {Action | undefined} action @param {object} [typed] @param {Action[]} [others] */
export async function take(action, typed, others) {
  const message = action && (await (action.type === "photo" ? photographRoll(action) : messageFor(action, typed, others)));
  return Boolean(message && (await command(message.type, message)));
}

/** @param {HostView} view */
export function showButtons({ actions }) {
  const loose = actions.filter(({ type }) => !PLACED.includes(type));
  const deciders = loose.filter(({ type }) => DECIDERS.includes(type));
  const draw = (/** @type {Action[]} */ some) => some.map((action) => el("button", { onclick: () => take(action) }, action.label));
  byId("deciders").hidden = !(deciders.length || actionOf("heat"));
  byId("another").hidden = !actionOf("heat");
  write(byId("call-heat"), actionOf("heat")?.label ?? null);
  write(byId("show-dice"), actionOf("show-dice")?.label ?? null);
  paint(byId("choices"), deciders, draw);
  paint(byId("tools"), loose.filter((action) => !deciders.includes(action)), draw);
}

byId("show-dice").addEventListener("click", (click) => click.detail > 1 || take(actionOf("show-dice")));
byId("another").addEventListener("submit", (event) => {
  event.preventDefault();
  take(actionOf("heat"), { rolls: /** @type {HTMLInputElement} */ (byId("more-rolls")).valueAsNumber });
});
