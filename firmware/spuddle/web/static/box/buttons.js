// Go, the hands that roll and nudge, and what this page may do besides. What the line asks for glows.

import { actionButtons, actionOf } from "../shared/actions.js";
import { classes, html, redraw, useWake } from "../shared/page.js";
import { GO, isDown, pressable } from "./fingers.js";
import { tell } from "./guide.js";
import { rollKey } from "./keyboard.js";
import { backToTheMenu } from "./start.js";
import { box, take } from "./state.js";

const mayThrow = () => box.view.may_throw && box.source !== "webcam";
const mayNudge = () => box.view.table.prompt.ask === "nudge" && box.source !== "webcam";

export function rollOrNudge() {
  if (mayNudge() || mayThrow()) box.send({ type: mayNudge() ? "nudge" : "throw" });
  else if (box.source !== "webcam") tell("No dice were thrown, since the box is not waiting for a roll.");
}

/** @param {{view: BoxView}} props */
export function Buttons({ view: { table, actions, wants_throw: wantsThrow, wants_go: wantsGo } }) {
  const guard = box.guardLeft();
  useWake(guard, redraw);
  const end = (table.paused || table.stage === "over") && actionOf("end-game");
  const inAGame = !["join", "over"].includes(table.stage);
  const seats = actions.filter(({ type }) => type === "seat" && table.stage === "join" && !table.paused);
  return html`
    <div class="controls">
      ${(mayThrow() || !(end || seats.length)) && html`
        <button id="roll" class=${classes("throw", mayThrow() && wantsThrow && "wanted")} disabled=${!mayThrow()}
          onClick=${() => box.send({ type: "throw" })}>Roll <kbd>${!mayNudge() && rollKey()}</kbd></button>`}
      ${mayNudge() && html`
        <button id="nudge" class="throw wanted" onClick=${rollOrNudge}>Nudge <kbd>${rollKey()}</kbd></button>`}
      ${seats.length > 0 && html`<div id="change-seats">${actionButtons(seats, take)}</div>`}
      ${end && html`<button id="end" onClick=${inAGame ? () => take(end) : backToTheMenu}>${end.label}</button>`}
      <button id="go" class=${classes(guard > 0 ? "guarded" : wantsGo && "wanted", isDown(GO) && "down")}
        ...${pressable(GO)}>
        Go <kbd>Space</kbd>
      </button>
    </div>`;
}
