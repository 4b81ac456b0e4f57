// The owner's changes: renaming, merging and forgetting a player, and undoing any of those.

import { call } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { card, playerAddress } from "./parts.js";

/** @param {string} address */
function goTo(address) {
  history.replaceState(null, "", address); // the old name's page is gone, so Back must not find it
  dispatchEvent(new Event("names-changed"));
}

/** @type {(title: string, verb: string, body: Child[], act: () => Promise<string>) => void} */
function ask(title, verb, body, act) {
  const fault = el("p", { class: "error", role: "alert" });
  const yes = el("button", { class: "primary" }, verb);
  const no = el("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const form = el("form", { onsubmit: submit }, el("h2", {}, title), ...body, fault, el("div", { class: "buttons" }, no, yes));
  const dialog = el("dialog", { class: "question", "aria-label": title, onclose: closed }, form);

  function closed() {
    dialog.remove();
    if (fault.textContent) goTo(location.hash); // the refusal may mean that this page is out of date
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    yes.disabled = true;
    fault.textContent = "";
    await act().then(goTo, (error) => fault.replaceChildren(error.message));
    yes.disabled = false;
  }

  addEventListener("names-changed", () => dialog.close(), { once: true });
  addEventListener("hashchange", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {PlayerPage} player */
export function nameCard({ who: { name }, revision }) {
  const undoable = el("p", { class: "aside" }, "You can undo this under “Changes of name”, below the list of players.");
  const pastOnly = el("p", {}, "This changes the games so far. The next game goes under the name given at the table.");

  /** @type {(to: string, merge: boolean) => Promise<string>} */
  const send = async (to, merge) => playerAddress((await call("POST", "/api/history/rename", { name, to, merge, revision })).name);

  function rename() {
    const to = el("input", { value: name, required: true, maxlength: 60, autocomplete: "off" });
    ask(`Rename ${name}`, "Rename", [el("label", {}, "New name", to), pastOnly, undoable], () => send(to.value, false));
    to.select();
  }

  async function merge() {
    /** @type {PlayerLine[]} */
    const players = await call("GET", "/api/history/players").catch(() => []);
    const others = players.filter(({ who }) => who.name !== name).map(({ who }) => el("option", {}, who.name));
    const to = el("select", { required: true }, el("option", { value: "" }, "Choose a player"), others);
    ask(`Merge ${name}`, "Merge", [el("label", {}, "Give these games to", to), pastOnly, undoable], () => send(to.value, true));
  }

  const forget = () => ask(`Forget ${name}?`, "Forget", [
    el("p", {}, "Their record and the games that they played alone leave the history. In other people's games they become “Someone”."),
    el("p", {}, "Nothing is erased: the name and the words stay in the console's log, its backup and its exports."),
    undoable,
  ], () => call("POST", "/api/history/forget", { name, revision }).then(() => "#changes"));

  return card("This name", el("div", { class: "buttons" },
    el("button", { onclick: rename }, "Rename"),
    el("button", { onclick: merge }, "Merge"),
    el("button", { onclick: forget }, "Forget")));
}

/**
 * It is asked for only when opened, since it needs the PIN and names the forgotten.
 * @param {boolean} open
 */
export function changesCard(open) {
  const list = el("div");
  const fault = el("p", { class: "error", role: "alert" });

  async function load() {
    /** @type {ChangesPage} */
    const { changes, revision } = await call("GET", "/api/history/changes");
    const undo = (/** @type {string} */ id) => call("POST", "/api/history/undo", { id, revision })
      .then(() => goTo("#changes"), (error) => { complain(error); return load(); });
    // The second tap of a double tap would land on the next change's button.
    const lines = changes.map(({ id, line }) => el("li", {}, line,
      el("button", { "aria-label": `Undo: ${line}`, onclick: (/** @type {MouseEvent} */ tap) => tap.detail < 2 && undo(id) }, "Undo")));
    list.replaceChildren(lines.length ? el("ul", { class: "changes" }, lines) : el("p", { class: "aside" }, "None yet. Open a player to rename, merge or forget them."));
  }

  const complain = (/** @type {Error} */ error) => fault.replaceChildren(error.message);
  const details = el("details", { class: "card", open, ontoggle: () => details.open && load().catch(complain) },
    el("summary", {}, "Changes of name"), list, fault);
  return details;
}
