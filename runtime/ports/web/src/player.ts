import type {Atlas} from './atlas.js';
import type {ClipEvent, Facing, Step} from './data.js';
import {at, unknownName} from './error.js';
import {HEADINGS, type Playable, type Side} from './playable.js';
import {FACINGS} from './read.js';
import {type Cursor, type Moment, Schedule} from './schedule.js';
import {FOREVER, least, TICKS_PER_SECOND, toTicks} from './time.js';
import {Walk} from './walk.js';

/** Speed is a whole number of these parts, so that scaling time can keep its remainder. */
const UNIT_SPEED = 7_056_000;
const MOST_SPEED = 600;
/** How many steps of one update `advance` lists the events of. */
const MOST_LISTED = 2 ** 20;
const NONE: readonly ClipEvent[] = Object.freeze([]);

/** All of a player but its atlas. It survives `JSON.stringify`. The fields are not part of the interface. */
export interface PlayerState {
  readonly asked: string;
  readonly clip: string;
  readonly timing: number;
  readonly ticks: string;
  readonly speed: number;
  readonly remainder: number;
  readonly heading: number;
  readonly fresh: boolean;
  readonly paused: boolean;
  readonly finished: boolean;
}

/** The stretch of a clip that a phase is a fraction of. */
function cycleOf(schedule: Schedule): [start: bigint, length: bigint] {
  return schedule.passes === 1 ? [0n, schedule.length] : [schedule.loopStart, schedule.period];
}

const isWithin = (value: number, from: number, to: number) => Number.isInteger(value) && value >= from && value <= to;

let scratch: Walk | undefined;

/** Says which step of a clip shows when. Only the constructor throws. */
export class Player {
  /** Whether an update inside a step is no more than a subtraction. */
  #plain = false;
  /** Ticks until the step ends. */
  #left = 0;
  /** Whether `#walk` is the start of the last update, which otherwise passed nothing. */
  #walked = false;
  #step: Step;
  readonly #cursor: Cursor;
  readonly #walk: Walk;
  #truncated = false;
  #asked: Playable;
  /** The first step has not given its events yet. */
  #fresh = true;
  #paused = false;
  #speed = UNIT_SPEED;
  #remainder = 0;
  #heading = 3;

  /** Throws `FlipsheetError` when the atlas has no such clip or set. */
  constructor(readonly atlas: Atlas, clip: string) {
    const asked = atlas.playables.get(clip);
    if (!asked) throw unknownName('clip', clip, [...atlas.sets, ...atlas.clips]);
    this.#asked = asked;
    const schedule = this.#askedSchedule();
    this.#cursor = {schedule, pass: 0, position: 0, finished: false};
    this.#walk = new Walk(schedule);
    this.#step = this.#walk.step;
    this.#left = this.#step.ticks;
  }

