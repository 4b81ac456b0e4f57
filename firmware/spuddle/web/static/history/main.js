// Shows the page that the address names: #game=12, #player=Ada, or else the whole history.

import { call } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { dailyCard } from "./daily.js";
import { gamePage } from "./game.js";
import { gamesCard } from "./games.js";
import { changesCard } from "./names.js";
import { card, heading, later } from "./parts.js";
import { playerPage, playersList } from "./players.js";

let visits = 0;

async function overview() {
  const games = await gamesCard({});
  return [
    heading("History"),
    el("div", { class: "columns" },
      el("div", { class: "column" },
        later("The daily game", () => dailyCard()),
        later("Players", async () => {
          const players = await call("GET", "/api/history/players");
          return players.length > 0 && card("Players", playersList(players));
        })),
      el("div", { class: "column" }, games, changesCard())),
  ];
}

async function show(moveFocus = true) {
  const visit = ++visits;
  const asked = new URLSearchParams(location.hash.slice(1));
  const [game, player] = [asked.get("game"), asked.get("player")];
  byId("page").ariaBusy = "true";
  const page = await (game ? gamePage(game) : player ? playerPage(player) : overview())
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

addEventListener("hashchange", () => show());
addEventListener("names-changed", () => show());
show(false);
