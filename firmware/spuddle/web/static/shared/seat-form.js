// Asks for a seat's name and aids.

import { keyOf } from "./actions.js";
import { el } from "./dom.js";

/** @param {Action} action @returns {Promise<Message | null>} null if it was cancelled */
export function changeSeat(action) {
  const { fields } = action;
  const name = el("input", { value: fields.name, dir: "auto", maxlength: 60, placeholder: "if you like", autocomplete: "off" });
  const [child, unhurried] = [fields.child, fields.unhurried].map((checked) => el("input", { type: "checkbox", checked }));
  const jokers = el("select", {}, [1, 2, 3, 4, 5, 6].map((number) => el("option", { selected: number === fields.jokers }, number)));
  const jokersRow = el("label", { hidden: !fields.child }, "Jokers", jokers);
  child.addEventListener("change", () => jokersRow.toggleAttribute("hidden", !child.checked));

  return new Promise((resolve) => {
    function finish() {
      const typed = { name: name.value, child: child.checked, jokers: Number(jokers.value), unhurried: unhurried.checked };
      resolve(dialog.returnValue ? { type: action.type, seat: fields.seat, ...typed } : null);
      dialog.remove();
    }
    const dialog = el("dialog", { class: "seat-form", "aria-label": action.label, "data-action": keyOf(action), onclose: finish },
      el("form", { method: "dialog" },
        el("h2", {}, el("bdi", {}, action.label)),
        el("label", {}, "Name", name),
        el("label", {}, child, el("span", {}, "A child's seat", el("small", {}, "More jokers, any length, no hurry, and leading the knock"))),
        jokersRow,
        el("label", {}, unhurried, el("span", {}, "More time", el("small", {}, "The knock waits for this seat"))),
        el("button", { class: "primary", value: "done" }, "Done"),
        el("button", { value: "" }, "Cancel")));
    document.body.append(dialog);
    dialog.showModal();
  });
}
