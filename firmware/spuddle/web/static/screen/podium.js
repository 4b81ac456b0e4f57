// The top three places, with the winner in the middle.

import { byId, el } from "../shared/dom.js";
import { paint } from "../shared/paint.js";

const MOST_NAMED = 3;
const LONG_NAME = 24;

/** @param {ScreenView} view @returns {Scene} */
export function podium({ standings }) {
  const steps = [1, 2, 3].map((place) => standings.filter((row) => row.place === place)).filter((rows) => rows.length);
  paint(byId("podium"), steps, () => steps.map(step));
  const rest = standings.filter(({ place }) => place > 3);
  // A shared place is named whole, or not at all.
  const next = rest.filter(({ place }) => place < (rest[MOST_NAMED]?.place ?? Infinity));
  return { name: "podium", title: "Tonight’s winners", parts: ["podium"], caption: next.map(({ rank, name }) => [rank, name]) };
}

/** @param {StandingView[]} rows */
function step(rows) {
  const [{ place, summary, name }] = rows;
  return el("div", { class: `step place-${place}` },
    el("h2", { class: (rows.length > 1 || name.length > LONG_NAME) && "crowded" },
      rows.slice(0, MOST_NAMED).map((row) => el("bdi", {}, row.name)),
      rows.length > MOST_NAMED && el("small", {}, `and ${rows.length - MOST_NAMED} more`)),
    el("p", {}, el("b", {}, place), summary));
}
