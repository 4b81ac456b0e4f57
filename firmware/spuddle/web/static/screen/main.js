// Connects the big screen, and gives each view to the scene that shows it.

import { leagueScene, loadLeague } from "../season/screen.js";
import { askForPin, CodeForm, enterRoom } from "../shared/api.js";
import { announce, openDialog } from "../shared/dialog.js";
import { h, html, redraw, show, stayAwake } from "../shared/page.js";
import { connect, now } from "../shared/socket.js";
import { speaker } from "../shared/speaker.js";
import { board } from "./board.js";
import { reveal } from "./reveal.js";
import { ready, roll } from "./roll.js";
import { Stage } from "./stage.js";
import { podium, standings } from "./standings.js";
import { signUp, slide } from "./welcome.js";

const POINTER_REST_MS = 4000;
const sound = speaker();
/** @type {ScreenView | undefined} */
let view;
let lost = false;
let pointerRest = 0;

connect("/ws/screen", {
  ...sound.handlers,
  open: sound.prepare,
  pin: askForRoomCode,
  league: loadLeague,
  view(/** @type {ScreenView} */ latest) {
    if (!view || (latest.party?.stage === "join" && view.party?.stage !== "join")) loadLeague();
    view = latest;
    lost = false;
    redraw();
    if (view.party) announce(view.party.notices, now());
  },
  lost() {
    lost = true;
    redraw();
  },
});

function askForRoomCode() {
  return openDialog({ label: "Enter the room code", required: true }, (close) => h(CodeForm, {
    label: "Room code",
    take: (code) => enterRoom(code).then(close),
    children: html`
      <small>The host’s page shows it.</small>
      <button type="button" onClick=${() => askForPin({ screen: true }).then(close)}>Use the PIN instead</button>`,
  }));
}

/** @param {ScreenView} view @returns {import("./stage.js").Scene} */
function sceneOf(view) {
  const { party, night, line } = view;
  if (view.slide) return slide(view);
  if (party) return board(party, view);
  switch (night?.stage) {
    case "sign-up": return signUp(night, view);
    case "ready": return ready(night, view);
    case "answer": case "knock": return roll(night, line);
    case "reveal": return reveal(night, line);
    case "standings": return standings(night);
    default: return podium(night?.standings ?? []);
  }
}

function wakePointer() {
  document.body.classList.remove("resting");
  clearTimeout(pointerRest);
  pointerRest = setTimeout(() => document.body.classList.add("resting"), POINTER_REST_MS);
}

show(() => html`
  ${lost && html`<p class="lost" role="status">Reconnecting to the console…</p>`}
  ${h(Stage, { view, scene: view ? leagueScene(view) ?? sceneOf(view) : { name: "", title: "Connecting…" } })}`);
addEventListener("pointermove", wakePointer);
// The scene's own element is watched, and not the window, since a notice takes room from it too.
new ResizeObserver(() => requestAnimationFrame(redraw)).observe(document.getElementsByTagName("main")[0]);
document.fonts.ready.then(redraw);
stayAwake();
wakePointer();
