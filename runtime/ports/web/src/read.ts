// From an atlas's JSON to its data.
import type {
  Box, Clip, ClipSet, Direction, Facing, Frame, Look, Page, Piece, Rect, Slot, Step, Vec2,
} from './data.js';
import {FlipsheetError, quoted} from './error.js';
import {Value} from './json.js';
import {TICKS_PER_SECOND} from './time.js';

const NEWEST_VERSION = 2;
const MOST_SIDE = 32_767;
const MOST_COORDINATE = 1_000_000;
const DIRECTIONS: readonly Direction[] = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
export const FACINGS: readonly Facing[] =
  ['right', 'down_right', 'down', 'down_left', 'left', 'up_left', 'up', 'up_right'];
const ZERO: Vec2 = {x: 0, y: 0};

type Frames = ReadonlyMap<string, Frame>;

const side = (value: Value) => value.integer(0, MOST_SIDE);
const shift = (value: Value) => value.integer(-MOST_SIDE, MOST_SIDE, 0);
const coordinate = (value: Value, otherwise?: number) => value.number(-MOST_COORDINATE, MOST_COORDINATE, otherwise);
const names = (list: Value) => list.items().map(mark => mark.get('name').text());

function readVec2(value: Value, otherwise?: Vec2): Vec2 {
  if (otherwise && !value.present) return otherwise;
  const item = value.tuple(2);
  return {x: coordinate(item(0)), y: coordinate(item(1))};
}

function readNamed<Item>(list: Value, read: (item: Value, name: string) => Item): Map<string, Item> {
  const found = new Map<string, Item>();
  for (const item of list.items()) {
    const name = item.get('name').text();
    if (found.has(name)) item.fail(`two are named ${quoted(name)}`);
    found.set(name, read(item, name));
  }
  return found;
}

function readPages(root: Value) {
  const pages: Page[] = [];
  const entries = new Map<string, {entry: Value; page: number}>();
  const addPage = (page: Value, frames: Value) => {
    for (const entry of frames.isList ? frames.items() : frames.members()) {
      const name = frames.isList ? entry.get('filename').text('') : String(entry.key);
      if (!entries.has(name)) entries.set(name, {entry, page: pages.length});
    }
    const size = page.get('size');
    const [width, height] = size.present ? [side(size.get('w')), side(size.get('h'))] : [0, 0];
    pages.push({image: page.get('image').text(''), width, height});
  };
  for (const page of root.get('textures').items()) addPage(page, page.get('frames'));
  if (pages.length === 0) addPage(root.get('meta'), root.get('frames'));
  return {pages, entries};
}

function readFrames(own: Value, {pages, entries}: ReturnType<typeof readPages>, scale: number): Frames {
  let count = 0;
  return readNamed(own.get('frames'), (item, name) => {
    const origin = readVec2(item.get('origin'), ZERO);
    const pieces: Piece[] = [];
    /** `stored` has the picture's corner on the page, and its upright size. */
    const add = (place: Value, page: number, stored: Rect, rotated: boolean, left: number, top: number) => {
      const {width, height} = stored;
      if (width === 0 || height === 0 || item.get('blank').flag()) return;
      const source = rotated ? {...stored, width: height, height: width} : stored;
      const size = pages[page] ?? place.fail('it is on a page that the atlas does not have');
      if (size.width > 0 && (source.x + source.width > size.width || source.y + source.height > size.height))
        place.fail(`its rectangle lies outside its ${size.width}x${size.height} page`);
      pieces.push({
        x: origin.x + left / scale, y: origin.y + top / scale, width: width / scale, height: height / scale,
        id: count++, page, source, rotated,
      });
    };
    if (item.get('pieces').present) {
      const trim = item.get('trim').tuple(4);
      for (const piece of item.get('pieces').items()) {
        const n = piece.tuple(8);
        const stored = {x: side(n(1)), y: side(n(2)), width: side(n(3)), height: side(n(4))};
        const [x, y] = [side(n(5)), side(n(6))];
        if (x + stored.width > side(trim(2)) || y + stored.height > side(trim(3)))
          piece.fail('it lies outside its frame');
        add(piece, side(n(0)), stored, n(7).integer(0, 1) === 1, shift(trim(0)) + x, shift(trim(1)) + y);
      }
    } else {
      const {entry, page} = item.get('name').lookUp(entries, 'entry');
      const n = (key: string) => side(entry.get('frame').get(key));
      const kept = entry.get('spriteSourceSize');
      add(entry, page, {x: n('x'), y: n('y'), width: n('w'), height: n('h')}, entry.get('rotated').flag(),
        shift(kept.get('x')), shift(kept.get('y')));
    }
    return {name, pivot: readVec2(item.get('pivot')), pieces};
  });
}

/** The ticks of `times` a time such as `12fps` or `80ms`, rounded once. */
function readTime(value: Value, times: number): number {
  const text = value.text('100ms');
  const [, amount, unit] = /^([\d.]+)(fps|ms)$/.exec(text.toLowerCase().replaceAll(' ', '')) ?? [];
  if (!(Number(amount) > 0)) value.fail(`${quoted(text)} is not a valid time: write it as 12fps or 80ms, above zero`);
  const second = times * TICKS_PER_SECOND;
  return Math.floor((unit === 'fps' ? second / Number(amount) : second / 1000 * Number(amount)) + 0.5);
}

