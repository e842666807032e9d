/** A second tap within this many milliseconds and pixels of the first is part of a double tap. */
const [doubleTime, doubleDistance] = [400, 40];

let last = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

/** Drops the second tap of a double tap on a button, which would land on whatever the first had brought up. */
export function ignoreDoubleTaps(): void {
  const heed = (event: MouseEvent) => {
    if (event.detail === 0) return; // It is a key, or a screen reader.
    if ((event.target as Element).closest(".step")) return; // It counts taps.
    if (event.timeStamp - last.at < doubleTime && Math.hypot(event.clientX - last.x, event.clientY - last.y) < doubleDistance) {
      event.preventDefault();
      event.stopPropagation();
    } else if ((event.target as Element).closest('button, [role="button"]') || event.target instanceof HTMLDialogElement) {
      last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    }
  };
  addEventListener("click", heed, { capture: true });
}

/** Returns the milliseconds until a tap in the same place would count again. */
export const untilNextTap = (): number => Math.max(last.at + doubleTime - performance.now(), 0);
