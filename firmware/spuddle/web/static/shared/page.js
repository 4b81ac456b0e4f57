// Draws a page from its template. A template is a function of the page's state, so whatever
// changes that state calls `redraw`, and Preact then changes only what differs.

import { h, html, render, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import "./second-tap.js";

export * from "../vendor/preact.js";

/** @typedef {import("preact").ComponentChildren} Content */

/** The page's body and each open dialog, with their templates. @type {Map<Element, () => Content>} */
const roots = new Map();

/** Keeps a template drawn, and gives the function that removes it. @param {() => Content} template */
export function show(template, element = document.body) {
  roots.set(element, template);
  render(h(template, null), element);
  return () => roots.delete(element) && render(null, element);
}

export function redraw() {
  for (const [element, template] of roots) render(h(template, null), element);
}

/**
 * Draws this component again after a wait, if there is one. Pass `redraw` to draw the whole page.
 * @param {number} [seconds] @param {() => void} [wake]
 */
export function useWake(seconds = 0, wake = undefined) {
  const [wakings, setWakings] = useState(0);
  useLayoutEffect(() => {
    if (seconds <= 0) return;
    const timer = setTimeout(wake ?? (() => setWakings(wakings + 1)), Math.ceil(1000 * seconds));
    return () => clearTimeout(timer);
  });
}

/** Keeps the screen from sleeping while the page shows. Browsers allow that only over HTTPS. */
export function stayAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  async function hold() {
    // A low battery refuses it, and so does Safari until there has been a tap.
    if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  document.addEventListener("visibilitychange", hold); // Hiding the page lets the lock go.
  document.addEventListener("click", hold);
  hold();
}

/** Does some work over and over while the page is in sight. @param {() => Promise<unknown>} work @param {number} restMs */
export async function repeat(work, restMs) {
  if (!document.hidden) await work();
  setTimeout(repeat, restMs, work, restMs);
}

/** Joins the class names that apply. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Attributes that stop a phone from completing or correcting what is typed. */
export const AS_TYPED = { autoComplete: "off", autoCorrect: "off", autoCapitalize: "off", spellCheck: "false" };

/**
 * Makes a form's submit handler, which is given the form's named fields.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} take
 */
export const submitted = (take) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  take(Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])), form);
};

/**
 * Makes a field's input or change handler.
 * @param {(field: HTMLInputElement) => unknown} take
 */
export const edited = (take) => (/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.target));

/**
 * @param {object} attributes @param {unknown[][]} options are each a value and its text
 * @param {unknown} chosen @param {(value: string) => unknown} choose
 */
export const menu = (attributes, options, chosen, choose) => html`
  <select ...${attributes} value=${String(chosen)} onChange=${edited(({ value }) => choose(value))}>
    ${options.map(([value, text]) => html`<option value=${String(value)}>${text}</option>`)}
  </select>`;

/** @param {Content} label @param {unknown} ticked @param {(ticked: boolean) => unknown} tick */
export const tickBox = (label, ticked, tick, disabled = false) => html`
  <label class="tick">
    <input type="checkbox" checked=${Boolean(ticked)} disabled=${disabled}
      onChange=${edited(({ checked }) => tick(checked))} />
    ${label}
  </label>`;

/** Makes the toggle handler of a `details`. @param {(open: boolean) => unknown} take */
export const toggled = (take) => (/** @type {{target: HTMLDetailsElement}} */ { target }) => take(target.open);

/** The sentence that a failed piece of work was rejected with. @param {unknown} error */
export const reason = (error) => (error instanceof Error ? error.message : String(error));

/** Runs one piece of work at a time, and keeps the reason why the last one failed. */
export function useAttempt() {
  const [error, setError] = useState("");
  const busy = useRef(false);

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (busy.current) return;
    busy.current = true;
    setError("");
    await work().catch((fault) => setError(reason(fault)));
    busy.current = false;
  }
  return { error, attempt };
}

/**
 * Fetches something again whenever `moment` changes. A slow answer never replaces a newer one.
 * @template T @param {() => Promise<T> | false} load gives false to keep the last answer @param {unknown} moment
 */
export function useFetched(load, moment) {
  const [fetched, setFetched] = useState(/** @type {{answer?: T, error?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    (load() || null)?.then(
      (answer) => wanted && setFetched({ answer }),
      (fault) => wanted && setFetched({ answer: fetched.answer, error: reason(fault) }));
    return () => { wanted = false; };
  }, [JSON.stringify(moment)]);
  return fetched;
}
