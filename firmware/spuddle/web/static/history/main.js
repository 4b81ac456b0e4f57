// Shows the page that the address names: #game=12, #player=Ada, or else the whole history.

import { askForPin, call } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { dailyCard } from "./daily.js";
import { gamePage } from "./game.js";
import { gamesCard } from "./games.js";
import { changesCard } from "./names.js";
import { card, heading, later } from "./parts.js";
import { playerPage, playersList } from "./players.js";

let visits = 0;
/** @type {{ url: string, nodes: Element[], title: string, focus: Element | null, top: number } | null} */
let left = null;

/** @param {boolean} justChanged */
async function overview(justChanged) {
  const games = await gamesCard({});
  if (games.querySelector(".only-own")) {
    const unlock = el("button", { onclick: () => askForPin({ optional: true }).then(() => show()) }, "Enter the PIN");
    const rest = card("Everyone's games", el("p", {}, "The other games and the players' records need the console's PIN."), unlock);
    return [heading("Games on this phone"), el("div", { class: "column" }, games, rest)];
  }
  return [
    heading("History"),
    el("div", { class: "columns" },
      el("div", { class: "column" },
        justChanged && changesCard(true),
        later("The daily game", () => dailyCard()),
        later("Players", async () => {
          const players = await call("GET", "/api/history/players");
          return players.length > 0 && card("Players", playersList(players));
        }),
        !justChanged && changesCard(false)),
      games),
  ];
}

async function show(moveFocus = true) {
  const visit = ++visits;
  const asked = new URLSearchParams(location.hash.slice(1));
  const [game, player] = [asked.get("game"), asked.get("player")];
  byId("page").ariaBusy = "true";
  const page = await (game ? gamePage(game) : player ? playerPage(player) : overview(asked.has("changes")))
    .catch((fault) => [heading("History"), el("p", { role: "alert" }, fault.message)]);
  if (visit !== visits) return;
  const back = game || player ? [el("a", { class: "back", href: "#" }, "← All games")] : [];
  byId("page").replaceChildren(...back, ...page);
  byId("page").ariaBusy = "false";
  const title = /** @type {HTMLElement} */ (document.querySelector("h1"));
  document.title = `${title.textContent} · Spuddle`;
  if (moveFocus) {
    title.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** Coming back from a game, the reader finds the list as they left it. @param {HashChangeEvent} event */
function move({ oldURL, newURL }) {
  const bare = (/** @type {string} */ url) => url.replace(/#$/, "");
  const from = left;
  const leavesAList = newURL.includes("#game=") && !oldURL.includes("#game=");
  left = leavesAList ? { url: bare(oldURL), nodes: [...byId("page").children], title: document.title, focus: document.activeElement, top: scrollY } : null;
  if (from?.url !== bare(newURL)) return show();
  visits++;
  byId("page").replaceChildren(...from.nodes);
  byId("page").ariaBusy = "false";
  document.title = from.title;
  if (from.focus instanceof HTMLElement) from.focus.focus({ preventScroll: true });
  scrollTo(0, from.top);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", move);
addEventListener("names-changed", () => show());
show(false);
