// Plays the game's sounds through Web Audio, which browsers unlock only after a gesture.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** A running context keeps the sound card busy, so it is suspended after this much silence. */
const IDLE_MS = 2000;
/** One frame may start this many sounds; any older ones are past their moment. */
const MOST_WAITING = 8;

/** @type {AudioContext | undefined} */
let context;
/** Sounds waiting for the context to run. @type {AudioBuffer[]} */
let waiting = [];
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();
let idleTimer = 0;

export function connectSound() {
  // What was never heard before a press is stale.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (waiting = []), { capture: true });
  // Safari starts a context only from inside a gesture's own handler.
  for (const type of ["pointerup", "touchend", "keydown", "click"]) {
    addEventListener(type, () => (!context || waiting.length > 0) && start(), { capture: true });
  }
}

/**
 * @param {Float32Array<ArrayBuffer>} samples Mono. A view into wasm memory, good only during this call.
 * @param {number} rate Samples a second.
 */
export function playSound(samples, rate) {
  if (!("AudioContext" in window) || samples.length === 0) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  waiting = [...waiting, buffer].slice(-MOST_WAITING);
  start();
}

export function stopSounds() {
  waiting = [];
  for (const source of playing) source.stop();
}

function start() {
  if (!("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return;
  const audio = (context ??= new AudioContext());
  clearTimeout(idleTimer);
  // With no sound device this fails or never settles, and the game plays in silence.
  audio.resume().then(
    () => playWaiting(audio),
    () => {},
  );
}

/** @param {AudioContext} audio */
function playWaiting(audio) {
  for (const buffer of waiting.splice(0)) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.addEventListener("ended", () => {
      playing.delete(source);
      suspendWhenIdle(audio);
    });
    source.start();
    playing.add(source);
  }
  suspendWhenIdle(audio);
}

/** @param {AudioContext} audio */
function suspendWhenIdle(audio) {
  clearTimeout(idleTimer);
  if (playing.size === 0) idleTimer = setTimeout(() => audio.suspend(), IDLE_MS);
}
