// Counts a view's timer down by the console's clock.

import { html, useEffect, useState } from "./page.js";
import { secondsLeft } from "./socket.js";

const LAST_SECONDS = 5;

/**
 * Shows the seconds, and gives the style sheet `--left` of 1.
 * @param {{timer: Timer, now: () => number, unit?: string}} props
 */
export function Countdown({ timer, now, unit }) {
  const [ticks, setTicks] = useState(0);
  const left = secondsLeft(timer, now());
  useEffect(() => {
    if (left <= 0 || timer.paused_at !== null) return;
    const wake = setTimeout(setTicks, (left % 1) * 1000 + 10, ticks + 1);
    return () => clearTimeout(wake);
  });
  const whole = Math.ceil(Math.min(left, timer.seconds));
  const style = { "--left": Math.min(1, whole / timer.seconds) };
  return html`<p id="timer" role="timer" class=${whole <= LAST_SECONDS && "late"} style=${style}>${whole}${unit}</p>`;
}
