import {Player} from 'flipsheet';

import {type Engine, FOX} from './engine.js';

const COUNT = 10_000;
const UPDATES = 20;
const ROUNDS = 40;

type Update = (milliseconds: number) => void;

function timeOf(updates: Update[]): number {
  const start = performance.now();
  for (let i = 0; i < UPDATES; ++i) for (const update of updates) update(1000 / 60);
  return (performance.now() - start) / UPDATES;
}

/** Foxes that run out of step, at 60 FPS. The rounds take turns and the quickest counts, so load affects all alike. */
export async function measure(engine: Engine): Promise<string> {
  const crowds = {own: [] as Update[], players: [] as Update[], sprites: [] as Update[]};
  const {atlas} = (await engine.add(FOX, 'run')).player;
  for (let i = 0; i < COUNT; ++i) crowds.own.push(await engine.addOwn());
  for (let i = 0; i < COUNT; ++i) {
    const player = new Player(atlas, 'run');
    crowds.players.push(milliseconds => player.advance(milliseconds / 1000));
  }
  for (let i = 0; i < COUNT; ++i) {
    const sprite = await engine.add(FOX, 'run');
    crowds.sprites.push(milliseconds => sprite.advance(milliseconds / 1000));
  }
  for (const crowd of Object.values(crowds)) crowd.forEach((update, i) => { update(i * 37 % 533); });
  const best = {own: Infinity, players: Infinity, sprites: Infinity};
  for (let round = 0; round < ROUNDS; ++round)
    for (const name of ['own', 'players', 'sprites'] as const) best[name] = Math.min(best[name], timeOf(crowds[name]));
  return Object.entries(best)
    .map(([name, time]) => `${name} ${time.toFixed(3)} ms (${(time / best.own).toFixed(2)})`).join(', ');
}
