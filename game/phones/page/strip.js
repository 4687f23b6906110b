// Draws the face hold's paper strip.

import { channelAt } from "./pen.js";
import { pgettext } from "./words.js";

const SECONDS_SHOWN = 2.2;
const NIB = 0.42; // of the way across
const CHANNEL = "#A9F5CD";
const BUMP = 8;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./pen.js").Run} run
 * @param {[number, boolean][]} slips
 */
export function drawStrip(canvas, run, slips) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const scale = Math.min(devicePixelRatio, 2);
  const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  const paper = canvas.getContext("2d");
  if (!paper) return;
  const style = getComputedStyle(canvas);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const { pen, start, jolts } = run.hold;
  const now = run.tick / pen.tick_rate;
  const end = pen.last_tick / pen.tick_rate;
  const x = (/** @type {number} */ time) => width * (NIB + (time - now) / SECONDS_SHOWN);
  const y = (/** @type {number} */ level) => BUMP + (height - 2 * BUMP) * (1 - level);
  const trace = (/** @type {number[][]} */ points) => {
    paper.beginPath();
    for (const [time, level] of points) paper.lineTo(x(time), y(level));
  };
  const stroke = (/** @type {string} */ name, /** @type {number} */ thickness) => {
    paper.strokeStyle = colour(name);
    paper.lineWidth = thickness;
    paper.stroke();
  };
  const fill = (/** @type {string} */ paint) => {
    paper.fillStyle = paint;
    paper.fill();
  };
  const dot = (/** @type {number[]} */ [time, level, radius], /** @type {string} */ name) => {
    paper.beginPath();
    paper.arc(x(time), y(level), radius, 0, 2 * Math.PI);
    fill(colour(name));
    stroke("ink", 2.5);
  };

  paper.setTransform(scale, 0, 0, scale, 0, 0);
  paper.clearRect(0, 0, width, height);
  paper.lineJoin = paper.lineCap = "round";

  const edge = (/** @type {number} */ side) =>
    [-SECONDS_SHOWN, ...pen.times].map((time) => {
      const { middle, half } = channelAt(pen, time);
      return [time, middle + side * half];
    });
  trace([...edge(1), ...edge(-1).reverse()]);
  fill(CHANNEL);
  for (const side of [1, -1]) {
    trace(edge(side));
    stroke("felt", 3);
  }
  if (pen.dark) {
    paper.fillStyle = colour("panel-edge");
    paper.fillRect(x(pen.dark[0]), 0, x(pen.dark[1]) - x(pen.dark[0]), height);
  }
  paper.setLineDash([2, 8]);
  for (const time of [0, end]) {
    trace([[time, -0.2], [time, 1.2]]);
    stroke("panel-edge", 3);
  }
  paper.setLineDash([]);

  const heights = run.heights();
  const levelAt = (/** @type {number} */ tick) =>
    heights[Math.max(0, Math.min(heights.length - 1, tick - start[0]))];
  trace(heights.map((level, index) => [(start[0] + index) / pen.tick_rate, level]));
  stroke("ink", 3);

  paper.font = `${style.fontSize} ${style.fontFamily}`;
  paper.textAlign = "center";
  const told = pgettext("a sign of lying, marked on the pen's line", "Tell!");
  const slipped = pgettext("the pen left its course; very short", "Slip");
  for (const [time, tell] of slips) {
    const level = levelAt(Math.round(time * pen.tick_rate));
    dot([time, level, 6], tell ? "neon-pink" : "focus");
    paper.fillStyle = colour(tell ? "red" : "ink");
    paper.fillText((tell ? told : slipped).toUpperCase(), x(time), y(level) + (level > 0.5 ? 26 : -16));
  }
  for (const jolt of jolts) {
    const toGo = Math.max(0, jolt - run.tick) / pen.tick_rate;
    dot([jolt / pen.tick_rate, levelAt(jolt) + toGo * 2, 9 + toGo * 30], "red");
  }

  const level = levelAt(run.tick);
  const { middle, half } = channelAt(pen, now);
  const isDark = pen.dark && pen.dark[0] <= now && now < pen.dark[1];
  dot([now, level, 9], !isDark && Math.abs(level - middle) > half ? "neon-pink" : "own");
}
