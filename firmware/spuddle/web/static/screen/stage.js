// Puts a scene on the screen, and makes each of its lists as large as will fit.

import { byId, el } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { die } from "../shared/pieces.js";
import { shortAddress } from "../shared/wording.js";

const SMALLEST_NAME = 0.5; // of its usual size

/**
 * A scene has a `name`, a `title`, the ids of the `parts` that it has painted, and perhaps a
 * `caption` (pairs of a label and a text), `faces` for the corner, and `lasts`, in seconds.
 */
export function stage({ name, title, parts, caption = [], faces, invite }, { join, room_code: code, wifi }) {
  document.body.dataset.scene = name;
  byId("title").textContent = title;
  paint(byId("corner"), { faces, ways: invite && [wifi && ["Wi-Fi", wifi.name], ["Join at", shortAddress(join)], code && ["Room code", code]] }, corner);
  paint(byId("caption"), caption.filter(Boolean), (pairs) => pairs.map(captionPart));
  for (const part of document.querySelector("main").children) part.hidden = !parts.includes(part.id);
  for (const list of document.querySelectorAll(".fitted")) if (list.offsetHeight) fit(list);
  squeeze([...document.querySelectorAll("main > :not([hidden]) .name bdi")]);
}

/** A name that is too wide for its place is drawn smaller. Only a very long one is then cut. */
function squeeze(names) {
  const shares = new Map(names.map((name) => [name, 1]));
  // Small type is not quite to scale, so one measurement is not enough.
  for (let pass = 0; pass < 4 && shares.size; pass++) {
    for (const [name, share] of shares) name.style.fontSize = `${share}em`;
    for (const [name, share] of shares) {
      const fits = shareThatFits(name);
      if (fits < 0.9999 && share > SMALLEST_NAME) shares.set(name, Math.max(SMALLEST_NAME, 0.98 * share * fits));
      else shares.delete(name);
    }
  }
}

function shareThatFits(name) {
  const text = new Range();
  text.selectNodeContents(name);
  return name.getBoundingClientRect().width / text.getBoundingClientRect().width;
}

const corner = ({ faces, ways }) => faces?.map(die) ?? (ways || []).filter(Boolean).map(([label, text]) => el("span", {}, el("small", {}, label), " ", el("bdi", {}, text)));

const captionPart = ([label, text]) => el("p", {}, label && el("small", {}, label), el("bdi", {}, text));

/** The style sheet gives an item's least `--wide` and `--tall` in ems, and its `--largest` in rems. */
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
  list.style.setProperty("--columns", best.columns);
  list.style.setProperty("--rows", best.rows);
}
