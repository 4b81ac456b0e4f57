// Shows the page that the address names: #game=12, #player=ID, or else the whole history.

import { askForPin } from "../shared/api.js";
import { card, ownerHeader } from "../shared/owner.js";
import { html, redraw, show } from "../shared/page.js";
import { dailyCard } from "./daily.js";
import { gamePage } from "./game.js";
import { gamesCard } from "./games.js";
import { playerPage, playersCards } from "./players.js";

/** @typedef {{title: string, body: () => unknown, isInner?: boolean}} Page */

/** @type {Page} */
let page = { title: "History", body: () => null };
/** The list that was left for one of its games. @type {{hash: string, page: Page, link: number, top: number} | null} */
let left = null;
let visits = 0;
let loading = false;

/**
 * A card that is filled when its answer comes, so that a long history holds up nothing else.
 * @param {string} title @param {Promise<unknown>} filled
 */
function later(title, filled) {
  const note = (/** @type {string} */ text) => card(title, html`<p class="aside">${text}</p>`);
  /** @type {unknown} */
  let shown = note("Adding it all up…");
  filled.catch((fault) => note(fault.message)).then((made) => {
    shown = made;
    redraw();
  });
  return () => shown;
}

async function overview() {
  const games = await gamesCard({});
  if (games.onlyOwn) {
    const rest = card("Everyone's games", html`
      <p>The other games and the players' records need the console's PIN.</p>
      <button onClick=${() => askForPin({ optional: true }).then(() => load())}>Enter the PIN</button>`);
    return { title: "Games on this phone", body: () => html`<div class="column">${games.draw()}${rest}</div>` };
  }
  const daily = later("The daily game", dailyCard());
  const players = later("Players", playersCards());
  const body = () => html`
    <div class="column">${players()}${daily()}</div>
    ${games.draw()}`;
  return { title: "History", body };
}

/** @param {Page} next */
function turnTo(next) {
  page = next;
  loading = false;
  document.title = `${page.title} · Spuddle`;
  redraw();
}

async function load(moveFocus = true) {
  const visit = ++visits;
  const asked = new URLSearchParams(location.hash.slice(1));
  const game = asked.get("game");
  const player = asked.get("player");
  loading = true;
  redraw();
  const loaded = await (game ? gamePage(game) : player ? playerPage(player) : overview())
    .catch((fault) => ({ title: "History", body: () => html`<p role="alert">${fault.message}</p>` }));
  if (visit !== visits) return;
  turnTo({ ...loaded, isInner: Boolean(game || player) });
  if (!moveFocus) return;
  document.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Coming back from a game, the reader finds the list as they left it. @param {HashChangeEvent} event */
function move({ oldURL }) {
  const list = left;
  const { hash } = new URL(oldURL);
  const link = [...document.links].findIndex((each) => each.matches(":focus"));
  left = location.hash.startsWith("#game=") && !hash.startsWith("#game=") ? { hash, page, link, top: scrollY } : null;
  if (list?.hash !== location.hash) return load();
  visits++;
  turnTo(list.page);
  document.links[list.link]?.focus({ preventScroll: true });
  scrollTo(0, list.top);
}

// Each page is keyed, so that nothing which was unfolded on one is unfolded on the next.
show(() => html`
  ${ownerHeader(["history", "check", "settings"])}
  <main aria-busy=${loading}>
    ${page.isInner && html`<a class="back" href="#">← All games</a>`}
    <h1 tabindex="-1"><bdi>${page.title}</bdi></h1>
    <div key=${page} class="columns">${page.body()}</div>
  </main>`);
history.scrollRestoration = "manual";
addEventListener("hashchange", move);
addEventListener("names-changed", () => load());
load(false);
