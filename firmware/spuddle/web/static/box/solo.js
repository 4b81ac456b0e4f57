// A game for one. The laptop plays it as a phone would, in a frame beside the board.

import { recall, remember } from "../play/memory.js";
import { actionOf, messageFor } from "../shared/actions.js";
import { byId } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { highlights } from "../shared/recap.js";
import { dailyRecord } from "../shared/today.js";
import { count } from "../shared/wording.js";

/** @param {Box} box */
export function makeSolo(box) {
  const frame = /** @type {HTMLIFrameElement} */ (byId("solo"));
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  /** @type {boolean | undefined} */ let wasSeated;
  let playing = false;

  /** @param {string} path */
  function open(path) {
    remember("solo", path && "on");
    [playing, frame.hidden] = [Boolean(path), !path];
    frame.contentWindow?.location.replace(path || "about:blank");
    if (path) frame.focus();
  }

  /** @param {BoxView} view */
  function draw({ table }) {
    byId("recap").hidden = !table.recap.length || table.paused;
    paint(byId("highlights"), table.recap, highlights);
    // The frame stays for as long as it has a seat, even if friends join it.
    const guest = recall("solo") && recall("token")?.split(".")[0];
    const seated = table.format === "party" && table.seats.some(({ id }) => id === guest);
    if (seated && !playing) open("/play"); // this page was reloaded
    if (!seated && wasSeated !== false) close();
    wasSeated = seated;
    frame.hidden = !playing || table.paused;
    byId("quit").hidden = !(table.alone || (playing && !seated));
  }

  function close() {
    open("");
    name.value = recall("name") ?? "";
    showStreak();
  }

  async function showStreak() {
    const record = await dailyRecord(name.value);
    const streak = record?.streak ? `Streak: ${count(record.streak, "day")}.` : "";
    byId("daily-note").textContent = record?.played ? `Played. ${streak}` : streak || "The same rolls for everyone.";
  }

  // After a click on the board, letters are still for the word and not for a pad.
  addEventListener("keydown", (event) => {
    if (frame.hidden) return;
    event.stopImmediatePropagation();
    if (/^[a-z]$/i.test(event.key) && !document.querySelector("dialog[open]")) frame.contentDocument?.getElementById("word")?.focus();
  }, true);
  byId("quit").addEventListener("click", async () => {
    if (!box.view.table.alone) close();
    box.redraw();
    const action = box.view.table.alone && actionOf("end-game");
    const message = action && (await messageFor(action));
    if (message) box.send(message);
  });
  addEventListener("storage", box.redraw); // the frame is given its token just after its seat
  name.addEventListener("input", () => remember("name", name.value));
  name.addEventListener("change", showStreak);
  for (const way of ["bot", "daily"]) byId(`play-${way}`).addEventListener("click", () => {
    if (box.view) open(`/play?solo=${way}`);
    box.redraw();
  });
  return { draw };
}
