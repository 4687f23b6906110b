// What a screen reader is given to say. It queues each batch, but drops them all when focus moves,
// so a move takes its turn among them. Nothing tells a page when speech ends, so that is estimated.

const PER_WORD = 1000 / 3; // milliseconds, at about the slowest that anyone listens
const LONGEST_BACKLOG = 15000;
const AFTER_A_MOVE = 300; // words that came with it would be dropped too

const region = /** @type {HTMLElement} */ (document.getElementById("spoken"));
/** @type {string[]} */
let waiting = [];
let quietAt = 0;
/** While it runs, nothing new is said. */
let timer = 0;

const backlog = () => Math.min(Math.max(0, quietAt - Date.now()), LONGEST_BACKLOG);

/** @param {string} words */
const withAStop = (words) => (/[.!?…:]\W*$/.test(words) ? words : `${words}.`);

/** @param {string[]} lines to be said at the next `flush` */
export function queue(lines) {
  waiting.push(...lines.flatMap((line) => line.split("\n")).filter(Boolean));
}

export function flush() {
  if (timer || !waiting.length) return;
  // A new node is said even if its words are the last one's.
  const batch = document.createElement("p");
  batch.textContent = waiting.map(withAStop).join(" ");
  region.lastChild?.remove();
  region.append(batch);
  quietAt = Date.now() + backlog() + PER_WORD * batch.textContent.split(" ").length;
  waiting = [];
}

/** @param {string[]} lines */
export function announce(...lines) {
  queue(lines);
  flush();
}

/**
 * @param {number} time
 * @param {() => void} [deed]
 */
function hush(time, deed) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    deed?.();
    flush();
  }, time);
}

/** Whatever was to follow the speech will not. */
export function carryOn() {
  clearTimeout(timer);
  timer = 0;
  flush();
}

/** @param {() => void} deed which comes after all that is queued, and before any more */
export function afterSpeech(deed) {
  carryOn();
  hush(backlog(), deed);
}

/** By a move of focus, or by the listener's own tap. */
export function cutShort() {
  quietAt = 0;
  hush(AFTER_A_MOVE);
}
