// What a sprite does besides drawing.
import type {ClipEvent} from 'flipsheet';

import {type Engine, FOX} from './engine.js';
import {countWrong, type Outcome, pixelsOf} from './screens.js';

interface Emitter {
  on(name: string, listener: (event: ClipEvent) => void): void;
}

export async function useSprites(engine: Engine): Promise<Outcome> {
  const outcome: Outcome = {checks: 0, faults: []};
  const expect = (what: string, got: unknown, wanted: RegExp) => {
    ++outcome.checks;
    if (!wanted.test(String(got))) outcome.faults.push(`${what}: ${String(got)}`);
  };
  const errorOf = async (work: () => unknown) => Promise.resolve().then(work).then(() => 'no error', String);
  const empty = pixelsOf(engine.frame(0));

  expect('a missing atlas', await errorOf(() => engine.add('no.json', 'run')), /^FlipsheetError: no.json: it has not/);
  expect('no atlas', await errorOf(() => engine.add('scenes.json', 'run')), /scenes.json: this JSON is not an atlas/);
  expect('a missing page', await errorOf(() => engine.add('no-page.json', 'run')), /its page "hero.page0.png" has not/);
  expect('an unknown clip', await errorOf(() => engine.add(FOX, 'fly')), /no clip named "fly"/);
  expect('what those leave on the screen', countWrong(pixelsOf(engine.frame(16)), empty, 0), /^0$/);

  const fox = await engine.add(`${FOX}?v=2`, 'attack');
  expect('playing an unknown clip', await errorOf(() => fox.play('fly')), /no clip named "fly"/);
  const heard: string[] = [];
  for (const kind of ['event', 'looped', 'finished'])
    (fox as Emitter).on(kind, ({name, clip}) => heard.push(`${kind} ${name || clip}`));
  for (let i = 0; i < 10; ++i) engine.frame(16);
  Object.assign(fox, {x: 64, y: 100, flipX: true});
  engine.dress(fox, 2, 2);
  expect('the hit box', JSON.stringify(fox.placed().box('hit')), /"x":4,"y":30,"width":36,"height":66/);
  const plain = pixelsOf(engine.frame(0));
  engine.dress(fox, 2, 2, 0xff0000);
  expect('pixels that a tint changes', countWrong(pixelsOf(engine.frame(0)), plain, 0), /^\d{4}$/);
  for (let i = 0; i < 40; ++i) engine.frame(50);
  expect('events from the game\'s loop', heard, /^event swing,finished attack,looped idle$/);

  (fox as Emitter).on('event', () => { fox.destroy(); });
  fox.play('run');
  engine.frame(16);
  const {ticks} = fox.player;
  expect('what a destroyed sprite shows', countWrong(pixelsOf(engine.frame(16)), empty, 0), /^0$/);
  expect('how far it plays on', fox.player.ticks - ticks, /^0$/);

  const dressed = await engine.add('dressed/hero.json', 'walk');
  const bounds = () => dressed.getBounds().height;
  const bare = bounds();
  expect('an unknown look', await errorOf(() => dressed.wear('hat', 'fez')), /no look named "fez"; it has "cap"/);
  expect('an unknown slot', await errorOf(() => dressed.wear('boots', 'red')), /no slot named "boots"/);
  for (const [look, grown] of [['red', /^6$/], ['', /^0$/]] as const) {
    dressed.wear('cape', look);
    engine.frame(0);
    expect(`what the cape "${look}" adds to the bounds`, bounds() - bare, grown);
  }
  engine.clear();
  return outcome;
}
