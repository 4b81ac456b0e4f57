// A socket that comes back by itself. Every connection starts with the whole view.

import { inThisRoom } from "./api.js";

const NEEDS_PIN = 4401;
const REPLACED = 4409;
const REHEARSAL_OVER = 4410;
const PING_MS = 5000;
// A browser waits a minute or more for an unanswered handshake. With these two, a phone whose
// network has returned is back within five seconds, even if its first try goes unanswered.
const REPLY_MS = 3000;
const LONGEST_REST_MS = 1000;

/** @typedef {import("./actions.js").Message} Message */

let clockOffset = 0;

/** The console's clock, in seconds. */
export const now = () => performance.now() / 1000 + clockOffset;

/**
 * `on` holds handlers: one for each message type (`view` is given the view itself), and
 * `open`, `lost`, `binary(tag, bytes)`, `replaced` and `pin` (async; connects again after it).
 * @param {string} path @param {Record<string, (...details: any[]) => unknown>} on
 * @param {number} pongMs is how long an open socket may leave a ping unanswered
 */
export function connect(path, on, pongMs = REPLY_MS) {
  /** @type {WebSocket} */
  let socket;
  let replyTimer = 0;
  let retryTimer = 0;
  let failures = 0;
  let parked = false;
  /** There is one for each ping that awaits its pong, oldest first. @type {((obeyed: boolean) => void)[]} */
  const awaiting = [];
  let refusedSincePong = false;

  /** @param {number} ms */
  function awaitReply(ms) {
    clearTimeout(replyTimer);
    replyTimer = setTimeout(closed, ms);
  }

  function open() {
    clearTimeout(retryTimer);
    parked = false;
    socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${inThisRoom(path)}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      clearTimeout(replyTimer);
      on.open?.();
    };
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = ({ code }) => closed(code);
    awaitReply(REPLY_MS);
  }

  /** @param {string | ArrayBuffer} data */
  function receive(data) {
    failures = 0;
    clearTimeout(replyTimer);
    if (data instanceof ArrayBuffer) {
      const bytes = new Uint8Array(data);
      on.binary?.(String.fromCharCode(bytes[0]), bytes.subarray(1));
      return;
    }
    const message = JSON.parse(data);
    if (message.type === "view") clockOffset = message.now - performance.now() / 1000;
    if (message.type === "refused") refusedSincePong = true;
    if (message.type === "pong") {
      awaiting.shift()?.(!refusedSincePong);
      refusedSincePong = false;
    }
    on[message.type]?.(message.type === "view" ? message.view : message);
  }

  /** @param {number} [code] */
  async function closed(code) {
    clearTimeout(replyTimer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    for (const settle of awaiting.splice(0)) settle(false);
    parked = code === NEEDS_PIN || code === REPLACED;
    if (code === NEEDS_PIN) {
      await on.pin();
      open();
    } else if (code === REPLACED) {
      on.replaced();
    } else if (code === REHEARSAL_OVER) {
      location.replace(location.pathname); // The same page opens in the real room.
    } else {
      on.lost?.();
      // The rests differ, so that a roomful of phones does not return in the same instant.
      retryTimer = setTimeout(open, Math.min(LONGEST_REST_MS, 200 * 2 ** failures++) * (0.4 + 0.6 * Math.random()));
    }
  }

  /** @returns {Promise<boolean>} whether all that was sent since the last ping was obeyed */
  function ping() {
    socket.send("ping");
    awaitReply(pongMs);
    return new Promise((settle) => awaiting.push(settle));
  }

  // A phone that has slept can hold a socket that is dead and has not been told so.
  function probe() {
    if (!parked && !document.hidden && socket.readyState === WebSocket.OPEN) ping();
  }

  /** Gives false if there is no connection to send on. @param {Message} message */
  function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Sends a message, and gives whether it was obeyed. The console replies in order, so a refusal
   * that comes between two pongs belongs to the message that was sent between their pings.
   * @param {Message} message
   */
  async function ask(message) {
    if (socket.readyState !== WebSocket.OPEN) return false;
    ping();
    send(message);
    return ping();
  }

  setInterval(probe, PING_MS);
  document.addEventListener("visibilitychange", probe);
  addEventListener("online", probe);
  open();

  return { send, ask, takeBack: open };
}
