// Shows the LEDs' frames as they look through the diffuser. It knows nothing of the game.

import { COLOURS } from "../shared/pieces.js";
import { band, SPACE_RINGS } from "./diffuser.js";

const PIXELS = 340;
const FRAME_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 120 : 20;
const UNLIT = [24, 27, 35];
const GAIN = 1.18; // a screen at full white is dimmer than an LED

export function makeLights(canvas, bloom, layout) {
  canvas.width = canvas.height = PIXELS;
  const context = canvas.getContext("2d");
  const image = context.createImageData(PIXELS, PIXELS);
  const wells = lightWells(layout);
  for (const { at } of wells) for (const pixel of at) image.data[pixel + 3] = 255;
  let newest, shown;
  let paintedAt = 0;
  let waiting = false;

  function paint(now) {
    const changed = (led) => !shown || [0, 1, 2].some((channel) => shown[3 * led + channel] !== newest[3 * led + channel]);
    const stale = wells.filter((well) => well.leds.some(changed));
    stale.forEach((well) => light(image.data, well, newest));
    if (stale.length) {
      context.putImageData(image, 0, 0);
      spill(canvas, bloom);
    }
    [shown, paintedAt, waiting] = [newest, now, false];
  }

  return {
    show(frame) {
      newest = frame;
      if (!waiting) setTimeout(requestAnimationFrame, paintedAt + FRAME_MS - performance.now(), paint);
      waiting = true;
    },
  };
}

/** A tiny copy, stretched over the board, is a blur that costs nothing. Squaring keeps just the bright. */
function spill(canvas, bloom) {
  const context = bloom.getContext("2d");
  context.imageSmoothingQuality = "medium";
  context.globalCompositeOperation = "copy";
  context.drawImage(canvas, 0, 0, bloom.width, bloom.height);
  context.globalCompositeOperation = "multiply";
  context.drawImage(bloom, 0, 0);
}

/** Each pixel blends its two nearest LEDs, and whitens where it lies over a bright one. */
function light(pixels, { at, near, far, blend, glow, core }, frame) {
  for (let index = 0; index < at.length; index++) {
    const a = near[index];
    const b = far[index];
    const peak = Math.max(frame[a], frame[a + 1], frame[a + 2]) / 255;
    const white = core[index] * peak * peak;
    for (let channel = 0; channel < 3; channel++) {
      const level = frame[a + channel] + (frame[b + channel] - frame[a + channel]) * blend[index];
      pixels[at[index] + channel] = UNLIT[channel] + level * glow[index] + white;
    }
  }
}

/** The walled cells of the diffuser, each with its LEDs and the weights of its pixels. */
function lightWells({ ring, turn }) {
  const count = Math.max(...ring) + 1;
  const rings = Array.from({ length: count }, (_, index) => {
    const leds = ring.flatMap((each, led) => (each === index ? [led] : []));
    const walled = index >= 1 && index <= SPACE_RINGS;
    const groups = walled ? COLOURS.map((_, place) => underSlice(leds, turn, place)) : [leds];
    const wells = groups.map((group) => ({ leds: group, at: [], near: [], far: [], blend: [], glow: [], core: [] }));
    const start = walled ? -0.5 / groups.length : turn[leds[0]] - 0.5 / leds.length;
    return { ...band(index, count), wells, walled, start, spread: index === 0 ? 0.4 : 0.78 };
  });
  for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
    const x = (((pixel % PIXELS) + 0.5) / PIXELS) * 200 - 100;
    const y = ((Math.floor(pixel / PIXELS) + 0.5) / PIXELS) * 200 - 100;
    const radius = Math.hypot(x, y);
    const over = rings.find(({ inner, outer }) => radius >= inner && radius < outer);
    if (over) weigh(over, 4 * pixel, radius, Math.atan2(x, -y) / (2 * Math.PI));
  }
  return rings.flatMap(({ wells }) => wells);
}

function weigh({ inner, outer, wells, walled, start, spread }, at, radius, turn) {
  const round = ((turn - start + 2) % 1) * wells.length;
  const well = wells[Math.floor(round)];
  const { length } = well.leds;
  const along = (round % 1) * length;
  const near = Math.floor(along);
  const offset = along - near - 0.5;
  const far = near + Math.sign(offset);
  const sideways = length === 1 && !inner ? 0 : (offset * 2 * Math.PI * radius) / (length * wells.length);
  const distance = Math.hypot(sideways, radius - (inner ? (inner + outer) / 2 : 0));
  well.at.push(at);
  well.near.push(3 * well.leds[near]);
  well.far.push(3 * (walled ? (well.leds[far] ?? well.leds[near]) : well.leds[(far + length) % length]));
  well.blend.push(2 * offset * offset);
  well.glow.push(GAIN * (spread + (1.05 - spread) * Math.exp(-((distance / 3.8) ** 2))));
  well.core.push(110 * Math.exp(-((distance / 2.3) ** 2)));
}

/** The sixth of a ring nearest a slice's centre, clockwise, as in box/canvas.py. */
function underSlice(leds, turn, place) {
  const offset = (led) => ((turn[led] - place / COLOURS.length + 1.5 + 1e-6) % 1) - 0.5;
  const nearest = [...leds].sort((a, b) => Math.abs(offset(a)) - Math.abs(offset(b)));
  return nearest.slice(0, Math.floor(leds.length / COLOURS.length)).sort((a, b) => offset(a) - offset(b));
}
