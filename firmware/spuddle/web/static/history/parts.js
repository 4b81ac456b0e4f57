// What the history's pages are built from.

import { recall } from "../play/memory.js";
import { call } from "../shared/api.js";
import { el, SYMBOLS } from "../shared/dom.js";
import { die, tinted } from "../shared/pieces.js";

/** A phone's token gets it the games that it played, with no PIN. @param {string} path */
export const getGames = (path) => call("GET", `/api/history/games${path}`, undefined, { Authorization: `Bearer ${recall("token") ?? ""}` });

/** @param {Child[]} text */
export const heading = (...text) => el("h1", { tabindex: -1 }, ...text);

/** @type {(title: string, ...body: Child[]) => HTMLElement} */
export const card = (title, ...body) => el("section", { class: "card" }, el("h2", {}, title), ...body);

/**
 * A card that is filled when its answer comes, so that a long history holds up nothing else.
 * @param {string} title
 * @param {() => Promise<HTMLElement | false>} make
 */
export function later(title, make) {
  const note = el("p", { class: "aside" }, "Adding it all up…");
  const waiting = card(title, note);
  make().then((made) => waiting.replaceWith(made || ""), (fault) => note.replaceChildren(fault.message));
  return waiting;
}

/** @param {string} name */
export const playerAddress = (name) => `#${new URLSearchParams({ player: name })}`;

/** @param {number} number */
export const gameAddress = (number) => `#game=${number}`;

/** @param {{ name: string, colour: Colour }} who */
export const seatName = ({ name, colour }) => el("span", { class: "seat-name", style: tinted(colour) },
  el("span", { class: "symbol", "aria-hidden": "true" }, SYMBOLS[colour]), el("bdi", {}, name));

/** @type {(who: Who, shown?: HTMLElement) => HTMLElement} */
export const linked = (who, shown = el("bdi", {}, who.name)) =>
  (who.has_record ? el("a", { href: playerAddress(who.name) }, shown) : shown);

/** @param {string} word */
export const spelt = (word) => el("span", { class: "spelt", role: "img", "aria-label": word.toLowerCase() }, [...word.toUpperCase()].map(die));

/** @param {[Child, string][]} pairs each a figure, and what it counts */
export const figures = (pairs) => el("dl", { class: "figures" },
  pairs.map(([figure, what]) => el("div", {}, el("dt", {}, what), el("dd", {}, figure))));
