// Where the game has got to: the heading, the timer and the dice.

import { actionOf } from "../shared/actions.js";
import { byId, el, faceText } from "../shared/dom.js";
import { pickFace } from "../shared/face-picker.js";
import { paint, write } from "../shared/paint.js";
import { countDown } from "../shared/timer.js";
import { shortAddress } from "../shared/wording.js";
import { take } from "./buttons.js";
import { now } from "./console.js";

const showTimer = countDown(byId("timer"), now);

/** @param {HostView} view */
export function showRound({ screen: { table, rules }, line, progress, seconds_to_go: toGo, join, room_code: code }) {
  const ends = toGo !== null && new Date(Date.now() + toGo * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const correct = actionOf("correct");
  write(byId("title"), table.title || "Spuddle host");
  write(byId("progress"), [progress, ends && `ends about ${ends}`, code && `room code ${code}`].filter(Boolean).join(" · "));
  write(byId("line"), table.phase === "sign-up" ? `${line} ${shortAddress(join)}` : line);
  const beforeTheFirstRoll = table.format === "heat" && table.phase === "ready" && !table.rounds;
  paint(byId("rules"), beforeTheFirstRoll ? rules : null, (sentences) => sentences.map((rule) => el("li", {}, rule)));
  showTimer(table.timer);
  paint(byId("dice"), correct && { correct, dice: table.tray.dice }, dice);
  byId("now").hidden = !(line || correct || byId("tools").children.length);
}

/** @param {{correct: Action, dice: Die[]}} roll */
function dice({ correct, dice }) {
  /** @param {number | null} index @param {Die} [die] */
  async function pick(index, die) {
    const face = await pickFace({ ...die, removable: index !== null });
    if (face !== undefined) take(correct, { index, face });
  }
  return [
    ...dice.map((die, index) => el("button", { class: die.sure ? "die" : "die doubtful", onclick: () => pick(index, die) }, faceText(die.face))),
    el("button", { "aria-label": correct.label, onclick: () => pick(null) }, "+"),
  ];
}
