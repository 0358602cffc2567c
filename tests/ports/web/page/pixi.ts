import {AnimatedSprite, Application, Assets, type Spritesheet, TextureSource, Ticker} from 'pixi.js';
import {FlipsheetSprite, loadAtlas, type Sheet} from 'flipsheet/pixi';

import {type Engine, FOX, SIDE} from './engine.js';

export async function start(background: number): Promise<Engine> {
  TextureSource.defaultOptions.scaleMode = 'nearest';
  Ticker.shared.autoStart = false;
  const app = new Application();
  await app.init({width: SIDE, height: SIDE, autoStart: false, preference: 'webgl', background});
  const sheets = new Map<string, Sheet>();
  const tick = new Ticker();
  let own: Spritesheet | undefined;
  let time = 0;
  Ticker.shared.lastTime = time;
  return {
    async add(url, clip) {
      const sheet = sheets.get(url) ?? await loadAtlas(url);
      sheets.set(url, sheet);
      return app.stage.addChild(new FlipsheetSprite(sheet, clip));
    },
    clear() { for (const child of app.stage.removeChildren()) child.destroy(); },
    dress(sprite, scaleX, scaleY, tint = 0xffffff) {
      (sprite as FlipsheetSprite).scale.set(scaleX, scaleY);
      (sprite as FlipsheetSprite).tint = tint;
    },
    frame(milliseconds) {
      Ticker.shared.update(time += milliseconds);
      app.render();
      return app.canvas;
    },
    async addOwn(x) {
      own ??= await Assets.load<Spritesheet>(FOX);
      const textures = own.animations.run ?? [];
      const sprite = app.stage.addChild(new AnimatedSprite({textures, animationSpeed: 15 / 60, updateAnchor: true}));
      sprite.x = x;
      sprite.play();
      return milliseconds => {
        tick.deltaTime = milliseconds * 60 / 1000;
        sprite.update(tick);
      };
    },
  };
}
