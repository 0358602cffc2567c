/** A tick holds 1 ms, and one frame at 24, 25, 30, 35, 48, 50, 60, 90, 120 and 144 fps, exactly. */
export const TICKS_PER_SECOND = 705_600_000;

/** About a century. Longer times count as this one. */
export const FOREVER = 2n ** 61n;

/** Always a whole number. A negative or non-finite time is zero. */
export function toTicks(seconds: number): number {
  return seconds > 0 && seconds < Infinity ? Math.min(Math.floor(seconds * TICKS_PER_SECOND + 0.5), 2 ** 61) : 0;
}

export const least = (a: bigint, b: bigint): bigint => a < b ? a : b;
