// The six slices, the keys of a pad, and who plays on one.

import { SPACES, SYMBOLS } from "../shared/pieces.js";

export const COLOURS = /** @type {Colour[]} */ (Object.keys(SYMBOLS));
export const NUMBERS = SPACES.map(String);
export const KEYS = [...NUMBERS, "JOKER", "NO"];

/** @param {string} word */
export const titled = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {SeatView} seat */
export const atPad = (seat) => !seat.bot && !seat.phone;

/** @param {TableView} table */
export const declaring = ({ stage }) => stage === "think" || stage === "knock";

/** Whether a game is on in which nobody has a pad. @param {TableView} table */
export const isTyped = ({ stage, seats }) => stage !== "join" && seats.length > 0 && !seats.some(atPad);
