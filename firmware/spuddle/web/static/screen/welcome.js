// Before play: the codes to scan, who has arrived, and the rules.

import { askForPin } from "../shared/api.js";
import { html } from "../shared/page.js";
import { nameTag, tinted } from "../shared/pieces.js";
import { inThisRoom } from "../shared/rehearsal.js";
import { count, shortAddress } from "../shared/wording.js";
import { example } from "./example.js";

const NEWEST = 48; // Any more names would be too small to read.
const LONG = 24; // An address, a Wi-Fi name or a password with more letters is drawn smaller.
let drawn = { ways: "", number: 0 };

/** @param {NightView} night @param {ScreenView} view @returns {import("./stage.js").Scene} */
export function signUp({ teams: entered, expected, scoring }, view) {
  const teams = entered.filter(({ id }) => !expected.includes(id));
  const heading = teams.length ? `${count(teams.length, "team")} in` : "Who will be first?";
  return { name: "sign-up", title: "One phone for each team", body: welcome(view, heading, teams, example(scoring)) };
}

/**
 * @param {ScreenView} view @param {string} heading @param {{name: string, colour?: Colour}[]} arrivals
 * @param {import("../shared/page.js").Content} [lesson] goes above the rules
 */
export const welcome = (view, heading, arrivals, lesson) => html`
  <section key="welcome" id="welcome">
    <div id="invitation">${invitation(view)}</div>
    <div class="column">
      <h2>${heading}</h2>
      <ul id="arrivals" class="fitted">
        ${arrivals.slice(-NEWEST).map(({ name, colour }) => html`
          <li key=${name} class="chip" style=${tinted(colour)}>${nameTag(name)}</li>`)}
      </ul>
      ${lesson}
      <ol id="rules">${view.rules.map((rule) => html`<li>${rule}</li>`)}</ol>
    </div>
  </section>`;

/** @param {ScreenView} view */
export function invitation({ join, room_code: code, wifi, wifi_withheld: withheld, unreached }) {
  // A new number in their addresses makes the browser fetch the QR codes again.
  const ways = JSON.stringify([join, code, wifi]);
  if (ways !== drawn.ways) drawn = { ways, number: drawn.number + 1 };
  const play = [fact("", shortAddress(inThisRoom(join))), fact("Room code", code)];
  const offer = withheld && html`<button id="let-in" onClick=${letIn}>Show the Wi-Fi</button>`;
  const advice = unreached && noPhoneYet(unreached.others);
  if (!wifi) return [step("Scan to play", "/join.svg", [play, offer]), advice];
  return [
    step("1. Join the Wi-Fi", "/wifi.svg", [fact("", wifi.name), fact("Password", wifi.password)]),
    step("2. Scan to play", "/join.svg", play),
    advice,
  ];
}

/** @param {string[]} others the laptop's other addresses */
const noPhoneYet = (others) => html`
  <p id="unreached" role="status">
    <b>No phone has got through yet.</b> Put the phones on the same Wi-Fi as the laptop, let Python through the laptop’s
    firewall, and turn off any VPN.
    ${others.length > 0 && ` Or try ${others.map(shortAddress).join(" or ")}`}
  </p>`;

/** A socket is told who it is only when it opens, so the page starts again. */
async function letIn() {
  if (await askForPin({ screen: true, optional: true })) location.reload();
}

/** @param {string} heading @param {string} picture @param {unknown[]} lines */
const step = (heading, picture, lines) => html`
  <div class="way">
    <h2>${heading}</h2>
    <img src=${inThisRoom(`${picture}?${drawn.number}`)} alt="A QR code of what is written beside it" />
    <div>${lines}</div>
  </div>`;

/** @param {string} label @param {string | null} text */
const fact = (label, text) => text && html`
  <p class=${text.length > LONG && "long"}>${label && html`<small>${label} </small>`}<bdi>${text}</bdi></p>`;
