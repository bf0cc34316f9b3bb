// The mirror lies over the canvas, so that a screen reader finds a cell under the finger. This hands
// every ordinary pointer on to the canvas, and so to Bevy's picking.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** @param {string} selector The canvas's. */
export function connectPointers(selector) {
  const canvas = /** @type {HTMLElement} */ (document.querySelector(selector));
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  for (const type of ["touchend", "contextmenu"]) canvas.addEventListener(type, prevent);
  addEventListener("tictactoe-ready", () => passThrough(/** @type {HTMLElement} */ (canvas.nextElementSibling), canvas));
}

/**
 * @param {HTMLElement} mirror
 * @param {HTMLElement} canvas
 */
function passThrough(mirror, canvas) {
  mirror.addEventListener("pointerdown", (event) => {
    if (!capture(canvas, event)) return;
    // The rest of this press goes to the canvas by itself. Only its leftovers come here.
    event.target?.addEventListener("touchend", prevent);
    forward(canvas, new PointerEvent(event.type, event), event);
  });
  mirror.addEventListener("mousedown", prevent);
  mirror.addEventListener("contextmenu", prevent);

  /** @param {PointerEvent} event */
  const hover = (event) => {
    if (event.pointerType === "touch") return;
    const { pointerId, pointerType } = event;
    const type = event.type === "pointerout" ? event.type : "pointermove";
    forward(canvas, new PointerEvent(type, { pointerId, pointerType, button: -1 }), event);
  };
  for (const type of /** @type {const} */ (["pointerover", "pointermove", "pointerout"])) mirror.addEventListener(type, hover);

  // With Ctrl the wheel zooms the page. Beside a board that can zoom, it scrolls the page.
  mirror.addEventListener("wheel", (event) => {
    if (event.ctrlKey || !(event.target instanceof Element) || !event.target.matches("[data-zooms]")) return;
    event.preventDefault();
    forward(canvas, new WheelEvent(event.type, event), event);
  }, { passive: false });

  const copyCursor = () => (mirror.style.cursor = canvas.style.cursor);
  new MutationObserver(copyCursor).observe(canvas, { attributeFilter: ["style"] });
}

/**
 * False for the press that a screen reader makes up before its click: no pointer is really down.
 * @param {HTMLElement} canvas
 * @param {PointerEvent} event
 */
function capture(canvas, { pointerId }) {
  try {
    canvas.setPointerCapture(pointerId);
  } catch {
    return false;
  }
  return canvas.hasPointerCapture(pointerId);
}

/**
 * winit reads an event's offset and its coalesced events, which a copy does not have.
 * @param {HTMLElement} canvas
 * @param {MouseEvent} copy
 * @param {MouseEvent} original
 */
function forward(canvas, copy, { clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  canvas.dispatchEvent(Object.defineProperties(copy, {
    offsetX: { value: clientX - left },
    offsetY: { value: clientY - top },
    // Over plain HTTP no event has this. winit looks at one event, and takes all to be like it.
    getCoalescedEvents: { value: "getCoalescedEvents" in copy ? () => [copy] : undefined },
  }));
}

/**
 * A tap's leftovers would zoom on iOS, or click what lies under the finger a second time.
 * @param {Event} event
 */
function prevent(event) {
  if (event.cancelable) event.preventDefault();
}
