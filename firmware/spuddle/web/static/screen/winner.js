// The end of a game: the winner by name, the board as it finished, and a look back.

import { html } from "../shared/page.js";
import { highlights, tinted } from "../shared/pieces.js";
import { roundBoard } from "./round-board.js";

const CONFETTI = 36;
const FULL_SIZE_LETTERS = 10; // A longer title is drawn smaller, so that it covers about the same area.

/** The scraps are scattered by their numbers, so that drawing them again moves none. @param {Colour[]} colours */
const confetti = (colours) => html`
  <div id="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, (_, index) => html`
      <i style=${{
        ...tinted([...colours, "gold", "ivory"][index % (colours.length + 2)]),
        left: `${(index * 37) % 100}%`,
        "--late": `${((index * 13) % 30) / 10}s`,
        "--sway": `${((index * 7) % 13) - 6}rem`,
      }}></i>`)}
  </div>`;

const CROWN = html`
  <svg id="crown" viewBox="0 0 60 40" aria-hidden="true">
    <path d="M9 37 4 11l15 12L30 5l11 18 15-12-5 26z" />
    <circle cx="4" cy="10" r="3" /><circle cx="30" cy="4" r="3" /><circle cx="56" cy="10" r="3" />
  </svg>`;

/** @param {TableView} game is one that has ended @param {unknown} [below] takes the place of the recap */
export function winner({ title, seats, recap, prompt: { colours } }, below) {
  const size = Math.min(1, Math.sqrt(FULL_SIZE_LETTERS / title.length));
  return html`
    <section key="party" id="party" style=${tinted(colours.length === 1 ? colours[0] : "gold")}>
      ${roundBoard(seats, colours)}
      <div id="floor">
        <div key="winner" id="winner">
          ${colours.length > 0 && CROWN}
          <h2 style=${{ "--size": size }}><bdi>${title}</bdi></h2>
        </div>
        ${below ?? (recap.length > 0 && html`<dl id="recap" class="recap">${highlights(recap)}</dl>`)}
      </div>
      ${colours.length > 0 && confetti(colours)}
    </section>`;
}
