/** The mouse, and fingers. A pen counts as a mouse. */
import type { Events } from "./events";

/** A wheel reports about this many pixels a notch, and a trackpad a stream of a few. */
const NOTCH = 100;
const LINE = 40;

/** The game's number for each mouse button, and its bit in PointerEvent.buttons. */
const BUTTONS = [
  { which: 0, bit: 1 },
  { which: 1, bit: 2 },
];

export class Pointers {
  /** Whether a finger was the last thing to press. */
  touched = false;
  private buttons = 0;
  private rolled = 0;

  constructor(
    stage: HTMLElement,
    private readonly events: Events,
  ) {
    if (matchMedia("(pointer: coarse)").matches) {
      events.add({ name: "touch screen" });
    }
    stage.addEventListener("pointerdown", (event) => {
      window.focus();
      stage.setPointerCapture(event.pointerId);
      this.touched = event.pointerType === "touch";
    });
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      stage.addEventListener(type, (event) => {
        if (event.pointerType === "touch") {
          this.followFinger(event);
        } else {
          this.followMouse(event);
        }
      });
    }
    stage.addEventListener("wheel", this.roll.bind(this), { passive: false });
    // Without this a long press opens a menu, and a tap also clicks on the dialog that it opened.
    for (const type of ["contextmenu", "touchend"]) {
      stage.addEventListener(type, (event) => {
        if (event.cancelable) {
          event.preventDefault();
        }
      });
    }
  }

  private followFinger(event: PointerEvent): void {
    // The game reads the id as a float, and some browsers' ids are too large for one.
    const finger = { which: event.pointerId % 0x100000, x: event.clientX, y: event.clientY };
    if (event.type === "pointermove") {
      this.events.add({ name: "finger move", ...finger });
    } else if (event.type === "pointercancel") {
      this.events.send({ name: "finger lost", ...finger });
    } else {
      this.events.send({ name: "finger", value: Number(event.type === "pointerdown"), ...finger });
    }
  }

  /** A second button pressed while the first is held arrives as a pointermove event. */
  private followMouse(event: PointerEvent): void {
    const place = { x: event.clientX, y: event.clientY };
    const changed = event.buttons ^ this.buttons;
    this.buttons = event.buttons;
    if (event.type === "pointermove") {
      this.events.add({ name: "pointer", ...place });
    }
    for (const { which, bit } of BUTTONS) {
      if (changed & bit) {
        this.events.send({ name: "click", which, value: event.buttons & bit, ...place });
      }
    }
  }

  private roll(event: WheelEvent): void {
    if (event.ctrlKey || event.metaKey) {
      return; // the browser's zoom
    }
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE);
    this.rolled = pixels * this.rolled < 0 ? pixels : this.rolled + pixels;
    const notches = Math.round(this.rolled / NOTCH);
    if (notches !== 0) {
      this.rolled = 0;
      this.events.add({ name: "wheel", value: -notches });
    }
  }
}
