// The face hold's pen. It follows `Pen.step` in game/hold/face_hold.py operation for operation, so that
// both give the same heights to the last bit. Slips are the host's to judge.

const MOST_FLIPS = 160;

/**
 * @param {number[]} times
 * @param {number[]} values
 * @param {number} time
 */
function between(times, values, time) {
  const after = times.findIndex((knot) => knot > time);
  if (after === 0) return values[0];
  if (after < 0) return values[values.length - 1];
  const share = (time - times[after - 1]) / (times[after] - times[after - 1]);
  return values[after - 1] + (values[after] - values[after - 1]) * share;
}

/**
 * @param {PenData} pen
 * @param {number} time
 */
export function channelAt(pen, time) {
  const half = pen.half_width * between(pen.times, pen.widths, time);
  return { middle: between(pen.times, pen.middles, time), half };
}

/** One stretch of a hold: the button at each tick so far. The pen's path follows from that. */
export class Run {
  /** @param {Hold} hold */
  constructor(hold) {
    this.hold = hold;
    /** @type {boolean[]} */
    this.downs = [];
  }

  get tick() {
    return this.hold.start[0] + this.downs.length;
  }

  /**
   * @param {number} tick
   * @param {boolean} down
   */
  advanceTo(tick, down) {
    while (this.tick < Math.min(tick, this.hold.pen.last_tick)) this.downs.push(down);
  }

  /**
   * Take the host's word for the ticks that it has settled.
   * @param {number} settled
   * @param {number[]} flips
   */
  correct(settled, flips) {
    const first = this.hold.start[0] + 1;
    for (let tick = first; tick <= settled; tick++) {
      this.downs[tick - first] = flips.filter((flip) => flip <= tick).length % 2 === 1;
    }
  }

  /** The ticks at which the button changed, from up. */
  flips() {
    const first = this.hold.start[0] + 1;
    const changes = (/** @type {boolean} */ down, /** @type {number} */ index) =>
      down === (this.downs[index - 1] ?? false) ? [] : [first + index];
    return this.downs.flatMap(changes).slice(0, MOST_FLIPS);
  }

  /** The height at the start, and after each tick. Worked afresh, so a late heckle still lands. */
  heights() {
    const { pen, jolts } = this.hold;
    const seconds = 1 / pen.tick_rate;
    let [tick, height, speed] = this.hold.start;
    const heights = [height];
    for (const down of this.downs) {
      tick += 1;
      for (const jolt of jolts) {
        if (jolt !== tick) continue;
        const outward = height >= channelAt(pen, tick * seconds).middle ? 1 : -1;
        height += outward * pen.heckle_shove;
        speed = outward * pen.heckle_speed;
      }
      speed += ((down ? pen.speed : -pen.speed) - speed) * pen.easing;
      height += speed * seconds;
      const reach = tick <= 0 ? pen.lead_in_play : 0.5;
      if (Math.abs(height - 0.5) > reach) {
        height = 0.5 + Math.sign(height - 0.5) * reach;
        speed = 0;
      }
      heights.push(height);
    }
    return heights;
  }
}
