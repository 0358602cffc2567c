// What a player can be asked for: a clip or a set.
import type {Clip, ClipSet, Facing} from './data.js';
import {FACINGS} from './read.js';
import {Schedule} from './schedule.js';

/** A heading is a sixteenth of the circle. Whichever facings a set has, one of them is the nearest to all of it. */
export const HEADINGS = 16;

export interface Side {
  readonly schedule: Schedule;
  readonly facing: Facing;
}

export interface Playable {
  readonly name: string;
  readonly character: string;
  /** Without the character's. */
  readonly shortName: string;
  /** Of a clip. */
  readonly schedule: Schedule | undefined;
  /** By heading: a set's own, or those of a clip's first set. None for a clip in no set. */
  sides: readonly Side[];
}

/** How far the middle of a heading is from a facing. */
function awayFrom(heading: number, facing: Facing): number {
  const clockwise = (2 * heading + 1 - 4 * FACINGS.indexOf(facing)) & (2 * HEADINGS - 1);
  return Math.min(clockwise, 2 * HEADINGS - clockwise);
}

export function layOut(clips: readonly Clip[], sets: readonly ClipSet[], characters: readonly string[]) {
  const playables = new Map<string, Playable>();
  const add = (name: string, schedule: Schedule | undefined, sides: readonly Side[]) => {
    const slash = name.indexOf('/');
    const character = slash > 0 && characters.includes(name.slice(0, slash)) ? name.slice(0, slash) : '';
    const shortName = character ? name.slice(slash + 1) : name;
    if (!playables.has(name)) playables.set(name, {name, character, shortName, schedule, sides});
  };
  for (const clip of clips) add(clip.name, new Schedule(clip), []);
  for (const {schedule} of playables.values())
    if (schedule?.clip.then) schedule.next = playables.get(schedule.clip.then)?.schedule;
  for (const set of sets) {
    const members = [...set.clips].flatMap(([facing, name]) => {
      const clip = playables.get(name);
      return clip?.schedule ? [{facing, schedule: clip.schedule, clip}] : [];
    });
    const sides = Array.from({length: HEADINGS}, (_, heading) =>
      members.reduce((best, side) => awayFrom(heading, side.facing) < awayFrom(heading, best.facing) ? side : best));
    for (const {clip} of members) if (clip.sides.length === 0) clip.sides = sides;
    add(set.name, undefined, sides);
  }
  return playables;
}
