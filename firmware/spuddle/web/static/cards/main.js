// A card for each approved team of the open night, eight to a sheet.

import { askForPin } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { paintEach } from "../shared/paint.js";
import { connect } from "../shared/socket.js";
import { count, shortAddress, spacedCode } from "../shared/wording.js";

const A_SHEET = 8;
const LONG_NAME = 24;

connect("/ws/host", {
  pin: askForPin,
  view({ screen, codes, join }) {
    const teams = screen.teams.map(({ id, name }) => ({ id, name, code: codes[id], join, rules: screen.rules }));
    const sheets = Array.from({ length: Math.ceil(teams.length / A_SHEET) }, (_, sheet) => teams.slice(sheet * A_SHEET, (sheet + 1) * A_SHEET));
    byId("about").textContent = teams.length
      ? `${count(teams.length, "card")} on ${count(sheets.length, "A4 sheet")}. They work every week, while the console is at ${shortAddress(join)}.`
      : "Open a night and add its teams on the host’s page first.";
    byId("print").hidden = !teams.length;
    paintEach(byId("sheets"), sheets, (cards) => el("div", { class: "sheet" }, cards.map(card)));
  },
});

function card({ id, name, code, join, rules }) {
  return el("article", {},
    el("h2", { class: name.length > LONG_NAME && "long" }, el("bdi", {}, name)),
    el("img", { src: `/api/cards/${id}.svg?${encodeURIComponent(join)}`, alt: "QR code to join as this team" }),
    el("p", {}, "Scan to play ", el("b", {}, "Spuddle"), ", or go to", el("b", { class: "address" }, shortAddress(join)), "and type the code", el("b", { class: "code" }, spacedCode(code))),
    el("ol", {}, rules.map((rule) => el("li", {}, rule))));
}

byId("print").addEventListener("click", () => print());
