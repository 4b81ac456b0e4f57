// Connects the big screen, and gives each view to the scene that shows it.

import { leagueBoard } from "../season/screen.js";
import { stayAwake } from "../shared/awake.js";
import { byId } from "../shared/dom.js";
import { wordmark } from "../shared/pieces.js";
import { askForRoomCode } from "../shared/room-code.js";
import { connect } from "../shared/socket.js";
import { speaker } from "../shared/speaker.js";
import { countDown } from "../shared/timer.js";
import { noticeBoard } from "../shared/toast.js";
import { board } from "./board.js";
import { podium } from "./podium.js";
import { reveal } from "./reveal.js";
import { ready, roll } from "./roll.js";
import { stage } from "./stage.js";
import { standings } from "./standings.js";
import { signUp } from "./welcome.js";

const SCENES = { "sign-up": signUp, ready, think: roll, knock: roll, reveal, standings, podium };
const POINTER_REST_MS = 4000;

const sound = speaker();
const announce = noticeBoard();
const league = leagueBoard(show);
let view, nextShot, pointerRest;

const socket = connect("/ws/screen", {
  ...sound.handlers,
  open: sound.prepare,
  pin: askForRoomCode,
  league: league.load,
  view(latest) {
    view = latest;
    byId("lost").hidden = true;
    show();
    if (view.table.on_board) announce(view.table, socket.now());
  },
  lost: () => (byId("lost").hidden = false),
});
const showTimer = countDown(byId("timer"), socket.now);

function show() {
  if (!view) return;
  clearTimeout(nextShot);
  const scene = league.scene(view) ?? (view.table.on_board ? board : SCENES[view.table.phase])(view, socket.now());
  showTimer(view.table.timer);
  stage(scene, view);
  if (scene.lasts) nextShot = setTimeout(show, scene.lasts * 1000);
}

function wakePointer() {
  document.body.classList.remove("resting");
  clearTimeout(pointerRest);
  pointerRest = setTimeout(() => document.body.classList.add("resting"), POINTER_REST_MS);
}

byId("wordmark").append(wordmark());
byId("fill").addEventListener("click", () => document.documentElement.requestFullscreen?.());
addEventListener("pointermove", wakePointer);
new ResizeObserver(() => requestAnimationFrame(show)).observe(document.querySelector("main")); // a notice takes room from it, too
document.fonts.ready.then(show);
stayAwake();
wakePointer();
