// The holding slide, for the quiz's other rounds and for the end of the night.

import { html } from "../shared/page.js";

/** @param {ScreenView} view @returns {import("./stage.js").Scene} */
export function slide({ night }) {
  const body = html`
    <section key="slide" id="slide">
      <h2>${night ? "The word round is coming up" : "Thank you for playing"}</h2>
    </section>`;
  return { name: "slide", title: "Quiz night", invite: night?.joinable, body };
}
