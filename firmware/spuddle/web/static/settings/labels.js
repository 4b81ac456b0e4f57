// The settings page's own wording. Each setting's label and group come from the console.

import { titled } from "../shared/wording.js";

/** In place of descriptions that speak of the settings file's syntax. */
export const HELP = {
  dice_faces: "Or type your own set: one die on a line, with ? for a blank face.",
  tray: "Left, top, right and bottom, from 0 to 1. The Camera page finds it for you.",
};

export const EXAMPLES = {
  added_words: "spuddle, mardy",
  banned_words: "qi, za",
  dice_faces: "A A E E G N\nH I M N U Qu",
};

export const CHOICES = {
  "": "Any", uk: "UK", us: "US", "q-less": "Q-Less", "first-game": "In the first game",
  party: "Classic", laying: "Lay your words",
};

export const spoken = (name) => titled(name).replace(/[-_]/g, " ");
