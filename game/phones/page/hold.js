// Runs this phone's face hold by the wall clock, so that a slow phone gets no slow motion.

import { Run } from "./pen.js";

const REPORT_EVERY = 50;

export class Holder {
  /** @param {(message: object) => void} report */
  constructor(report) {
    this.report = report;
    /** @type {Run | null} */
    this.run = null;
    this.down = false;
    this.startedAt = 0;
    this.reported = -Infinity;
    setInterval(() => this.tell(), REPORT_EVERY);
  }

  get running() {
    return Boolean(this.run?.hold.run);
  }

  get moving() {
    return this.run !== null && this.running && this.run.tick < this.run.hold.pen.last_tick;
  }

  /**
   * @param {Hold | null | undefined} hold
   * @param {Clock} clock
   */
  follow(hold, clock) {
    if (!hold) {
      this.run = null;
      return;
    }
    if (!this.run || !hold.run || hold.run !== this.run.hold.run) {
      const passed = (clock.tick ?? hold.start[0]) - hold.start[0];
      this.run = new Run(hold);
      this.startedAt = performance.now() - (passed * 1000) / hold.pen.tick_rate;
    }
    this.run.hold = hold;
    this.reported = -Infinity;
    if (hold.run) this.run.correct(clock.settled ?? -Infinity, clock.flips ?? []);
  }

  /** @param {number} now */
  advance(now) {
    if (!this.run || !this.running) return;
    const { pen, start } = this.run.hold;
    const passed = Math.floor(((now - this.startedAt) * pen.tick_rate) / 1000);
    this.run.advanceTo(start[0] + passed, this.down);
  }

  /**
   * @param {boolean} down
   * @param {number} when
   */
  press(down, when) {
    this.advance(when);
    this.down = down;
  }

  tell() {
    this.advance(performance.now());
    const run = this.run;
    if (!run || !this.running || run.tick === this.reported) return;
    this.reported = run.tick;
    this.report({ do: "hold", run: run.hold.run, tick: run.tick, flips: run.flips() });
  }
}
