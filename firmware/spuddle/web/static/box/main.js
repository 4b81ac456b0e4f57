// The simulated box: joins the socket to the parts of the page.

import { listActions } from "../shared/actions.js";
import { askForPin } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { connect } from "../shared/socket.js";
import { speaker } from "../shared/speaker.js";
import { makeButtons } from "./buttons.js";
import { makeClock } from "./clock.js";
import { printDiffuser } from "./diffuser.js";
import { makeDrawer } from "./drawer.js";
import { makeFingers } from "./fingers.js";
import { makeGuide } from "./guide.js";
import { makeKeyboard } from "./keyboard.js";
import { makeLights } from "./lights.js";
import { makeMenu } from "./menu.js";
import { narrate } from "./narration.js";
import { makePads } from "./pads.js";
import { makeSolo } from "./solo.js";
import { makeStart } from "./start.js";
import { makeTray } from "./tray.js";

const sound = speaker();
let lights;

/** What the parts share. `source` is where rolls come from: simulated, photos or webcam. */
const box = {
  view: null,
  source: "simulated",
  send: (message) => socket.send(message),
  now: () => socket.now(),
  guardLeft: () => Math.max(0, box.view.table.guarded_until - box.now()),
  redraw: () => box.view && parts.forEach((part) => part.draw(box.view)),
};

const guide = makeGuide(box);
const fingers = makeFingers(box, guide);
const keyboard = makeKeyboard(box, fingers);
const tray = makeTray(box, guide);
const parts = [
  guide,
  tray,
  makeClock(box),
  makePads(box, fingers, keyboard),
  makeButtons(box, fingers, keyboard),
  makeStart(box, fingers, keyboard),
  makeMenu(fingers, keyboard),
  makeDrawer(box),
  makeSolo(box),
  { draw: narrate },
];

const socket = connect("/ws/box", {
  ...sound.handlers,
  pin: askForPin,
  box(layout) {
    box.source = layout.tray;
    lights = makeLights(byId("lights"), byId("bloom"), layout);
    sound.prepare();
    box.redraw();
  },
  view(view) {
    box.view = view;
    listActions(view.actions);
    document.body.dataset.ask = view.table.prompt.ask;
    box.redraw();
  },
  binary: (tag, bytes) => (tag === "R" ? lights?.show(bytes) : tray.showPicture(bytes)),
  refused: ({ error }) => guide.tell(error),
  lost() {
    document.body.dataset.ask = "lost";
    guide.lost();
  },
});

function mute(muted) {
  sound.muted = muted;
  byId("mute").setAttribute("aria-pressed", muted);
  localStorage.setItem("spuddle-muted", muted);
}

printDiffuser(byId("print"));
mute(localStorage.getItem("spuddle-muted") === "true");
byId("mute").onclick = () => mute(!sound.muted);
byId("show-rules").onclick = () => byId("rules").showModal();