  /** The name of the clip that is showing. */
  get clip(): string { return this.#step.clip.name; }
  /** From 0, in authored order whatever the direction. */
  get step(): number { return this.#step.index; }
  /** The step that is showing, with its frame, marks and clip. */
  get stepData(): Step { return this.#step; }
  /** Whose clip was last asked for, in an atlas of several characters; otherwise empty. */
  get character(): string { return this.#asked.character; }
  /** The pixels a second at which to move, at speed 1 and scale 1, so that the feet do not slide; or zero. */
  get groundSpeed(): number { return this.#step.clip.groundSpeed; }
  /** True once the last clip of the "then" chain is over or, backwards, once the clip is at its start. */
  get finished(): boolean {
    return this.#cursor.finished && (this.#speed === 0 || this.#speed < 0 !== (this.#left === 0));
  }

  /** The exact time since the start of the clip that is showing. */
  get ticks(): bigint { return this.#cursor.schedule.timeOf({...this.#cursor, left: this.#left}); }
  /** The same in seconds. */
  get time(): number { return Number(this.ticks) / TICKS_PER_SECOND; }
  /** Of the clip that is showing: all its passes or, when it is endless, the time until it first repeats itself. */
  get lengthTicks(): bigint { return this.#cursor.schedule.length; }
  /** The same in seconds. */
  get length(): number { return Number(this.lengthTicks) / TICKS_PER_SECOND; }
  /** From 0 to 1: how much of `length` lies before what is showing. */
  get progress(): number {
    const {passes, length, period, loopStart} = this.#cursor.schedule;
    const time = this.ticks;
    return Number(passes === 0 && time >= length ? loopStart + (time - length) % period : time) / Number(length);
  }

  /** From -600 to 600. Backwards, a loop wraps and any other clip finishes at its start. */
  get speed(): number { return this.#speed / UNIT_SPEED; }
  set speed(speed: number) {
    this.#speed = Math.sign(speed) * Math.round(Math.min(Math.abs(speed), MOST_SPEED) * UNIT_SPEED) || 0;
    this.#updatePlain();
  }

  get paused(): boolean { return this.#paused; }
  set paused(paused: boolean) {
    this.#paused = paused;
    this.#updatePlain();
  }

  /** Whether the step that is showing has that flag. */
  flag(name: string): boolean { return this.#step.flags.includes(name); }

  /**
   * Moves on, and returns the events and notices that were passed. What shows depends only on the total time, however
   * it is cut into updates. A negative or non-finite time is zero.
   */
  advance(seconds: number): readonly ClipEvent[] {
    const ticks = toTicks(seconds);
    if (!this.#plain || ticks >= this.#left) return this.#advanceFurther(ticks);
    this.#left -= ticks;
    this.#walked = false;
    return NONE;
  }

  /** True when the last update passed over a million steps, so that `advance` returned only the earlier events. */
  get truncated(): boolean { return this.#walked && this.#truncated; }
  /** All the events of the last update, however long it was, one at a time. */
  events(): Iterable<ClipEvent> { return this.#walked ? this.#walk.copy().events() : NONE; }
  /** Every step that the last update entered, so that a box on one short step is not missed at a low game rate. */
  entered(): Iterable<Step> { return this.#walked ? this.#walk.copy().steps() : []; }

  /**
   * Starts a clip, unless it is the one last asked for, so it is safe to call every frame. An unknown name returns
   * false and changes nothing. A set's name plays its clip for the way the player faces. In an atlas of several
   * characters, "run" is short for that of the player's own.
   */
  play(clip: string): boolean {
    return this.#asked.name === clip || this.#asked.shortName === clip || this.replay(clip);
  }

  /** Starts a clip even if it is the one last asked for, as to attack twice. */
  replay(clip: string): boolean {
    const {playables} = this.atlas;
    const found = playables.get(clip) ?? (this.character ? playables.get(`${this.character}/${clip}`) : undefined);
    if (!found) return false;
    this.#asked = found;
    this.restart();
    return true;
  }

  /** As `play`, but enters the clip at the same fraction of its cycle, as from walk to run. Fires nothing. */
  playInPhase(clip: string): boolean {
    const [asked, time, before] = [this.#asked, this.ticks, {...this.#cursor, left: this.#left}];
    if (!this.play(clip)) return false;
    if (this.#asked === asked) return true;
    const {schedule} = this.#cursor;
    if (before.finished && before.left !== 0) {
      this.#arrive(schedule.locateBackwards(0n, 0n));
    } else if (before.finished) {
      this.#jump(schedule, schedule.length - (schedule.passes !== 0 && !schedule.next ? 0n : 1n));
    } else {
      const [fromStart, fromLength] = cycleOf(before.schedule);
      const [start, length] = cycleOf(schedule);
      const into = time > fromStart ? (time - fromStart) % fromLength : 0n;
      const ticks = BigInt(Math.round(Number(into) * Number(length) / Number(fromLength)));
      this.#jump(schedule, start + least(ticks, length - 1n));
    }
    return true;
  }

  /** Returns to the start of the clip last asked for. */
  restart(): void {
    const schedule = this.#askedSchedule();
    this.#remainder = 0;
    this.#arrive({...schedule.atStart(), finished: false}, true);
  }

  /** Jumps to a time since the start of the clip that is showing. Fires nothing. */
  seek(seconds: number): void { this.#jump(this.#cursor.schedule, BigInt(toTicks(seconds))); }

  /**
   * Turns to the set's facing that is nearest to a vector, y down. It keeps the time and fires nothing. A zero vector
   * changes nothing, and a clip that was asked for by its own name does not turn.
   */
  face(x: number, y: number): void {
    const sixteenths = Math.atan2(y, x) * (8 / Math.PI) + HEADINGS;
    if ((x === 0 && y === 0) || Number.isNaN(sixteenths)) return;
    const boundary = Math.round(sixteenths);
    const fromAfter = ((this.#heading - boundary) & (HEADINGS - 1)) < HEADINGS / 2;
    const onBoundary = Math.abs(sixteenths - boundary) < 0.001;
    this.#heading = (onBoundary ? boundary - (fromAfter ? 0 : 1) : Math.floor(sixteenths)) % HEADINGS;
    const side = this.#sides()[this.#heading]?.schedule;
    const {schedule} = this.#cursor;
    if (side && side !== schedule && this.#asked.schedule !== schedule) this.#turnTo(side);
  }

  /** That of the clip that is showing or, if it is in no set, the nearest to the way it was turned. At first, down. */
  get facing(): Facing {
    const sides = this.#sides();
    for (let i = 0; i < sides.length; ++i) {
      const side = at(sides, (this.#heading + i) % HEADINGS);
      if (side.schedule === this.#cursor.schedule) return side.facing;
    }
    return at(FACINGS, ((this.#heading + 1) >> 1) % FACINGS.length);
  }

  save(): PlayerState {
    return {
      asked: this.#asked.name, clip: this.clip, timing: this.#cursor.schedule.fingerprint(), ticks: String(this.ticks),
      speed: this.#speed, remainder: this.#remainder, heading: this.#heading, fresh: this.#fresh, paused: this.#paused,
      finished: this.#cursor.finished,
    };
  }

  /**
   * Goes on exactly as the saved player would have. Returns false, and changes nothing, when the state is damaged or
   * this atlas lacks its clips or times them differently.
   */
  restore(state: PlayerState): boolean {
    if (Object(state) !== state) return false;
    const asked = this.atlas.playables.get(state.asked);
    const schedule = this.atlas.playables.get(state.clip)?.schedule;
    const most = MOST_SPEED * UNIT_SPEED;
    if (!asked || !schedule) return false;
    if (schedule.fingerprint() !== state.timing || !/^\d{1,19}$/.test(state.ticks)
      || !isWithin(state.speed, -most, most) || !isWithin(state.remainder, 0, UNIT_SPEED - 1)
      || !isWithin(state.heading, 0, HEADINGS - 1) || [state.fresh, state.paused].some(is => typeof is !== 'boolean'))
      return false;
    const time = BigInt(state.ticks);
    const moment = state.finished && time === 0n ? schedule.locateBackwards(0n, 0n) : Schedule.locate(schedule, time);
    if (moment.finished !== state.finished || moment.schedule !== schedule
      || (schedule.passes !== 0 && time >= schedule.length + BigInt(moment.finished)))
      return false;
    this.#asked = asked;
    this.#heading = state.heading;
    this.#speed = state.speed;
    this.#paused = state.paused;
    this.#remainder = state.remainder;
    this.#arrive(moment, state.fresh);
    return true;
  }

  #askedSchedule(): Schedule { return this.#asked.schedule ?? at(this.#asked.sides, this.#heading).schedule; }

  /** Of the set in which the clip that is showing turns: the one asked for if it is of that, or else its first. */
  #sides(): readonly Side[] {
    const {schedule, sides} = this.#asked;
    if (!schedule && sides.some(side => side.schedule === this.#cursor.schedule)) return sides;
    return this.atlas.playables.get(this.clip)?.sides ?? [];
  }

  #turnTo(side: Schedule): void {
    const {finished} = this.#cursor;
    // A playing clip stops just short of a shorter one's end, so that the next update still gives the notice.
    const time = side.passes === 0 ? this.ticks : finished ? side.length : least(this.ticks, side.length - 1n);
    const atStart = finished && side.passes !== 0 && this.#left !== 0;
    this.#arrive(atStart ? side.atStart() : Schedule.locate(side, time), this.#fresh);
  }

  /** How far an update moves the player at its speed. What is left of a tick is kept, so none is ever lost. */
  #scaled(ticks: number): number | bigint {
    const backwards = this.#speed < 0;
    const speed = Math.abs(this.#speed);
    if (speed === UNIT_SPEED && ticks < 2 ** 52) return ticks;
    const carried = backwards ? UNIT_SPEED - 1 - this.#remainder : this.#remainder;
    const parts = ticks * speed + carried;
    let rest: number, moved: number | bigint;
    if (parts < 2 ** 53) {
      rest = parts % UNIT_SPEED;
      moved = (parts - rest) / UNIT_SPEED;
    } else {
      const exact = BigInt(ticks) * BigInt(speed) + BigInt(carried);
      rest = Number(exact % BigInt(UNIT_SPEED));
      moved = least(exact / BigInt(UNIT_SPEED), FOREVER);
      if (moved < 2 ** 52) moved = Number(moved);
    }
    this.#remainder = backwards ? UNIT_SPEED - 1 - rest : rest;
    return moved;
  }

  #advanceFurther(ticks: number): readonly ClipEvent[] {
    const cursor = this.#cursor;
    const moves = !this.#paused && this.#speed !== 0 && ticks > 0;
    this.#walked = !cursor.finished || (moves && !this.finished);
    if (!this.#walked) return NONE;
    const backwards = moves && this.#speed < 0;
    const moved = moves ? this.#scaled(ticks) : 0;
    this.#walk.begin(cursor, this.#left, moved, backwards, this.#fresh);
    const walk = (scratch ??= new Walk(cursor.schedule)).begin(cursor, this.#left, moved, backwards, this.#fresh);
    let events: ClipEvent[] | undefined;
    for (let count = 0; ; ++count) {
      if (walk.entered) for (const event of walk.step.events) (events ??= []).push(event);
      if (!walk.canMove() || count === MOST_LISTED) break;
      const notice = walk.move();
      if (notice) (events ??= []).push(notice);
    }
    this.#truncated = walk.canMove();
    this.#arrive(this.#truncated ? this.#landing(BigInt(moved), backwards) : walk);
    return events ?? NONE;
  }

  #landing(moved: bigint, backwards: boolean): Moment {
    const [{schedule}, from] = [this.#cursor, this.ticks];
    return backwards ? schedule.locateBackwards(from, from - moved) : Schedule.locate(schedule, from + moved);
  }

  #jump(schedule: Schedule, time: bigint): void {
    this.#remainder = 0;
    this.#arrive(Schedule.locate(schedule, time));
  }

  #arrive(moment: Readonly<Moment>, fresh = false): void {
    const cursor = this.#cursor;
    cursor.schedule = moment.schedule;
    cursor.pass = moment.pass;
    cursor.position = moment.position;
    cursor.finished = moment.finished;
    this.#left = moment.left;
    this.#step = at(cursor.schedule.steps, cursor.position);
    this.#fresh = fresh;
    if (cursor.finished) this.#remainder = 0;
    this.#updatePlain();
  }

  #updatePlain(): void {
    this.#plain = this.#speed === UNIT_SPEED && !this.#paused && !this.#fresh && !this.#cursor.finished;
  }
}
