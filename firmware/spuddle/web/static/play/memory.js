// What the phone keeps across a reload. With storage blocked, it lasts as long as the page.

import { rehearsing } from "../shared/api.js";

// A rehearsal must not replace the token of a real team or player.
const PREFIX = rehearsing ? "spuddle.1.rehearsal." : "spuddle.1.";
const kept = new Map();

export function remember(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // `kept` has it.
  }
}

export function recall(name) {
  try {
    return kept.has(name) ? kept.get(name) : JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}
