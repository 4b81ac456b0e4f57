// Before play: the codes to scan, who has arrived, and the rules.

import { askForPin } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { paint, paintEach } from "../shared/paint.js";
import { nameTag, tinted } from "../shared/pieces.js";
import { count, shortAddress } from "../shared/wording.js";

const NEWEST = 48; // any more would be too small to read
const LONG = 24; // letters, in an address, a Wi-Fi name or its password
let drawings = 0; // a new query makes the browser fetch the codes again

/** @param {ScreenView} view @returns {Scene} */
export function signUp(view) {
  const { teams } = view;
  welcome(view, teams.length ? `${count(teams.length, "team")} in` : "Who will be first?", teams);
  return { name: "sign-up", title: "One phone a team", parts: ["welcome"] };
}

/** @param {ScreenView} view @param {string} heading @param {{name: string, colour?: Colour}[]} arrivals */
export function welcome({ join, room_code, wifi, wifi_withheld, rules }, heading, arrivals) {
  paint(byId("invitation"), { join, room_code, wifi, wifi_withheld }, invitation);
  paint(byId("rules"), rules, () => rules.map((rule) => el("li", {}, rule)));
  byId("arrived").textContent = heading;
  const newest = arrivals.slice(-NEWEST).map(({ name, colour }) => ({ name, colour }));
  paintEach(byId("arrivals"), newest, ({ name, colour }) => el("li", { class: "chip", style: colour ? tinted(colour) : {} }, nameTag(name)));
}

/** @param {Pick<ScreenView, "join" | "room_code" | "wifi" | "wifi_withheld">} ways */
function invitation({ join, room_code: code, wifi, wifi_withheld: withheld }) {
  drawings += 1;
  const play = [fact("", shortAddress(join)), code && fact("Room code", code)];
  if (!wifi) return step("Scan to play", "/join.svg", [...play, withheld && el("button", { id: "let-in", onclick: letIn }, "Show the Wi-Fi")]);
  return [
    step("1. Join the Wi-Fi", "/wifi.svg", [fact("", wifi.name), wifi.password && fact("Password", wifi.password)]),
    step("2. Scan to play", "/join.svg", play),
  ];
}

/** A socket is told who it is only when it opens, so the page starts again. */
async function letIn() {
  if (await askForPin({ screen: true, optional: true })) location.reload();
}

/** @param {string} heading @param {string} picture @param {Child[]} lines */
const step = (heading, picture, lines) => el("div", { class: "way" },
  el("h2", {}, heading),
  el("img", { src: `${picture}?${drawings}`, alt: "A QR code of what is written beside it" }),
  el("div", {}, lines));

/** @param {string} label @param {string} text */
const fact = (label, text) => el("p", { class: text.length > LONG && "long" }, label && el("small", {}, label, " "), el("bdi", {}, text));
