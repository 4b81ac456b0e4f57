// First power-on from a phone. The console holds all progress, so a reload or a second phone sees the same.

import { call } from "../shared/api.js";
import { card, ownerHeader } from "../shared/owner.js";
import { edited, h, html, redraw, repeat, show } from "../shared/page.js";
import { Step } from "./progress.js";

/**
 * @typedef {Record<string, import("./progress.js").Progress>} Steps
 * @typedef {{steps: Steps, why_not: string | null, needs_restart: boolean, restarting: boolean,
 *   simulated: boolean, version: string}} View
 */

const STEPS = [
  ["camera", "Camera", "Measure the lens's height, and roll the dice."],
  ["speaker", "Speaker", "Listen, and choose another sound output if you hear nothing."],
  ["rings", "Rings", "Name your WLED controller if you have one, and say where a few lit LEDs are."],
  ["pads", "Pads", "Give each USB number pad its colour. Press every key, then Go."],
  ["network", "Wi-Fi", "Connect the box to your Wi-Fi. You are first told what its address will be."],
  ["selftest", "Self-test", "Check every part, and learn the likely cause of any fault."],
];
const LOOK_MS = 500;
const PICTURE_MS = 1500;
const COMPLAINT_MS = 8000;
const MAX_BACKUP_MB = 20; // The console would cut off a larger one before it could say why.

/** @type {View | undefined} */
let view;
/** The page keeps finished steps through a restart, which the console does not. @type {Steps} */
let steps = {};
/** @type {File | undefined} */
let backup;
let picture = "";
let complaint = { text: "", until: 0 };
let lost = false;
let busy = false;

/** Does one thing at a time, and then looks at what came of it. @param {() => Promise<unknown>} work */
async function act(work) {
  if (busy) return;
  busy = true;
  const text = await work().then(() => "", (fault) => fault.message);
  complaint = { text, until: performance.now() + COMPLAINT_MS };
  busy = false;
  await look();
}

/** @type {import("./progress.js").Send} */
const send = (path, body) => act(() => call("POST", `/api/setup/${path}`, body));

async function restore() {
  if (!backup) throw new Error("Choose a backup first.");
  if (backup.size > MAX_BACKUP_MB * 1e6) throw new Error(`${backup.name} is over the limit of ${MAX_BACKUP_MB} MB.`);
  await call("POST", `/api/setup/restore?${new URLSearchParams({ name: backup.name })}`, backup);
}

/** @param {"backup" | "report"} what */
async function download(what) {
  const response = await fetch(`/api/setup/${what}`);
  if (!response.ok) throw new Error((await response.json()).error);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `spuddle-${what}-${new Date().toLocaleDateString("sv")}.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function look() {
  const latest = await call("GET", "/api/setup").catch(() => null);
  lost = !latest;
  view = latest ?? view;
  // A step that was running when the console stopped has no result to keep.
  const finished = Object.entries(steps).filter(([, { result }]) => result);
  if (latest) steps = { ...Object.fromEntries(finished), ...latest.steps };
  redraw();
}

/** @param {string} name */
const isRunning = (name) => name in steps && !steps[name].result;

/** If there is no picture, the step itself names the fault. */
async function takePicture() {
  if (isRunning("camera")) picture = await call("POST", "/api/inspect").then((seen) => seen.picture, () => "");
}

function trouble() {
  if (complaint.text && performance.now() < complaint.until) return complaint.text;
  if (!lost || view?.restarting) return Object.keys(steps).some(isRunning) ? null : view?.why_not;
  if (isRunning("network")) return "The box is changing networks. Follow the Wi-Fi step's directions to find it.";
  return "The console cannot be reached. Trying again…";
}

show(() => {
  const barred = lost || Boolean(view?.why_not);
  const offerRestart = view?.needs_restart && !barred;
  const status = trouble() || (offerRestart && "Some new settings take effect only after a restart.");
  /** @param {string} name @param {string} label @param {() => unknown} start */
  const step = (name, label, start) => h(Step, { progress: steps[name], label, barred, start, send });
  return html`
    ${ownerHeader(["host", "settings", "calibrate"])}
    <main class="stack">
      <h1>Set up the box</h1>
      <p>Take the steps in order. Skip any part that your box lacks, but always take Pads, which asks if it has any.</p>
      ${view?.simulated && html`
        <p class="aside">This box is simulated. Keep <a href="/" target="_blank">its page</a> open for the pads, rings
          and dice. It has the printed kit's pads, which plug into numbered sockets called jacks, and no USB number pads.
          Its only Wi-Fi is “Home”, with the password “potatoes”.</p>`}
      ${STEPS.map(([name, title, about]) => html`
        <section class="card stack" id=${name}>
          <h2>${title}</h2>
          <p class="aside">${about}</p>
          ${name === "camera" && picture && html`<img src=${picture} alt="What the camera sees" />`}
          ${step(name, `Start: ${title}`, () => send(`steps/${name}`))}
        </section>`)}
      ${card("Backup", html`
        <p class="aside">One file holds the games, pub nights, settings, taught dice and PIN, so keep it private.</p>
        <button onClick=${() => act(() => download("backup"))}>Download a backup</button>
        <p class="aside">Restoring adds a backup's games and nights to those here, asks before it changes any setting,
          and restarts the console. The PIN stays as it is.</p>
        <label class="stack">Backup to restore
          <input type="file" accept=".zip,application/zip"
            onChange=${edited(({ files }) => { backup = files?.[0]; })} />
        </label>
        <div id="restore" class="stack">${step("restore", "Restore and restart", () => act(restore))}</div>`)}
      <section class="card stack" id="report">
        <h2>Report</h2>
        <p class="aside">Tell Spuddle's makers what your hardware did. A report holds the versions, a self-test, timings
          and the recent log, with no PIN, password or name. Nothing is sent: you download it, and pass it on yourself.</p>
        ${step("report", "Make a report", () => send("steps/report"))}
        ${view?.steps.report?.result?.ok && html`
          <button class="primary" onClick=${() => act(() => download("report"))}>Download the report</button>`}
      </section>
      ${view && html`<p class="aside" id="version">Spuddle ${view.version}</p>`}
      ${status && html`
        <div id="bar">
          <p id="status" role="status">${status}</p>
          ${offerRestart && html`<button class="primary" onClick=${() => send("restart")}>Restart the console</button>`}
        </div>`}
    </main>`;
});
repeat(look, LOOK_MS);
repeat(takePicture, PICTURE_MS);
