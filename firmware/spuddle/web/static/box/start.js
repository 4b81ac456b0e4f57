// The ways to play that an empty lobby offers. Each works the pads as a finger would.

import { byId, el, SYMBOLS } from "../shared/dom.js";
import { GO, padKey } from "./fingers.js";
import { ROWS } from "./keyboard.js";
import { atPad, COLOURS, KEYS, titled } from "./seats.js";

export function makeStart(box, fingers, keyboard) {
  let phones = false;
  let startWhenSeated = false;

  function draw({ table, join, wants_row: wantsRow }) {
    const lobby = table.phase === "lobby" && !table.paused && !wantsRow;
    const way = phones ? "phones" : keyboard.shared ? "rows" : table.seats.length ? null : "ways";
    byId("start").hidden = !(lobby && way);
    for (const id of ["ways", "rows", "phones"]) byId(id).hidden = id !== way;
    byId("back").hidden = way === "ways";
    byId("join-link").href = byId("join-link").textContent = join;
    byId("loopback").hidden = !/^(127\.|localhost)/.test(new URL(join).hostname);
    if (startWhenSeated && table.prompt.ask === "start") {
      startWhenSeated = false;
      fingers.tap(GO);
    }
  }

  byId("play-pad").onclick = () => {
    const pad = COLOURS.find((colour) => !box.view.table.unplugged.includes(colour));
    startWhenSeated = Boolean(pad);
    if (pad) fingers.tap(padKey(pad, "2"));
  };
  byId("play-rows").onclick = () => {
    keyboard.share(true);
    for (const colour of Object.keys(ROWS).slice(0, 2)) fingers.tap(padKey(colour, "2"));
  };
  byId("play-phones").onclick = () => {
    phones = true;
    byId("join-code").src = "/join.svg";
    box.redraw();
  };
  byId("back").onclick = () => {
    if (!phones) box.view.table.seats.filter(atPad).forEach((seat) => fingers.tap(padKey(seat.colour, "NO")));
    phones = false;
    keyboard.share(false);
  };

  byId("row-legend").append(
    el("tr", {}, el("td"), KEYS.map((key) => el("th", { scope: "col" }, key))),
    ...Object.entries(ROWS).map(([colour, keys]) => el("tr", { style: { "--colour": `var(--${colour})` } },
      el("th", { scope: "row" }, `${SYMBOLS[colour]} ${titled(colour)}`),
      [...keys].map((key) => el("td", {}, el("kbd", {}, key))))));
  return { draw };
}
