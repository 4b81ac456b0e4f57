// A game for one. The laptop plays it as a phone would, in a frame beside the board.

import { recall, remember } from "../play/memory.js";
import { byId } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { highlights } from "../shared/recap.js";
import { dailyRecord } from "../shared/today.js";
import { count } from "../shared/wording.js";

/** @param {Box} box */
export function makeSolo(box) {
  const frame = /** @type {HTMLIFrameElement} */ (byId("solo"));
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  /** @type {boolean | undefined} */ let wasAlone;

  /** @param {string} path */
  function open(path) {
    remember("solo", path && "on");
    frame.hidden = !path;
    frame.contentWindow?.location.replace(path || "about:blank");
    if (path) frame.focus();
  }

  /** @param {BoxView} view */
  function draw({ table }) {
    byId("recap").hidden = !table.recap.length || table.paused;
    paint(byId("highlights"), table.recap, highlights);
    if (table.alone === wasAlone) return;
    wasAlone = table.alone;
    if (!table.alone) {
      open("");
      name.value = recall("name") ?? "";
      showStreak();
    } else if (frame.hidden && recall("solo")) open("/play"); // this page was reloaded
  }

  async function showStreak() {
    const record = await dailyRecord(name.value);
    const streak = record?.streak ? `Streak: ${count(record.streak, "day")}.` : "";
    byId("daily-note").textContent = record?.played ? `Played. ${streak}` : streak || "The same rolls for everyone.";
  }

  name.addEventListener("input", () => remember("name", name.value));
  name.addEventListener("change", showStreak);
  for (const way of ["bot", "daily"]) byId(`play-${way}`).addEventListener("click", () => box.view && open(`/play?solo=${way}`));
  return { draw };
}
