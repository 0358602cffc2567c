// Foxes that run out of step, at 60 FPS. The quickest round counts, since load only ever adds time.
import {Player} from 'flipsheet';

import {type Engine, FOX} from './engine.js';

const COUNT = 10_000;
const FRAME = 1000 / 60;
/** Off the screen, where they are still sent to the card but fill no pixels. */
const X = -1000;

type Update = (milliseconds: number) => void;

async function crowdOf(make: () => Promise<Update> | Update): Promise<Update[]> {
  const crowd = [];
  for (let i = 0; i < COUNT; ++i) crowd.push(await make());
  crowd.forEach((update, i) => { update(i * 37 % 533); });
  return crowd;
}

function timeOf(times: number, work: () => void): number {
  const start = performance.now();
  for (let i = 0; i < times; ++i) work();
  return (performance.now() - start) / times;
}

async function timeFrames(engine: Engine, make: () => Promise<Update>): Promise<number> {
  engine.clear();
  await crowdOf(make);
  let best = Infinity;
  for (let round = 0; round < 40; ++round) {
    best = Math.min(best, timeOf(1, () => engine.frame(FRAME)));
    await new Promise(requestAnimationFrame);
  }
  return best;
}

export async function measure(engine: Engine): Promise<string> {
  const {atlas} = (await engine.add(FOX, 'run')).player;
  const own = () => engine.addOwn(X);
  const player = (): Update => {
    const one = new Player(atlas, 'run');
    return milliseconds => one.advance(milliseconds / 1000);
  };
  const sprite = async (): Promise<Update> => {
    const one = Object.assign(await engine.add(FOX, 'run'), {x: X});
    return milliseconds => one.advance(milliseconds / 1000);
  };
  const crowds = {own: await crowdOf(own), players: await crowdOf(player), sprites: await crowdOf(sprite)};
  const best = {own: Infinity, players: Infinity, sprites: Infinity};
  for (let round = 0; round < 40; ++round) {
    for (const name of ['own', 'players', 'sprites'] as const)
      best[name] = Math.min(best[name], timeOf(20, () => { for (const update of crowds[name]) update(FRAME); }));
  }
  const frames = {own: await timeFrames(engine, own), sprites: await timeFrames(engine, sprite)};
  const line = (times: {own: number}) => Object.entries(times)
    .map(([name, time]) => `${name} ${time.toFixed(2)} ms (${(time / times.own).toFixed(2)})`).join(', ');
  return `advancing: ${line(best)}; a whole frame: ${line(frames)}`;
}
