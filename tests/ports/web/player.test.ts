// What the conformance cases leave out.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';

import {Atlas, FlipsheetError, Placed, Player, type PlayerState} from 'flipsheet';

const text = readFileSync(new URL('../../../../node_modules/flipsheet/example/fox.json', import.meta.url), 'utf8');
const fox = Atlas.parse(text);

test('an error names the place, or the clips that there are', () => {
  assert.throws(() => new Player(fox, 'fly'), {name: 'FlipsheetError', message: /no clip named "fly"; it has "idle"/});
  assert.throws(() => Atlas.parse(text.replace('"frame": "fox_17"', '"frame": 17')),
    {message: /^meta\.flipsheet\.clips\[2]\.steps\[1]\.frame: it must be text$/});
  assert.throws(() => Atlas.parse(JSON.parse(text) as string), {message: /from its text/});
  assert.equal(Atlas.parse(`\uFEFF${text}`).clips.length, fox.clips.length);
});

test('an atlas with any one value spoilt is refused with our error, or plays', () => {
  const small = JSON.parse(text) as {frames: object; meta: {flipsheet: {clips: {name: string}[]}}};
  small.meta.flipsheet.clips = small.meta.flipsheet.clips.filter(clip => ['attack', 'idle'].includes(clip.name));
  let refused = 0;
  const spoil = (owner: Record<string, unknown>) => {
    for (const [key, value] of Object.entries(owner).slice(0, Array.isArray(owner) ? 3 : undefined)) {
      for (owner[key] of [null, -1, 'x', [], {}]) {
        try {
          const atlas = Atlas.parse(JSON.stringify(small));
          for (const clip of atlas.clips) new Player(atlas, clip.name).advance(2);
        } catch (error) {
          assert(error instanceof FlipsheetError, `${key}: ${String(error)}`);
          ++refused;
        }
      }
      owner[key] = value;
      if (typeof value === 'object') spoil(value as Record<string, unknown>);
    }
  };
  spoil(small.meta.flipsheet);
  assert(refused > 100);
});

test('a time or a speed that is no number is zero', () => {
  const player = new Player(fox, 'run');
  for (const seconds of [NaN, Infinity, -Infinity]) player.advance(seconds);
  player.speed = NaN;
  player.advance(1);
  assert.deepEqual([player.ticks, player.speed], [0n, 0]);
});

test('a year in hours loses no tick, and an update that is too long to list says so', () => {
  const player = new Player(fox, 'idle');
  const footsteps = (events: Iterable<{name: string}>) => [...events].filter(({name}) => name === 'footstep').length;
  const runner = new Player(fox, 'run');
  const steps = 1_200_000;
  const listed = footsteps(runner.advance(runner.length * steps / 8));
  assert(runner.truncated && listed < steps / 4);
  assert.equal(footsteps(runner.events()), steps / 4 + 1);
  runner.advance(1);
  assert(!runner.truncated);

  player.seek(364 * 86_400);
  for (let hour = 0; hour < 24; ++hour) for (const seconds of [3600, 1 / 705_600_000]) player.advance(seconds);
  assert.equal(player.ticks, 365n * 86_400n * 705_600_000n + 24n);
});

test('the events of an update stay as they are', () => {
  const player = new Player(fox, 'run');
  const [events, lazily] = [player.advance(0.5), player.events()];
  const copy = [...events];
  player.play('attack');
  player.advance(1);
  assert.deepEqual([events, [...lazily], copy.length], [copy, copy, 2]);
});

test('a damaged state, or one of other timing, is refused and changes nothing', () => {
  const saver = new Player(fox, 'attack');
  saver.advance(0.2);
  const state = saver.save();
  const player = new Player(fox, 'run');
  const before = player.save();
  const damaged = [null, 'text', {}, ...Object.keys(state).flatMap(key =>
    [undefined, -1.5, 'no'].map(value => ({...state, [key]: value}))), {...state, ticks: '99999999999'}];
  for (const one of damaged) assert(!player.restore(one as PlayerState), JSON.stringify(one));
  assert.deepEqual(player.save(), before);
  assert(!new Player(Atlas.parse(text.replaceAll('15fps', '16fps')), 'run').restore(state));
  assert(new Player(Atlas.parse(text), 'run').restore(state));
});

test('boxes are half-open, and flip about the pivot', () => {
  const attacker = new Player(fox, 'attack');
  attacker.advance(0.15);
  const hits = (x: number, flipX: boolean) =>
    new Placed(attacker, 0, 0, {flipX}).overlaps('hit', new Placed(new Player(fox, 'idle'), x, 0), 'hurt');
  assert.deepEqual([hits(37, false), hits(38, false), hits(37, true), hits(-37, true)], [true, false, false, true]);
  assert(new Placed(attacker, 0, 0).overlaps('hit', {x: 29, y: -3, width: 1, height: 1}));
});
