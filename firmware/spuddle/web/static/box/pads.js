// The six pads: keys under a hood, and on the hood how that seat stands.

import { byId, el, SYMBOLS } from "../shared/dom.js";
import { padKey } from "./fingers.js";
import { atPad, COLOURS, declaring, KEYS, titled } from "./seats.js";

export function makePads(box, fingers, keyboard) {
  const pads = Object.fromEntries(COLOURS.map((colour) => [colour, build(colour, fingers)]));
  let chosen = {};

  // With only bots to peek, a pad may show what was pressed.
  const alone = () => box.view.table.seats.filter((seat) => !seat.bot).length === 1;

  function moved({ pad, key }, down) {
    const secret = declaring(box.view.table) && !alone();
    pads[pad]?.keys[key].classList.toggle("down", down && !secret);
  }

  function tapped({ pad, key }) {
    const { table } = box.view;
    const seat = table.seats.find((each) => each.colour === pad && atPad(each));
    if (!seat || !declaring(table) || ["paused", "lead"].includes(table.prompt.ask)) return;
    if (key === "NO") chosen = { key };
    else if (key !== "JOKER") chosen = { ...chosen, key };
    else chosen = { key: chosen.key === "NO" ? undefined : chosen.key, joker: seat.jokers_left > 0 };
    box.redraw();
  }

  function draw({ table, wanted_keys: wantedKeys }) {
    if (!declaring(table) || !alone()) chosen = {};
    for (const [colour, pad] of Object.entries(pads)) {
      const seat = table.seats.find((each) => each.colour === colour);
      drawHood(pad, colour, seat, table);
      const typed = keyboard.keysOf(colour);
      const wanted = (wantedKeys[colour] ?? []).filter((key) => key === "NO" || !box.guardLeft());
      const lit = seat && atPad(seat) ? [chosen.key, chosen.joker && "JOKER"] : [];
      KEYS.forEach((key, index) => {
        const button = pad.keys[key];
        button.classList.toggle("wanted", wanted.includes(key));
        button.classList.toggle("chosen", lit.includes(key));
        button.lastChild.textContent = typed && (keyboard.shared || typed[index] !== key) ? typed[index] : "";
      });
    }
  }

  byId("pads").append(...Object.values(pads).flatMap((pad) => [pad.cable, pad.root]));
  fingers.listen({ moved, tapped });
  return { draw };
}

function build(colour, fingers) {
  const keys = Object.fromEntries(KEYS.map((key) => {
    const button = el("button", { class: "key", "data-key": key, "aria-label": `${titled(colour)} ${key}`, tabindex: -1 }, key, el("kbd"));
    return [key, fingers.attach(button, () => padKey(colour, key))];
  }));
  const [name, jokers, status, length, word] = ["name", "jokers", "status", "length", "word"].map((part) => el("span", { class: part }));
  const style = { "--colour": `var(--${colour})`, "--place": COLOURS.indexOf(colour) };
  const root = el("div", { id: `pad-${colour}`, class: "pad", role: "group", "aria-label": `${titled(colour)} pad`, style },
    el("div", { class: "hood" }, el("span", { class: "symbol", "aria-hidden": "true" }, SYMBOLS[colour]), name, jokers, status, length),
    el("div", { class: "keys" }, KEYS.map((key) => keys[key]), word));
  jokers.setAttribute("role", "img");
  return { root, cable: el("i", { class: "cable", style }), keys, name, jokers, status, length, word };
}

function drawHood(pad, colour, seat, table) {
  const unplugged = table.unplugged.includes(colour);
  const { shown, jokers_left: jokers = 0 } = seat ?? {};
  pad.root.dataset.seat = !seat ? "empty" : atPad(seat) ? "pad" : "elsewhere";
  pad.root.classList.toggle("addressed", table.prompt.colours.includes(colour));
  pad.root.classList.toggle("unplugged", unplugged);
  pad.cable.classList.toggle("unplugged", unplugged);
  pad.name.textContent = seat?.name ?? titled(colour);
  pad.status.textContent = unplugged && !shown ? "Unplugged" : standing(colour, seat, table);
  pad.jokers.textContent = jokers > 1 ? `J×${jokers}` : "J";
  pad.jokers.setAttribute("aria-label", `Jokers: ${jokers}`);
  pad.jokers.hidden = !jokers || Boolean(shown?.length);
  pad.length.textContent = shown?.length ? `${shown.length > 7 ? "8+" : shown.length}${"J".repeat(shown.jokers)}` : "";
  pad.length.classList.toggle("lost", Boolean(shown?.outcome && !shown.piece));
  // A pad player's keys must stay clear: NO can still take a match back.
  const word = seat && !atPad(seat) ? (shown?.word ?? "").toUpperCase() : "";
  if (pad.word.textContent === word) return;
  pad.word.style.setProperty("--letters", Math.max(5, word.length));
  pad.word.replaceChildren(...[...word].map((letter) => el("span", { class: "die" }, letter)));
}

function standing(colour, seat, table) {
  const owner = table.seats.find((each) => each.slices.includes(colour));
  return seat?.status ?? (owner ? `${owner.name}'s slice` : table.phase === "lobby" ? "Free seat" : "Empty");
}
