// Tells a screen reader what others see at a glance: each new roll, and what came of each word.

import { byId } from "../shared/dom.js";
import { paint } from "../shared/paint.js";

/** @param {BoxView} view */
export function narrate({ table: { phase, title, tray, seats } }) {
  const faces = tray.dice.map(({ face }) => (face === "?" ? "wild" : face)).sort();
  const verdicts = seats.filter(({ shown }) => shown?.outcome).map(({ name, status }) => `${name}: ${status}.`);
  const thinking = (phase === "think" || phase === "knock") && faces.length > 0;
  paint(byId("heard"), thinking ? `${title}. The dice are ${faces.join(", ")}.` : verdicts.join(" "), String);
}
