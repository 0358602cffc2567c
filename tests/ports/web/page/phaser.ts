import * as Phaser from 'phaser';
import {addSprite, type FlipsheetSprite, loadAtlas} from 'flipsheet/phaser';

import {type Engine, FOX, SIDE} from './engine.js';

export async function start(backgroundColor: number): Promise<Engine> {
  const scene = await new Promise<Phaser.Scene>(ready => new Phaser.Game({
    type: Phaser.WEBGL, width: SIDE, height: SIDE, pixelArt: true, banner: false, audio: {noAudio: true},
    backgroundColor, scene: {create(this: Phaser.Scene) { ready(this); }},
  }));
  await new Promise(requestAnimationFrame);
  scene.game.loop.stop();
  const load = async () => {
    if (scene.load.list.size === 0) return;
    scene.load.start();
    while (scene.load.isLoading()) {
      scene.load.update();
      await new Promise(later => setTimeout(later, 5));
    }
  };
  let time = 0;
  return {
    async add(url, clip) {
      loadAtlas(scene, url, url);
      await load();
      return addSprite(scene, 0, 0, url, clip);
    },
    clear() { for (const child of [...scene.children.list].reverse()) child.destroy(); },
    dress(sprite, scaleX, scaleY, tint) {
      (sprite as FlipsheetSprite).setScale(scaleX, scaleY).setTint(tint);
      // Phaser 3 would round each corner of a slanted picture.
      scene.cameras.main.roundPixels = sprite.angle % 90 === 0;
    },
    frame(milliseconds) {
      scene.game.step(time += milliseconds, milliseconds);
      return scene.game.canvas;
    },
    async addOwn(x) {
      if (!scene.anims.exists('run')) {
        scene.load.aseprite('own', FOX.replace('.json', '.page0.png'), FOX);
        await load();
        scene.anims.createFromAseprite('own');
      }
      const sprite = scene.add.sprite(x, 0, 'own').play({key: 'run', repeat: -1});
      return milliseconds => { sprite.anims.update(0, milliseconds); };
    },
  };
}
