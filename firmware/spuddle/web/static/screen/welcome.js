// Before play: the codes to scan, who has arrived, the rules with an example, and the holding slide.

import { askForPin, inThisRoom, rehearsing } from "../shared/api.js";
import { classes, html } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { count, shortAddress } from "../shared/wording.js";

const NEWEST = 48; // Any more names would be too small to read.
const LONG = 24; // An address, a Wi-Fi name or a password with more letters is drawn smaller.
export const EXAMPLE = { dice: [..."TCORUADNSEIL"], word: "CRANE" };
let drawn = { ways: "", number: 0 };

/** @param {ScreenView} view @returns {import("./stage.js").Scene} */
export function slide({ night, pub: { name, picture } }) {
  const body = html`
    <section key="slide" id="slide">
      ${picture && html`<img src=${picture} alt="" />`}
      <h2><bdi>${name || "Quiz night"}</bdi></h2>
    </section>`;
  const title = night || rehearsing ? "Tonight’s quiz" : "Thank you for playing";
  return { name: "slide", title, invite: night?.joinable, body };
}

/** @param {NightView} night @param {ScreenView} view @returns {import("./stage.js").Scene} */
export function signUp({ teams: entered, expected, scoring }, view) {
  const teams = entered.filter(({ id }) => !expected.includes(id));
  const body = welcome(view, html`
    <h2>${teams.length ? `${count(teams.length, "team")} in` : "Who will be first?"}</h2>
    <ul id="arrivals" class="fitted">
      ${teams.slice(-NEWEST).map(({ name }) => html`<li key=${name} class="chip">${nameTag(name)}</li>`)}
    </ul>
    ${lesson(scoring, view.rules)}`);
  return { name: "sign-up", title: "One phone for each team", body };
}

/** @param {ScreenView} view @param {import("../shared/page.js").Content} beside goes beside the codes to scan */
export const welcome = (view, beside) => html`
  <section key="welcome" id="welcome">
    <div id="invitation">${invitation(view)}</div>
    <div class="column">${beside}</div>
  </section>`;

/** A worked example explains the game better than its rules do. @param {Scoring} scoring @param {string[]} rules */
export const lesson = (scoring, rules) => html`
  <section id="example" aria-label="An example">
    <p class="rolled" role="img" aria-label="The dice: ${EXAMPLE.dice.join(" ")}">
      ${EXAMPLE.dice.map((face) => html`
        <span class=${classes("die", EXAMPLE.word.includes(face) && "used")}>${face}</span>`)}
    </p>
    <p class="wins">
      <b>${EXAMPLE.word}</b> has five letters, so it covers your 5${scoring === "points" && " and scores 5"}.</p>
    <p class="clashes"><b>STAR</b> wins nothing if another team in your group also plays it.</p>
  </section>
  <ol id="rules">${rules.map((rule) => html`<li>${rule}</li>`)}</ol>`;

/** @param {ScreenView} view */
function invitation({ join, room_code: code, wifi, wifi_withheld: withheld, unreached }) {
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
