// Which step shows when. Times since a clip's start pass 2^53, so they are bigints. An ordinary update needs none.
import type {Clip, ClipEvent, Step} from './data.js';
import {at, FlipsheetError, quoted} from './error.js';
import {FOREVER} from './time.js';

/** One showing of one step. */
export interface Cursor {
  schedule: Schedule;
  pass: number;
  /** In play order. */
  position: number;
  finished: boolean;
}

export interface Moment extends Cursor {
  /** Ticks until the step ends; zero once played to the clip's end. */
  left: number;
}

/** A clip, laid out for playing. */
export class Schedule {
  /** In play order. */
  readonly steps: readonly Step[];
  readonly loopFrom: number;
  readonly last: number;
  /** False when the passes cover a single step. */
  readonly pingpong: boolean;
  readonly passes: number;
  readonly loopStart: bigint;
  /** After this time the passes repeat. */
  readonly period: bigint;
  /** All the passes or, when endless, the time until it first repeats itself. */
  readonly length: bigint;
  readonly looped: ClipEvent;
  readonly finished: ClipEvent;
  next: Schedule | undefined;
  /** Of each position, and then of the first pass's end. */
  private readonly starts = [0n];
  /** The length of a backward pass, which leaves out the step that it turned on. */
  private readonly wayBack: bigint;

  constructor(readonly clip: Clip) {
    this.steps = clip.direction.endsWith('reverse') ? [...clip.steps].reverse() : clip.steps;
    this.loopFrom = clip.loopFrom;
    this.last = clip.steps.length - 1;
    this.pingpong = clip.direction.startsWith('pingpong') && this.loopFrom < this.last;
    this.passes = clip.repeat;
    let end = 0n;
    for (const step of this.steps) this.starts.push(end += BigInt(step.ticks));
    this.loopStart = at(this.starts, this.loopFrom);
    this.wayBack = at(this.starts, this.last) - this.loopStart;
    this.period = this.pingpong ? this.wayBack + end - at(this.starts, this.loopFrom + 1) : end - this.loopStart;
    if (this.passes > (FOREVER - end) / this.period)
      throw new FlipsheetError(`clip ${quoted(clip.name)}: it would play for over a century; loop it instead`);
    this.length = this.passes === 0 ? this.loopStart + this.period : this.timeOf(this.atEnd());
    this.looped = {kind: 'looped', name: '', value: '', clip: clip.name, step: 0};
    this.finished = {...this.looped, kind: 'finished'};
  }

  /** The time since the clip began. */
  timeOf({pass, position, left}: Moment): bigint {
    const {starts} = this;
    const end = at(starts, position + 1) - BigInt(left);
    if (pass === 0 || !this.pingpong) return end + BigInt(pass) * this.period;
    const turn = at(starts, this.last + 1) + BigInt(pass - 1) / 2n * this.period;
    if (pass % 2 === 1) return turn + at(starts, this.last) - at(starts, position) - BigInt(left);
    return turn + this.wayBack + end - at(starts, this.loopFrom + 1);
  }

  /** Finished, backwards. */
  atStart(): Moment {
    return {schedule: this, pass: 0, position: 0, finished: true, left: at(this.steps, 0).ticks};
  }

  private atEnd(): Moment {
    const position = this.pingpong && this.passes % 2 === 0 ? this.loopFrom : this.last;
    return {schedule: this, pass: this.passes - 1, position, finished: true, left: 0};
  }

  /** The moment that lies `time` after the start, following "then". Its cost does not grow with `time`. */
  static locate(first: Schedule, time: bigint): Moment {
    const reached = new Map<Schedule, bigint>();
    let now = first;
    while (now.passes !== 0 && time >= now.length) {
      if (!now.next) return now.atEnd();
      const before = reached.get(now);
      if (before === undefined) {
        reached.set(now, time);
        time -= now.length;
        now = now.next;
      } else {
        time %= before - time; // "Then" has led back here.
        reached.clear();
      }
    }
    // Whole periods are dropped from centuries of playing, so that the count of passes stays exact.
    return now.showingAt(time > FOREVER ? time - (time - FOREVER) / now.period * now.period : time);
  }

  /** Where playing backwards comes to when it reaches `time` from a later one. */
  locateBackwards(from: bigint, time: bigint): Moment {
    if (this.passes !== 0) return time > 0n ? this.showingAt(time) : this.atStart();
    // The steps before loop-from play once, so the passes never run back into them.
    const floor = from >= this.loopStart ? this.loopStart : 0n;
    return this.showingAt(time < floor ? this.length - 1n - (floor - time - 1n) % this.period : time);
  }

  private showingAt(time: bigint): Moment {
    const {starts, period, wayBack} = this;
    const later = time - at(starts, this.last + 1);
    const periods = Number(later / period);
    const rest = later % period;
    const [pass, inFirstPass] = later < 0n ? [0, time]
      : !this.pingpong ? [periods + 1, this.loopStart + rest]
      : rest < wayBack ? [2 * periods + 1, at(starts, this.last) - rest - 1n]
      : [2 * periods + 2, at(starts, this.loopFrom + 1) + rest - wayBack];
    let position = 0;
    for (let high = this.last; position < high;) {
      const middle = (position + high + 1) >> 1;
      if (at(starts, middle) <= inFirstPass) position = middle;
      else high = middle - 1;
    }
    const moment = {schedule: this, pass, position, finished: false, left: 0};
    moment.left = Number(this.timeOf(moment) - time);
    return moment;
  }

  /** A hash of what a saved time depends on. */
  fingerprint(): number {
    const {then, direction} = this.clip;
    let hash = 0x811c9dc5;
    for (const letter of [then, direction, this.passes, this.loopFrom, ...this.steps.map(step => step.ticks)].join())
      hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
    return hash >>> 0;
  }
}
