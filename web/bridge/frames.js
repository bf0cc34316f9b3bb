// Frames for a hidden tab. The game updates only in animation frames, and a hidden tab gets none.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** Enough for a message to become a move, a sound, a title and a save. Then the tab sleeps again. */
const FRAMES_FOR_EACH_WAKE = 6;

/** The callbacks that the browser has yet to run. @type {Map<number, FrameRequestCallback>} */
const pending = new Map();
/** A hidden tab's timers are slowed down, but not its messages. */
const channel = new MessageChannel();
let framesLeft = 0;

/** winit asks the window for each frame, so the requests are watched there. */
export function connectFrames() {
  const request = requestAnimationFrame.bind(window);
  const cancel = cancelAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      pending.delete(id);
      callback(time);
    });
    pending.set(id, callback);
    planFrame();
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    pending.delete(id);
    cancel(id);
  };
  channel.port1.onmessage = runFrame;
  document.addEventListener("visibilitychange", allowHiddenFrames);
  allowHiddenFrames();
}

export function isHidden() {
  return document.hidden;
}

/** Lets the game have a few frames, if the tab is hidden. */
export function allowHiddenFrames() {
  framesLeft = FRAMES_FOR_EACH_WAKE;
  planFrame();
}

function planFrame() {
  if (document.hidden && framesLeft > 0 && pending.size > 0) channel.port2.postMessage(null);
}

function runFrame() {
  if (!document.hidden || framesLeft === 0 || pending.size === 0) return;
  framesLeft--;
  for (const [id, callback] of [...pending]) {
    cancelAnimationFrame(id);
    callback(performance.now());
  }
}
