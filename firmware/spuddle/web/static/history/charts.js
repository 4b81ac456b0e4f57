// The history's charts. Each says in words what it shows.

import { el, SYMBOLS } from "../shared/dom.js";
import { count } from "../shared/wording.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 170, 22, 12, 12, 34];

/** @type {(tag: string, attributes: object, ...children: (Node | string)[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @type {(last: number, most: number) => number[]} */
function marks(last, most) {
  const step = Math.ceil(last / most);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}

/**
 * The spaces that each seat had covered after each round.
 * @param {GamePage} game
 */
export function race({ seats, rounds, slices }) {
  const goal = 6 * slices;
  const x = (/** @type {number} */ round) => LEFT + (round / rounds.length) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ spaces) => HEIGHT - BOTTOM - (spaces / goal) * (HEIGHT - TOP - BOTTOM);
  const lines = seats.map(({ who: { colour } }, place) => {
    const apart = (place - (seats.length - 1) / 2) * 2.5; // so that level seats both show
    const scores = rounds.map(({ plays }) => plays.some((play) => play.colour === colour && play.space));
    const points = [0, ...scores.map((_, index) => scores.slice(0, index + 1).filter(Boolean).length)]
      .map((spaces, round) => [x(round), y(spaces) + apart]);
    const pieces = points.filter((_, round) => scores[round - 1] || round === rounds.length);
    return svg("g", { fill: `var(--${colour})` },
      svg("polyline", { points: points.join(" "), stroke: `var(--${colour})` }),
      ...pieces.map(([x, y]) => svg("text", { x, y, class: "piece" }, SYMBOLS[colour])));
  });
  const told = seats.map(({ who, spaces }) => `${who.name} reached ${spaces.length}`).join(", ");
  return el("figure", {},
    el("figcaption", {}, "Spaces covered"),
    svg("svg", { class: "race", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `Over ${count(rounds.length, "round")}, ${told}.` },
      ...marks(goal, 6).flatMap((spaces) => [
        svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(spaces), y2: y(spaces), class: spaces === goal ? "goal" : "" }),
        svg("text", { x: LEFT - 12, y: y(spaces) }, String(spaces))]),
      ...marks(rounds.length, 12).slice(1).map((round) => svg("text", { x: x(round), y: HEIGHT - BOTTOM + 14 }, String(round))),
      svg("text", { x: WIDTH / 2, y: HEIGHT - 6 }, "Round"),
      ...lines));
}

/** @param {Form[]} games */
export function form(games) {
  const share = (/** @type {Form} */ { scored, rounds }) => Math.round((100 * scored) / rounds);
  const told = (/** @type {Form} */ game) => `${share(game)}%${game.won ? ", won" : ""}`;
  return el("figure", {},
    el("figcaption", {}, "The share of rounds that scored, oldest game first. A star is a win."),
    el("div", { class: "form", role: "img", "aria-label": games.map(told).join("; ") },
      games.map((game) => el("span", {
        class: game.won ? "won" : "",
        title: `Game ${game.game}: scored in ${game.scored} of ${count(game.rounds, "round")}`,
        style: { "--share": share(game) / 100 },
      }))));
}

/** @param {Bar[]} bars */
export function spread(bars) {
  const most = Math.max(...bars.map(({ days }) => days));
  return most > 0 && el("figure", {},
    el("figcaption", {}, "Rolls taken"),
    el("div", { class: "spread", role: "img", "aria-label": bars.map(({ rolls, days }) => `${rolls} rolls on ${count(days, "day")}`).join(", ") },
      bars.flatMap(({ rolls, days }) => [el("span", {}, rolls), el("span", { class: days ? "bar" : "", style: { "--share": days / most } }, days || "")])));
}

/** @param {Rivalry} rivalry */
export const tug = ({ games, ahead, behind }) => el("span", { class: "tug", "aria-hidden": "true" },
  [ahead, games - ahead - behind, behind].map((share) => el("span", { style: { flex: share } })));
