// What the checks in Chromium share.
import {existsSync, readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {createRequire} from 'node:module';
import {delimiter, extname, join} from 'node:path';

/**
 * @param {string} engine
 * @param {string} name
 * @param {{checks: number, faults: string[]}} outcome
 */
export function report(engine, name, {checks, faults}) {
  const good = checks > 0 && faults.length === 0;
  console.log(`${good ? 'ok  ' : 'FAIL'} ${engine}, ${name}: ${checks} checks`, faults.slice(0, 5).join('; '));
  if (!good) process.exitCode = 1;
}

const types = new Map([['.html', 'text/html'], ['.js', 'text/javascript'], ['.mjs', 'text/javascript']]);

/**
 * Serves a folder, which holds node_modules, and starts Chromium. An address that ends in a slash is an empty page.
 * @param {string} folder
 * @param {(browser: import('playwright-core').Browser, site: string) => Promise<void>} work
 */
export async function withBrowser(folder, work) {
  const server = createServer((request, response) => {
    const {pathname} = new URL(request.url ?? '', 'http://localhost');
    const path = join(folder, join('/', decodeURIComponent(pathname)));
    if (pathname.endsWith('/')) response.setHeader('Content-Type', 'text/html').end('<!doctype html><body>');
    else if (!existsSync(path)) response.writeHead(404).end();
    else response.setHeader('Content-Type', types.get(extname(path)) ?? 'text/plain').end(readFileSync(path));
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', () => { listening(undefined); }));
  const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
  const executablePath = process.env.CHROMIUM ??
    process.env.PATH?.split(delimiter).map(path => join(path, 'chromium')).find(existsSync);
  /** @type {typeof import('playwright-core')} */
  const {chromium} = createRequire(join(folder, 'package.json'))('playwright-core');
  const browser = await chromium.launch({executablePath, args: ['--enable-unsafe-swiftshader', '--disable-quic']});
  try {
    await work(browser, `http://127.0.0.1:${port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
