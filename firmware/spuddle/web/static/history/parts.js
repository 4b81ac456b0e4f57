// What the history's pages are built from.

import { recall } from "../play/memory.js";
import { call } from "../shared/api.js";
import { html } from "../shared/page.js";
import { SYMBOLS, tinted } from "../shared/pieces.js";

/**
 * With no PIN, a phone's token gets it the games that it played, and the answer says `only_own`.
 * @param {string} path
 */
export const getGames = (path) =>
  call("GET", `/api/history/games${path}`, undefined, { Authorization: `Bearer ${recall("token") ?? ""}` });

/** @param {Who} who */
export const playerAddress = ({ player }) => `#player=${player}`;

/** @param {number} number */
export const gameAddress = (number) => `#game=${number}`;

/** @param {{name: string, colour: Colour}} who */
export const seatName = ({ name, colour }) => html`
  <span class="seat-name" style=${tinted(colour)}>
    <span class="symbol" aria-hidden="true">${SYMBOLS[colour]}</span><bdi>${name}</bdi>
  </span>`;

/** @param {Who} who */
export const linked = (who, shown = html`<bdi>${who.name}</bdi>`) =>
  (who.player ? html`<a href=${playerAddress(who)}>${shown}</a>` : shown);

/** @param {Record<string, number | string>} named holds each figure under what it counts */
export const figures = (named) => html`
  <dl class="figures">
    ${Object.entries(named).map(([what, figure]) => html`<div><dt>${what}</dt><dd>${figure}</dd></div>`)}
  </dl>`;
