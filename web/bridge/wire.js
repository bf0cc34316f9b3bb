// A live game's requests to its relay. `src/platform/wire.rs` describes the reports.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** How long a relay may take to answer. */
const PATIENCE_MS = 15_000;
/** A relay sends a sign of life every 45 seconds. A stream that misses two is dead. */
const SILENCE_MS = 100_000;
/** The largest message fits this, even if all of it is escaped. Longer lines are skipped. */
const LONGEST_LINE = 32 * 1024;
/** With this many reports untaken, as in a hidden tab, the stream is not read further. */
const BACKLOG = 32;

/** @type {RequestInit} */
const PRIVATELY = { cache: "no-store", credentials: "omit", redirect: "error", referrerPolicy: "no-referrer" };

export class Wire {
  /** @type {string[]} */
  #reports = [];
  #closing = new AbortController();
  #stream = new AbortController();
  #heardAt = 0;
  #alarm = 0;
  #readOn = () => {};
  #wake;

  /** @param {() => void} wake Makes the game draw a frame. */
  constructor(wake) {
    this.#wake = wake;
    const { signal } = this.#closing;
    addEventListener("offline", () => this.#stream.abort(), { signal });
    addEventListener("online", () => this.#resume(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#resume(), { signal });
  }

  /** @param {string} address */
  async listen(address) {
    const stream = (this.#stream = new AbortController());
    let watch = 0;
    /** @param {number} milliseconds */
    const expectWithin = (milliseconds) => {
      this.#heardAt = Date.now();
      clearTimeout(watch);
      watch = setTimeout(() => stream.abort(), milliseconds);
    };
    let refusal = null;
    try {
      expectWithin(PATIENCE_MS);
      const { ok, status, body } = await fetch(address, { ...PRIVATELY, signal: stream.signal });
      if (ok && body) await this.#read(body, () => expectWithin(SILENCE_MS));
      else refusal = status;
    } catch {
      // However the stream has ended, the game is told below.
    }
    clearTimeout(watch);
    stream.abort();
    this.#report({ closed: refusal });
  }

  /**
   * @param {string} address
   * @param {string} body
   */
  async post(address, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(address, { ...PRIVATELY, method: "POST", body, signal }).catch(() => null);
    this.#report({ posted: response?.status ?? null });
  }

  /** @param {number | undefined} milliseconds Each call cancels the one before. */
  wakeAfter(milliseconds) {
    clearTimeout(this.#alarm);
    if (milliseconds !== undefined) this.#alarm = setTimeout(this.#wake, Math.ceil(milliseconds));
  }

  nextReport() {
    this.#readOn();
    return this.#reports.shift();
  }

  close() {
    this.#closing.abort();
    this.#stream.abort();
    this.wakeAfter(undefined);
  }

  /**
   * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
   * @param {() => void} onBytes
   */
  async #read(body, onBytes) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk; !(chunk = await reader.read()).done; ) {
      onBytes();
      // What is cut here does not parse.
      const lines = (rest + chunk.value).split("\n").map((line) => line.slice(0, LONGEST_LINE));
      rest = lines.pop() ?? "";
      for (const line of lines) {
        while (this.#reports.length >= BACKLOG) await new Promise((resolve) => (this.#readOn = () => resolve(null)));
        const { event, message } = parse(line);
        if (event === "open") this.#report({ opened: null });
        if (event === "message" && typeof message === "string") this.#report({ message });
      }
    }
  }

  /** A phone's timers stand still while it sleeps, and its connections die without a word. */
  #resume() {
    if (Date.now() - this.#heardAt > SILENCE_MS / 2) this.#stream.abort();
    this.#report({ resumed: null });
  }

  /** @param {object} report */
  #report(report) {
    if (this.#closing.signal.aborted) return;
    this.#reports.push(JSON.stringify(report));
    this.#wake();
  }
}

/**
 * @param {string} line
 * @returns {{event?: unknown, message?: unknown}}
 */
function parse(line) {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}
