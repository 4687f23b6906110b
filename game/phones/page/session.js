// Stays connected as the same guest, and gets each command to the host exactly once.

import { openPolling, openSocket } from "./link.js";

const PING = ".";
const PING_EVERY = 1000;
const STIR = ","; // keeps the radio out of power saving during a play
const STIR_EVERY = 60;
const LONGEST_SILENCE = 4000;
const RETRY = 500;
const RETRY_AS_STRANGER = 2000;
const REPEATABLE = ["pick", "stack", "suit", "true", "junk"];

/**
 * @typedef {"connecting" | "in" | "outside" | "knocking" | "replaced" | "full"} Standing
 * @typedef {{do: string, n: number, at: string}} Command
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {() => void} answered
 * @property {(shown: Snapshot, clock: Clock) => void} shown
 * @property {(why: Translations) => void} refused
 */

/**
 * Storage may be forbidden, and the game goes on without it.
 * @param {() => Storage} storage
 * @param {string} name
 * @param {string} [value] to store
 */
function kept(storage, name, value) {
  try {
    if (value !== undefined) storage().setItem(name, value);
    return storage().getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} [value]
 */
export const remembered = (name, value) => kept(() => localStorage, name, value);

export class Session {
  /**
   * @param {Listener} page
   * @param {string} language
   */
  constructor(page, language) {
    this.page = page;
    this.language = language;
    /** @type {Standing} */
    this.standing = "connecting";
    /** @type {Translations | null} */
    this.why = null;
    this.inPlay = false;
    // Guests share the address, so it holds the way in and never the token of a seat.
    // A tab from an earlier release has one after a dot, which must not be written back.
    this.secret = location.hash.slice(1).split(".")[0].slice(0, 64);
    this.token = remembered("token").slice(0, 64);
    this.knock = { code: "", name: "" };
    /** @type {Command[]} */
    this.unheard = JSON.parse(kept(() => sessionStorage, "unheard") || "[]");
    this.count = this.unheard[this.unheard.length - 1]?.n ?? 0;
    /** @type {import("./link.js").Link | null} */
    this.link = null;
    this.attempt = 0;
    this.retryAt = Infinity;
    this.socketsWork = false;
    this.mustPoll = false;
    this.heardAt = this.pingedAt = 0;
    this.unanswered = 0;
  }

  start() {
    const wake = () => {
      const isQuiet = performance.now() - this.heardAt > 2 * PING_EVERY;
      if (!document.hidden && isQuiet && this.token && this.standing !== "replaced") this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    addEventListener("hashchange", () => location.reload());
    setInterval(() => this.beat(), STIR_EVERY);
    if (this.secret || this.token) this.connect();
    else this.become("outside");
  }

  /**
   * @param {string} code
   * @param {string} name
   */
  knockWith(code, name) {
    this.knock = { code, name };
    this.become("outside"); // with no reason, so that the same refusal is news again
    this.connect();
  }

  async connect() {
    this.drop(Infinity);
    const attempt = this.attempt;
    const isCurrent = () => attempt === this.attempt;
    const listener = {
      heard: (/** @type {string} */ text) => void (isCurrent() && this.hear(text)),
      ended: () => void (isCurrent() && this.drop(RETRY)),
    };
    const first = this.mustPoll ? openPolling(listener) : openSocket(listener);
    const link = await first.catch(() => openPolling(listener)).catch(() => null);
    if (!isCurrent()) return link?.close();
    if (!link) return this.drop(RETRY);
    // A socket may open and then carry nothing, so only a message shows that sockets work.
    this.mustPoll = !this.socketsWork;
    this.link = link;
    this.heardAt = performance.now();
    this.unanswered = 0;
    const { secret, token, knock, language } = this;
    link.send(JSON.stringify({ do: "hello", secret, token, language, ...knock }));
  }

  /** @param {string} language which the next hello also carries, in case this is lost */
  speak(language) {
    this.language = language;
    this.link?.send(JSON.stringify({ do: "language", language }));
  }

  /** @param {number} wait milliseconds until the next try */
  drop(wait) {
    this.attempt += 1;
    this.link?.close();
    this.link = null;
    this.retryAt = performance.now() + wait;
    if (this.standing === "in") this.become("connecting");
  }

  beat() {
    const now = performance.now();
    if (!this.link) {
      if (now >= this.retryAt) this.connect();
    } else if (this.unanswered > 1 && now - this.heardAt > LONGEST_SILENCE) {
      this.connect();
    } else if (now - this.pingedAt >= PING_EVERY) {
      this.pingedAt = now;
      this.unanswered += 1;
      this.link.send(PING);
    } else if (this.inPlay && !this.link.polls && this.unanswered < 2) {
      this.link.send(STIR);
    }
  }

  /**
   * What is still on its way is not said again, unless twice means more than once.
   * @param {string} command
   * @param {string} at
   * @param {Record<string, unknown>} fields
   */
  say(command, at, fields) {
    const message = { ...fields, do: command, n: this.count + 1, at };
    const isSame = (/** @type {Command} */ other) =>
      JSON.stringify({ ...other, n: message.n }) === JSON.stringify(message);
    if (!(REPEATABLE.includes(command) || fields.step) && this.unheard.some(isSame)) return;
    this.count = message.n;
    this.keep([...this.unheard, message].slice(-30));
    this.report(message);
  }

  /** @param {object} message which is not sent again if it is lost */
  report(message) {
    if (this.standing === "in") this.link?.send(JSON.stringify(message));
  }

  /** @param {Command[]} unheard */
  keep(unheard) {
    this.unheard = unheard;
    kept(() => sessionStorage, "unheard", JSON.stringify(unheard));
  }

  /** @param {number} heard */
  forgetUpTo(heard) {
    this.count = Math.max(this.count, heard);
    if (this.unheard.length) this.keep(this.unheard.filter((command) => command.n > heard));
  }

  /** @param {string} text */
  hear(text) {
    this.heardAt = performance.now();
    this.unanswered = 0;
    if (this.link?.polls === false) [this.socketsWork, this.mustPoll] = [true, false];
    if (text === PING) return;
    /** @type {FromHost} */
    const message = JSON.parse(text);
    if (message.show) {
      const awaited = this.unheard.length;
      this.forgetUpTo(message.show.heard);
      if (this.unheard.length < awaited) this.page.answered();
      this.page.shown(message.show, message.clock ?? {});
    } else if (message.token) {
      this.identify(this.secret, message.token);
      this.forgetUpTo(message.heard ?? 0);
      this.become("in");
      for (const command of this.unheard) this.report(command);
    } else if (message.knocking) {
      this.become("knocking");
    } else {
      this.takeRefusal(message.refused ?? "", message.why ?? {});
    }
  }

  /**
   * @param {string} refusal
   * @param {Translations} why
   */
  takeRefusal(refusal, why) {
    if (refusal === "replaced") {
      this.drop(Infinity);
      this.become("replaced", why);
    } else if (this.standing === "in" && refusal !== "removed") {
      if (refusal !== "repeated") this.page.refused(why);
    } else if (refusal === "full" && this.secret) {
      this.drop(RETRY_AS_STRANGER);
      this.become("full", why);
    } else {
      if (refusal === "removed") this.identify("", "");
      this.knock = { code: "", name: "" };
      // A saved game that knows this token may be continued at any time.
      const mayYetGetIn = this.token || (this.secret && refusal !== "stranger");
      this.drop(mayYetGetIn ? RETRY_AS_STRANGER : Infinity);
      this.become("outside", refusal === "stranger" && this.why ? this.why : why);
    }
  }

  /**
   * @param {string} secret
   * @param {string} token
   */
  identify(secret, token) {
    this.secret = secret;
    this.token = token;
    this.knock = { code: "", name: "" };
    remembered("token", token);
    history.replaceState(null, "", secret ? `#${secret}` : "/");
  }

  /**
   * @param {Standing} standing
   * @param {Translations | null} why
   */
  become(standing, why = null) {
    this.standing = standing;
    this.why = why;
    this.page.changed();
  }
}
