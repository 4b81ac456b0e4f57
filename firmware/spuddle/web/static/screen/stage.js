// Puts a scene on the screen, and makes each of its lists as large as will fit.

import { inThisRoom, rehearsing } from "../shared/api.js";
import { html, redraw, useLayoutEffect, useWake } from "../shared/page.js";
import { die, wordmark } from "../shared/pieces.js";
import { shortAddress } from "../shared/wording.js";

/**
 * @typedef {{label?: string, text: string}} Remark
 * @typedef {object} Scene
 * @property {string} name is for the style sheet
 * @property {string} title
 * @property {unknown} [body] has a key on each of its parts, so that each makes its own entrance
 * @property {Remark[]} [caption]
 * @property {Die[]} [dice] go in the corner
 * @property {boolean} [invite] puts the ways to join in the corner
 * @property {number} [lasts] is the seconds until it must be drawn again
 */

const SMALLEST_NAME = 0.5; // This is a share of its usual size.
const SIZES = 32; // Each size of type costs the browser a font of its own, so names share a few.

/** How each name measured when it was last squeezed. @type {WeakMap<HTMLElement, string>} */
const squeezed = new WeakMap();
const range = new Range(); // A browser updates every range at each change to the page, so there is only one.

/** @param {{scene: Scene, view?: ScreenView}} props */
export function Stage({ scene: { name, title, body, caption = [], dice, invite, lasts }, view }) {
  useLayoutEffect(() => {
    document.body.dataset.scene = name;
    for (const list of document.querySelectorAll(".fitted")) fit(/** @type {HTMLElement} */ (list));
    squeeze([...document.querySelectorAll("bdi")].filter((name) => name.matches("main .name bdi") && hasChanged(name)));
  });
  useWake(lasts, redraw);
  return html`
    <header>
      <div id="badge">
        <div id="wordmark">${pubMark(view) || wordmark()}</div>
        <button id="fill" onClick=${() => document.documentElement.requestFullscreen?.()}>Full screen and sound</button>
      </div>
      <h1 id="title">${title}</h1>
      <p id="corner">${dice?.map(({ face }) => die(face))}${invite && view && waysToJoin(view)}</p>
    </header>
    <main>${body}</main>
    <footer id="caption" aria-live="polite">
      ${caption.map(({ label, text }) => html`<p>${label && html`<small>${label}</small>`}<bdi>${text}</bdi></p>`)}
    </footer>`;
}

/** Gives nothing at home, or if the pub has neither a name nor a picture. @param {ScreenView} [view] */
function pubMark(view) {
  if (rehearsing) return html`<b id="rehearsal">Rehearsal</b>`;
  const { name, picture } = view?.pub ?? {};
  return view?.night && !view.slide && (name || picture) && html`
    <span id="pub">${picture && html`<img src=${picture} alt=${name ? "" : "The pub"} />`}<bdi>${name}</bdi></span>`;
}

/** @param {ScreenView} view */
const waysToJoin = ({ wifi, join, room_code: code }) =>
  Object.entries({ "Wi-Fi": wifi?.name, "Join at": shortAddress(inThisRoom(join)), "Room code": code })
    .map(([label, text]) => text && html`<span><small>${label}</small> <bdi>${text}</bdi></span>`);

/**
 * A name that is too wide for its place is drawn smaller. Only a very long one is then cut.
 * @param {HTMLElement[]} names
 */
function squeeze(names) {
  const shares = new Map(names.map((name) => [name, 1]));
  // Small type is not quite to scale, so one measurement is not enough.
  for (let pass = 0; pass < 4 && shares.size; pass++) {
    for (const [name, share] of shares) name.style.fontSize = `${share}em`;
    for (const [name, share] of shares) {
      const fits = shareThatFits(name);
      const smaller = Math.max(SMALLEST_NAME, Math.floor(SIZES * share * fits) / SIZES);
      if (fits < 0.9999 && share > SMALLEST_NAME) shares.set(name, smaller);
      else shares.delete(name);
    }
  }
  for (const name of names) squeezed.set(name, measureOf(name));
}

/** @param {HTMLElement} name */
const measureOf = (name) => [name.textContent, name.parentElement?.clientWidth, name.scrollWidth].join();

/** @param {HTMLElement} name */
const hasChanged = (name) => !squeezed.has(name) || squeezed.get(name) !== measureOf(name);

/** @param {HTMLElement} name */
function shareThatFits(name) {
  range.selectNodeContents(name);
  return name.getBoundingClientRect().width / range.getBoundingClientRect().width;
}

/**
 * The style sheet gives an item's least `--wide` and `--tall` in ems, and its `--largest` in rems.
 * @param {HTMLElement} list
 */
function fit(list) {
  const style = getComputedStyle(list);
  const [wide, tall, largest] = ["--wide", "--tall", "--largest"].map((name) => Number(style.getPropertyValue(name)));
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const items = list.children.length;
  let best = { size: 0, columns: 1, rows: 1 };
  for (let columns = 1; columns <= items; columns++) {
    const rows = Math.ceil(items / columns);
    const size = Math.min(list.clientWidth / columns / wide, list.clientHeight / rows / tall, largest * rem);
    if (size > best.size) best = { size, columns, rows };
  }
  list.style.setProperty("--size", `${best.size}px`);
  list.style.setProperty("--columns", String(best.columns));
  list.style.setProperty("--rows", String(best.rows));
  list.dataset.isFitted = "";
}
