// Go, the hands that roll and nudge, and what this page may do besides. What the line asks for glows.

import { actionOf, messageFor } from "../shared/actions.js";
import { byId, el } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { changeSeat } from "../shared/seat-form.js";
import { GO } from "./fingers.js";

/** @param {Box} box @param {Fingers} fingers @param {Keyboard} keyboard */
export function makeButtons(box, fingers, keyboard) {
  const [go, roll, nudge, pause, end] = /** @type {HTMLButtonElement[]} */ (["go", "roll", "nudge", "pause", "end"].map(byId));
  let guardTimer = 0;

  /** @param {Action | undefined} action */
  async function take(action) {
    const message = action && (await (action.type === "seat" ? changeSeat : messageFor)(action));
    if (message) box.send(message);
  }

  /** @param {BoxView} view */
  function draw({ table, actions, may_throw: mayThrow, wants_throw: wantsThrow, wants_go: wantsGo }) {
    const guard = box.guardLeft();
    clearTimeout(guardTimer);
    if (guard > 0) guardTimer = setTimeout(box.redraw, 1000 * guard + 20);
    go.classList.toggle("guarded", guard > 0);
    go.classList.toggle("wanted", !guard && wantsGo);

    end.hidden = !(actionOf("end-game") && (table.paused || table.phase === "over"));
    end.textContent = actionOf("end-game")?.label ?? "";
    nudge.hidden = table.prompt.ask !== "nudge" || box.source === "webcam";
    const seats = actions.filter(({ type }) => type === "seat" && table.phase === "lobby" && !table.paused);
    byId("change-seats").hidden = !seats.length;
    paint(byId("change-seats"), seats, (some) => some.map((action) => el("button", { onclick: () => take(action) }, action.label)));
    roll.hidden = !end.hidden || seats.length > 0;
    roll.disabled = box.source === "webcam" || !mayThrow;
    roll.classList.toggle("wanted", !roll.disabled && wantsThrow);
    byId("roll-key").textContent = nudge.hidden ? keyboard.rollKey() : "";
    byId("nudge-key").textContent = keyboard.rollKey();
    pause.textContent = table.paused ? "Resume" : table.phase === "lobby" ? "Menu" : "Pause";
    pause.disabled = !(table.paused || actionOf("pause"));
    paint(byId("seat-buttons"), actions.filter(({ type }) => type === "free"), (some) => some.map((action) => el("button", { onclick: () => take(action) }, action.label)));
  }

  fingers.attach(go, () => GO);
  fingers.listen({ moved: (control, down) => control === GO && go.classList.toggle("down", down) });
  roll.onclick = () => box.send({ type: "throw" });
  nudge.onclick = () => box.send({ type: "nudge" });
  end.onclick = () => take(actionOf("end-game"));
  pause.onclick = ({ detail }) => detail > 1 || take(actionOf(box.view.table.paused ? "next" : "pause"));
  keyboard.onRoll = () => (nudge.hidden ? roll : nudge).click();
  return { draw };
}
