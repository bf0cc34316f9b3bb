// The requests to one relay. `src/extras/live/wire/mod.rs` describes the reports.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** How long a relay may take to answer. */
const PATIENCE_MS = 15_000;
/** A relay sends a sign of life this often, in seconds, unless it names another pace. */
const USUAL_KEEPALIVE = 45;
/** A stream is dead when its sign of life is this late. */
const GRACE_MS = 8000;
/** The largest message fits this, even if all of it is escaped. Longer lines are skipped. */
const LONGEST_LINE = 32 * 1024;
/** With this many reports untaken, the stream is not read further. */
const BACKLOG = 32;

/** @type {RequestInit} */
const PRIVATELY = { cache: "no-store", credentials: "omit", redirect: "error", referrerPolicy: "no-referrer" };

export class Wire {
  /** @type {string[]} */
  #reports = [];
  #closing = new AbortController();
  #stream = new AbortController();
  /** The time at which the stream is dead, unless more comes. */
  #deadAt = 0;
  #alarm = 0;
  #readOn = () => {};
  #wake;

  /** @param {() => void} wake Makes the game draw a frame. */
  constructor(wake) {
    this.#wake = wake;
    const { signal } = this.#closing;
    addEventListener("offline", () => this.#stream.abort(), { signal });
    // A connection that was made on another network is dead, though it may never say so.
    addEventListener("online", () => this.#resume(true), { signal });
    // A phone's timers stand still while it sleeps, so the clock tells whether the stream is dead.
    const onShown = () => document.hidden || this.#resume(Date.now() > this.#deadAt);
    document.addEventListener("visibilitychange", onShown, { signal });
  }

  /** @param {string} address */
  async listen(address) {
    this.#stream.abort();
    const stream = (this.#stream = new AbortController());
    let watch = 0;
    /** @param {number} milliseconds */
    const expectWithin = (milliseconds) => {
      this.#deadAt = Date.now() + milliseconds;
      clearTimeout(watch);
      watch = setTimeout(() => stream.abort(), milliseconds);
    };
    let refusal = null;
    try {
      expectWithin(PATIENCE_MS);
      const response = await fetch(address, { ...PRIVATELY, signal: stream.signal });
      if (response.ok && response.body) await this.#read(response.body, stream.signal, expectWithin);
      else refusal = await answerOf(response);
    } catch {
      // However the stream has ended, the game is told below.
    }
    clearTimeout(watch);
    stream.abort();
    if (this.#stream === stream) this.#report({ closed: refusal });
  }

  /**
   * @param {string} address
   * @param {string} body
   */
  async post(address, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const request = fetch(address, { ...PRIVATELY, method: "POST", body, signal });
    this.#report({ posted: await request.then(answerOf, () => null) });
  }

  /** @param {number | undefined} milliseconds Each call cancels the one before. */
  wakeAfter(milliseconds) {
    clearTimeout(this.#alarm);
    if (milliseconds !== undefined) this.#alarm = setTimeout(this.#wake, Math.ceil(milliseconds));
  }

  nextReport() {
    this.#readOn();
    // A hidden tab gets only a few frames for each waking.
    if (this.#reports.length > 1) this.#wake();
    return this.#reports.shift();
  }

  close() {
    this.#closing.abort();
    this.#stream.abort();
    this.wakeAfter(undefined);
  }

  /**
   * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
   * @param {AbortSignal} signal
   * @param {(milliseconds: number) => void} expectWithin
   */
  async #read(body, signal, expectWithin) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    let silence = PATIENCE_MS;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      // What is cut here does not parse.
      const lines = (rest + chunk.value).split("\n").map((line) => line.slice(0, LONGEST_LINE));
      rest = lines.pop() ?? "";
      for (const line of lines) {
        while (this.#reports.length >= BACKLOG) await new Promise((resolve) => (this.#readOn = () => resolve(null)));
        signal.throwIfAborted();
        const { event, topic, message, keepalive, time = 0 } = parse(line);
        if (event === "message") this.#report({ message: { topic, text: message, time } });
        if (event === "open") {
          silence = (Number(keepalive) || USUAL_KEEPALIVE) * 1000 + GRACE_MS;
          this.#report({ opened: { time } });
        }
      }
      expectWithin(silence);
    }
  }

  /** @param {boolean} isStreamDead */
  #resume(isStreamDead) {
    if (isStreamDead) this.#stream.abort();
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
 * The status, and ntfy's own code for a refusal.
 * @param {Response} response
 */
async function answerOf(response) {
  const { code } = parse(await response.text().catch(() => ""));
  return { status: response.status, code: Number.isInteger(code) ? Number(code) >>> 0 : null };
}

/**
 * The game checks the fields' types, and passes over a report in which they are wrong.
 * @param {string} line
 * @returns {Record<string, unknown>}
 */
function parse(line) {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}
