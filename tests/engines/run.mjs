// Loads the exports of engine-cases in real engines. Usage: node run.mjs FOLDER, which holds node_modules and cases.
import {execFileSync} from 'node:child_process';
import {existsSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {fileURLToPath} from 'node:url';
import {isDeepStrictEqual} from 'node:util';

import {report, withBrowser} from './browser.mjs';

const folder = resolve(process.argv[2]);
const here = name => fileURLToPath(new URL(name, import.meta.url));
const read = (...path) => readFileSync(join(...path), 'utf8');

/** The first block of code below a heading of the manual. */
const manual = heading => read(here('../../docs/engines.md')).split(`# ${heading}\n`)[1].match(/```\w+\n(.*?)```/s)[1];

function compareGodot(name) {
  const project = join(folder, 'cases', name, 'godot');
  writeFileSync(join(project, 'project.godot'), 'config_version=4\n');
  writeFileSync(join(project, 'check.gd'), `extends SceneTree\n${manual('Godot 3')}${read(here('report.gd'))}`);
  rmSync(join(project, 'report.json'), {force: true});
  // After an error in a script it would run for ever.
  execFileSync('godot3-server', ['--path', project, '-s', 'check.gd'],
    {timeout: 60_000, stdio: 'pipe', env: {...process.env, XDG_DATA_HOME: project, XDG_CONFIG_HOME: project}});
  const loaded = JSON.parse(read(project, 'report.json'));
  const faults = [];
  let checks = 0;
  for (const clip of JSON.parse(read(project, '../expected.json'))) {
    const {speed, loops, frames} = loaded[clip.name];
    const length = clip.showings.at(-1).end / (clip.loops ? 2 : 1);
    if (loops !== clip.loops || Math.abs(1000 * frames.length / speed - length) > 0.01)
      faults.push(`${clip.name} has the wrong length or looping`);
    for (const {start, end, page, rect, corner} of clip.showings) {
      for (const time of [start + 0.01, end - 0.01]) {
        const frame = frames[Math.floor(time * speed / 1000) % frames.length];
        const wanted = {image: `hero.page${page}.png`, corner, rect, symmetric: true};
        ++checks;
        if (rect[2] === 0 ? frame.rect[2] * frame.rect[3] !== 1 : !isDeepStrictEqual(frame, wanted))
          faults.push(`${clip.name} differs at ${time} ms`);
      }
    }
  }
  return {checks, faults};
}

async function compareInBrowser(browser, site, script, code, name) {
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', error => complaints.push(error.message));
  await page.goto(`${site}/cases/${name}/`);
  for (const path of [join(folder, 'node_modules', script), here('page.js')]) await page.addScriptTag({path});
  const limit = setTimeout(() => page.close(), 300_000);
  const {checks, faults} = await page.evaluate(lines => compare(lines), code).finally(() => clearTimeout(limit));
  await page.close();
  return {checks, faults: [...complaints, ...faults]};
}

if (!read(folder, 'cases/rotated/hero.json').includes('"rotated": true')) throw new Error('no frame was rotated');
if (!existsSync(join(folder, 'cases/pages/hero.page1.png'))) throw new Error('the frames fit on one page');
for (const name of ['plain', 'untrimmed', 'pages']) report('Godot 3', name, compareGodot(name));

await withBrowser(folder, async (browser, site) => {
  const phaser = manual('Phaser');
  const pixi = manual('PixiJS');
  const phaserRuns = {plain: phaser, array: phaser, untrimmed: phaser, pages: phaser + manual('Phaser with several pages')};
  const pixiPages = manual('PixiJS with several pages') + pixi.slice(pixi.indexOf('\n'));
  for (const [engine, script, runs] of [
    ['Phaser 4', 'phaser/dist/phaser.min.js', phaserRuns],
    ['Phaser 3', 'phaser3/dist/phaser.min.js', phaserRuns],
    ['PixiJS', 'pixi.js/dist/pixi.min.js', {plain: pixi, array: pixi, untrimmed: pixi, rotated: pixiPages, pages: pixiPages}],
  ]) {
    for (const [name, code] of Object.entries(runs))
      report(engine, name, await compareInBrowser(browser, site, script, code, name));
  }
});
