// Runs the conformance cases: see docs/conformance.md.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {Atlas, type ClipEvent, FlipsheetError, Outfit, Placed, Player, type PlayerState} from 'flipsheet';

interface CasePose {
  flip_x?: boolean;
  flip_y?: boolean;
  scale?: number;
  rotation?: number;
  snap?: boolean;
  stretch?: [number, number];
}
type Call = ['advance' | 'seek' | 'speed', number] | ['play' | 'replay' | 'play_in_phase', string] | ['pause', boolean]
  | ['restart' | 'save' | 'restore' | 'measure'] | ['face', number, number] | ['wear', string, string]
  | ['place', number, number, CasePose];
type Answer = Record<string, unknown>;
interface CaseFile {
  atlas: string;
  cases: {name: string; clip: string; calls: ({call: Call} & Answer)[]}[];
}

const folder = process.env.FLIPSHEET_CASES ?? assert.fail('FLIPSHEET_CASES names no folder');
const read = (path: string) => readFileSync(join(folder, path), 'utf8');

function first12<Item>(items: Iterable<Item>): Item[] {
  const taken = [];
  for (const item of items) if (taken.push(item) === 12) break;
  return taken;
}

const eventText = ({kind, clip, step, name, value}: ClipEvent) =>
  kind === 'authored' ? `${clip}:${step}:${name}:${value}` : `${clip}:${kind}`;

function advance(player: Player, seconds: number): Answer {
  const events = first12(player.advance(seconds));
  assert.deepEqual(first12(player.events()), events);
  const entered = first12(player.entered()).map(step => `${step.clip.name}:${step.index}`);
  return {events: events.map(eventText), entered};
}

function place(player: Player, outfit: Outfit, x: number, y: number, pose: CasePose): Answer {
  const stretch = pose.stretch && {x: pose.stretch[0], y: pose.stretch[1]};
  const placed = new Placed(player, x, y, {...pose, flipX: pose.flip_x, flipY: pose.flip_y, stretch});
  const quads = placed.quads(outfit);
  return {
    flags: player.stepData.flags.filter(name => player.flag(name)),
    boxes: placed.boxes().map(box => [box.name, box.x, box.y, box.width, box.height]),
    points: placed.points().map(({name, ...at}) =>
      [name, at.x, at.y, placed.hang(name)?.rotation, placed.hang(name)?.flipX]),
    additive: quads[0]?.additive ?? player.stepData.clip.additive,
    quads: quads.map(({page, source, corners}) =>
      [page, source.x, source.y, source.width, source.height, ...corners.flatMap(corner => [corner.x, corner.y])]),
  };
}

function answer(call: Call, player: Player, outfit: Outfit, saved: {text: string}): Answer {
  switch (call[0]) {
    case 'advance': return advance(player, call[1]);
    case 'play': return {result: player.play(call[1])};
    case 'replay': return {result: player.replay(call[1])};
    case 'play_in_phase': return {result: player.playInPhase(call[1])};
    case 'restore': return {result: player.restore(JSON.parse(saved.text) as PlayerState)};
    case 'wear': return {result: outfit.wear(call[1], call[2])};
    case 'place': return place(player, outfit, call[1], call[2], call[3]);
    case 'measure':
      return {length: String(player.lengthTicks), progress: player.progress, ground_speed: player.groundSpeed};
    case 'restart': player.restart(); return {};
    case 'seek': player.seek(call[1]); return {};
    case 'speed': player.speed = call[1]; return {};
    case 'pause': player.paused = call[1]; return {};
    case 'face': player.face(call[1], call[2]); return {};
    case 'save': saved.text = JSON.stringify(player.save()); return {};
  }
}

function same(got: unknown, wanted: unknown, tolerance: number): boolean {
  if (Array.isArray(got) && Array.isArray(wanted))
    return got.length === wanted.length && got.every((item, index) => same(item, wanted[index], tolerance));
  return typeof got === 'number' && typeof wanted === 'number' ? Math.abs(got - wanted) <= tolerance : got === wanted;
}

const names = readdirSync(folder).filter(name => name.endsWith('.json'));
assert(names.length > 0, `there are no cases in ${folder}`);
for (const name of names) {
  test(`the player answers ${name} as the C++ one does`, () => {
    const file = JSON.parse(read(name)) as CaseFile;
    const atlas = Atlas.parse(read(file.atlas));
    for (const one of file.cases) {
      const player = new Player(atlas, one.clip);
      const outfit = new Outfit(player);
      const saved = {text: ''};
      for (const [index, {call, ...wanted}] of one.calls.entries()) {
        const got = answer(call, player, outfit, saved);
        got.shows = [player.clip, player.step, String(player.ticks), player.finished, player.facing];
        for (const key of Object.keys(wanted)) {
          assert(same(got[key], wanted[key], key === 'progress' ? 1e-6 : 0.01), `${one.name}, call ${index} `
            + `${JSON.stringify(call)}: ${key} is ${JSON.stringify(got[key])}, not ${JSON.stringify(wanted[key])}`);
        }
      }
    }
  });
}

test('a bad, newer or foreign atlas is refused, and the error says which', () => {
  for (const {name, kind, text} of JSON.parse(read('refused/atlases.json')) as Record<string, string>[]) {
    assert.throws(() => Atlas.parse(text ?? '', 'hero.json'), error => error instanceof FlipsheetError
      && error.message.startsWith('hero.json: ') && error.message.includes('newer') === (kind === 'newer')
      && error.message.includes('not from Flipsheet') === (kind === 'foreign'), name);
  }
});
