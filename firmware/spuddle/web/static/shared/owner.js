// The frame of the owner's pages.

import { html } from "./page.js";

/** @type {Record<string, string>} */
const TITLES = {
  calibrate: "Camera", check: "Check a word", history: "History", host: "Host",
  keys: "Key card", settings: "Settings", setup: "Set up",
};

export const USUAL_LINKS = ["check", "keys", "settings", "calibrate"];

/** The empty fragment keeps a link to this very page from reloading it. @param {string} page */
const link = (page) => (location.pathname === `/${page}`
  ? html`<a href="#" aria-current="page">${TITLES[page]}</a>`
  : html`<a href="/${page}">${TITLES[page]}</a>`);

export const ownerHeader = (pages = USUAL_LINKS) => html`
  <header>
    <a class="home" href="/">Spuddle</a>
    <nav aria-label="Pages">${pages.map(link)}</nav>
  </header>`;

/** @param {string} title @param {import("./page.js").Content[]} body */
export const card = (title, ...body) => html`<section class="card stack"><h2>${title}</h2>${body}</section>`;
