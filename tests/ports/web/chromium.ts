// chromium.js FOLDER engines|bench: runs the package in Phaser 3, Phaser 4 and PixiJS. run.sh fills FOLDER.
import type {Browser, Page} from 'playwright-core';

import {report, withBrowser} from '../../engines/browser.mjs';
import type * as InPage from './page/main.js';

const [folder = '', task] = process.argv.slice(2);
const engines = [
  ['Phaser 4', 'phaser', 'phaser/dist/phaser.esm.js'],
  ['Phaser 3', 'phaser', 'phaser3/dist/phaser.esm.js'],
  ['PixiJS', 'pixi.js', 'pixi.js/dist/pixi.min.mjs'],
] as const;

async function open(browser: Browser, address: string): Promise<{page: Page; complaints: string[]}> {
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', error => complaints.push(error.message));
  await page.goto(address);
  setTimeout(() => void page.close(), 300_000).unref();
  return {page, complaints};
}

async function runInEngine(browser: Browser, site: string, [title, name, path]: typeof engines[number]) {
  const {page, complaints} = await open(browser, `${site}/out/scenes/`);
  const imports = {
    [name]: `/node_modules/${path}`,
    'flipsheet': '/node_modules/flipsheet/dist/index.js',
    'flipsheet/phaser': '/node_modules/flipsheet/dist/phaser.js',
    'flipsheet/pixi': '/node_modules/flipsheet/dist/pixi.js',
  };
  await page.addScriptTag({type: 'importmap', content: JSON.stringify({imports})});
  const main = await page.evaluateHandle(url => import(url) as Promise<typeof InPage>,
    '/out/tests/ports/web/page/main.js');
  if (task === 'bench') {
    console.log(`${title}: ${await main.evaluate((module, engine) => module.bench(engine), name)}`);
  } else {
    const outcomes = await main.evaluate((module, engine) => module.check(engine), name);
    for (const [kind, outcome] of Object.entries(outcomes)) report(title, kind, outcome);
  }
  if (complaints.length > 0) report(title, 'errors', {checks: 1, faults: complaints});
  await page.close();
}

async function runExample(browser: Browser, site: string) {
  const {page, complaints} = await open(browser, `${site}/node_modules/flipsheet/example/index.html`);
  await page.mouse.click(50, 50);
  await page.getByText(/Footsteps: [1-9]\d*\. Hits: 2\./).waitFor({timeout: 120_000})
    .catch(() => complaints.push('the fox did not step, and hit the box on both sides'));
  report('PixiJS', 'the example', {checks: 1, faults: complaints});
  await page.close();
}

await withBrowser(folder, async (browser, site) => {
  for (const engine of engines) await runInEngine(browser, site, engine);
  if (task !== 'bench') await runExample(browser, site);
});
