import type {ClipEvent, Step} from './data.js';
import {at} from './error.js';
import type {Cursor, Schedule} from './schedule.js';
import {least} from './time.js';

/** Goes through an update, one showing at a time. */
export class Walk implements Cursor {
  pass = 0;
  position = 0;
  finished = false;
  backwards = false;
  /** Whether the update entered the step that the walk is on. */
  entered = false;
  /** How far the update reaches past that step; negative when it ends inside. */
  over = -1;
  /** More of `over`, when a number cannot hold it all. */
  reserve: bigint | undefined;

  constructor(public schedule: Schedule) {}

  get step(): Step { return at(this.schedule.steps, this.position); }

  /** Backwards, a clip that ends finishes on reaching its start, where any other step is left only on passing it. */
  private get early(): number {
    return this.schedule.passes !== 0 && this.pass === 0 && this.position === 0 ? 1 : 0;
  }

  /** Starts `left` ticks before the end of a cursor's step, to go `ticks` on or back. */
  begin(from: Cursor, left: number, ticks: number | bigint, backwards: boolean, entered: boolean): this {
    this.schedule = from.schedule;
    this.pass = from.pass;
    this.position = from.position;
    this.finished = false;
    this.backwards = backwards;
    this.entered = entered;
    this.over = backwards ? left - this.step.ticks - 1 + this.early : -left;
    this.reserve = typeof ticks === 'bigint' ? ticks : undefined;
    if (typeof ticks === 'number') this.over += ticks;
    return this;
  }

  /** At the walk's end, the ticks until its step ends. */
  get left(): number {
    if (!this.backwards) return this.finished ? 0 : -this.over;
    return this.step.ticks + (this.finished ? 0 : this.over + 1 - this.early);
  }

  canMove(): boolean {
    if (this.over < 0 && this.reserve !== undefined) {
      const part = least(this.reserve, 2n ** 52n);
      this.over += Number(part);
      this.reserve -= part;
    }
    return this.over >= 0 && !this.finished;
  }

  /** Goes to the next showing, and returns the notice that lies between the two, if any. */
  move(): ClipEvent | undefined {
    const notice = this.backwards ? this.moveBack() : this.moveOn();
    this.entered = !this.finished;
    this.over -= this.step.ticks - (this.backwards ? this.early : 0);
    return notice;
  }

  private moveOn(): ClipEvent | undefined {
    const now = this.schedule;
    const way = now.pingpong && this.pass % 2 === 1 ? -1 : 1;
    if (this.position !== (way < 0 ? now.loopFrom : now.last)) {
      this.position += way;
      return undefined;
    }
    if (this.pass + 1 !== now.passes) {
      ++this.pass;
      this.position = now.pingpong ? this.position - way : now.loopFrom;
      return now.looped;
    }
    if (now.next) {
      this.schedule = now.next;
      this.pass = this.position = 0;
    } else {
      this.finished = true;
    }
    return now.finished;
  }

  private moveBack(): ClipEvent | undefined {
    const {schedule: now, pass, position} = this;
    if (this.early) {
      this.finished = true;
      return now.finished;
    }
    if (now.passes === 0 && pass === 0 && (position === 0 || position === now.loopFrom)) {
      this.position = now.pingpong ? now.loopFrom + 1 : now.last;
      this.pass = this.position === now.last ? 0 : 1;
      return now.looped;
    }
    if (!now.pingpong) {
      const wraps = pass > 0 && position === now.loopFrom;
      this.position = wraps ? now.last : position - 1;
      if (wraps) --this.pass;
      return wraps ? now.looped : undefined;
    }
    const odd = pass % 2 === 1;
    this.position += odd ? 1 : -1;
    if (pass > 0 && this.position === (odd ? now.last : now.loopFrom)) --this.pass;
    // As forwards, ping-pong gives its notice on leaving the step that it turns on.
    return position === (odd ? now.loopFrom : now.last) && pass + 1 !== now.passes ? now.looped : undefined;
  }

  copy(): Walk { return Object.assign(new Walk(this.schedule), this); }

  * events(): Generator<ClipEvent, void> {
    for (;;) {
      if (this.entered) yield* this.step.events;
      if (!this.canMove()) return;
      const notice = this.move();
      if (notice) yield notice;
    }
  }

  * steps(): Generator<Step, void> {
    for (;;) {
      if (this.entered) yield this.step;
      if (!this.canMove()) return;
      this.move();
    }
  }
}
