// Drops the second half of a double tap, whatever has come under the thumb since the first.

const DOUBLE_TAP_MS = 500;
/** How far a thumb strays between the two, in pixels. */
const WOBBLE = 20;

let last = { time: -Infinity, x: 0, y: 0 };

/** @param {MouseEvent} event */
export function dropDoubleTap(event) {
  // A click from the keyboard or a screen reader has no `detail`.
  if (event.detail === 0 || event.target instanceof HTMLInputElement) return;
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const isSoon = tap.time - last.time <= DOUBLE_TAP_MS;
  if (isSoon && Math.hypot(tap.x - last.x, tap.y - last.y) <= WOBBLE) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = tap;
  }
}
