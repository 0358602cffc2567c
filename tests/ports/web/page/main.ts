// Runs in the browser.
import {measure} from './bench.js';
import type {Engine} from './engine.js';
import {compareScreens, type Outcome, type Scenes} from './screens.js';
import {useSprites} from './sprites.js';

async function start(engine: string, background: number): Promise<Engine> {
  return (await (engine === 'phaser' ? import('./phaser.js') : import('./pixi.js'))).start(background);
}

export async function check(name: string): Promise<Record<string, Outcome>> {
  const {background, scenes} = await (await fetch('scenes.json')).json() as Scenes;
  const engine = await start(name, background.reduce((color, channel) => color << 8 | channel));
  return {...await compareScreens(engine, scenes), sprites: await useSprites(engine)};
}

export async function bench(name: string): Promise<string> { return measure(await start(name, 0)); }
