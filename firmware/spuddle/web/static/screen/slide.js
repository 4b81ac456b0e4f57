// The pub's own name and picture: in the corner all night, and large on the holding slide.

import { html } from "../shared/page.js";
import { rehearsing } from "../shared/rehearsal.js";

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

/** Gives nothing at home, or if the pub has neither a name nor a picture. @param {ScreenView} [view] */
export function pubMark(view) {
  if (rehearsing) return html`<b id="rehearsal">Rehearsal</b>`;
  const { name, picture } = view?.pub ?? {};
  return view?.night && !view.slide && (name || picture) && html`
    <span id="pub">${picture && html`<img src=${picture} alt=${name ? "" : "The pub"} />`}<bdi>${name}</bdi></span>`;
}