function readHold(step: Value, frameTime: Value): number {
  const times = /^x([\d.]+)$/.exec(step.get('hold').text('x1'))?.[1];
  const ticks = times ? readTime(frameTime, Number(times)) : readTime(step.get('hold'), 1);
  if (!(ticks >= 705 && ticks <= 3600 * TICKS_PER_SECOND)) step.fail('it must last from 0.001 ms to one hour');
  return ticks;
}

function readBox(box: Value): Box {
  const n = box.get('rect').tuple(4);
  return {
    name: box.get('name').text(), x: coordinate(n(0)), y: coordinate(n(1)),
    width: n(2).number(0, MOST_COORDINATE), height: n(3).number(0, MOST_COORDINATE),
  };
}

function readClip(item: Value, name: string, frames: Frames): Clip {
  const listed = item.get('steps').items();
  if (listed.length === 0) item.fail('it has no steps');
  const direction = item.get('direction').text('forward');
  const steps: Step[] = [];
  const clip: Clip = {
    name, steps,
    direction: DIRECTIONS.find(known => known === direction)
      ?? item.get('direction').fail(`${quoted(direction)} is not one of ${DIRECTIONS.join(', ')}`),
    repeat: item.get('repeat').integer(0, 1_000_000, 0),
    loopFrom: item.get('loop_from').integer(0, listed.length - 1, 0),
    then: item.get('then').text(''),
    additive: item.get('additive').flag(),
    groundSpeed: coordinate(item.get('ground_speed'), 0),
    mirrorOf: item.get('mirror_of').text(''),
  };
  if (clip.then && clip.repeat === 0) item.fail(`it loops forever, so it never reaches ${quoted(clip.then)}`);
  for (const [index, step] of listed.entries()) {
    steps.push({
      clip, index,
      frame: step.get('frame').lookUp(frames, 'frame'),
      ticks: readHold(step, item.get('frame_time')),
      offset: readVec2(step.get('offset'), ZERO),
      events: step.get('events').items().map(event => ({
        kind: 'authored', name: event.get('name').text(), value: event.get('value').text(''), clip: name, step: index,
      })),
      boxes: step.get('boxes').items().map(readBox),
      points: step.get('points').items().map(point => ({
        name: point.get('name').text(), ...readVec2(point.get('at')), angle: coordinate(point.get('angle'), 0),
      })),
      flags: names(step.get('flags')),
      behind: names(step.get('behind')),
    });
  }
  return clip;
}

function readSet(item: Value, name: string, known: ReadonlyMap<string, Clip>): ClipSet {
  const clips = new Map<Facing, string>();
  for (const facing of FACINGS) {
    const clip = item.get('clips').get(facing);
    if (clip.text('')) clips.set(facing, clip.lookUp(known, 'clip').name);
  }
  if (clips.size === 0) item.fail('it has no clips');
  return {name, clips};
}

function readSlot(item: Value, name: string, frames: Frames): Slot {
  const looks = readNamed(item.get('looks'), (look, lookName): Look => ({
    name: lookName,
    frames: new Map(look.get('frames').members().map(frame =>
      [frame.lookUp(frames, 'frame', String(frame.key)), frame.lookUp(frames, 'frame')])),
  }));
  return {name, behind: item.get('behind').flag(), looks: [...looks.values()]};
}

function ownPart(root: Value): Value {
  if (!root.isObject || !(root.get('frames').present || root.get('textures').present)) {
    throw new FlipsheetError(root.isObject && root.get('sources').present
      ? 'this is a project, not an atlas; export it first'
      : 'this JSON is not an atlas: it has no "frames"');
  }
  const own = root.get('meta').get('flipsheet');
  if (!own.present)
    throw new FlipsheetError('this atlas is not from Flipsheet; convert it with: flipsheet export FILE -o NEW.json');
  const version = own.get('version').integer(1, Number.MAX_SAFE_INTEGER);
  if (version > NEWEST_VERSION) {
    throw new FlipsheetError(
      `format version ${version} is from a newer Flipsheet; this package reads up to version ${NEWEST_VERSION}`);
  }
  return own;
}

export function readAtlas(text: string) {
  const root = Value.parse(text);
  const own = ownPart(root);
  const stored = readPages(root);
  const scale = own.get('scale').number(0.001, 1000, 1);
  const frames = readFrames(own, stored, scale);
  const clips = readNamed(own.get('clips'), (item, name) => readClip(item, name, frames));
  for (const item of own.get('clips').items()) if (item.get('then').text('')) item.get('then').lookUp(clips, 'clip');
  return {
    pages: stored.pages,
    scale,
    premultiplied: own.get('premultiplied').flag(),
    frames: [...frames.values()],
    clips: [...clips.values()],
    sets: [...readNamed(own.get('sets'), (item, name) => readSet(item, name, clips)).values()],
    slots: [...readNamed(own.get('slots'), (item, name) => readSlot(item, name, frames)).values()],
    characters: own.get('characters').items().map(name => name.text()),
  };
}
