// Runs in the browser. Each engine is started with the lines from docs/engines.md, and is then stepped by hand.
const side = 160;
const AsyncFunction = (async () => {}).constructor;

async function startPhaser(code) {
  const lines = new Function(`${code}; return {preload, create, addCharacter};`)();
  const scene = await new Promise(ready => new Phaser.Game({
    type: Phaser.WEBGL, width: side, height: side, pixelArt: true, banner: false, audio: {noAudio: true},
    scene: {
      preload() {
        this.load.aseprite('slime', 'slime.page0.png', 'slime.json');
        lines.preload.call(this);
      },
      create() {
        // Its clips have the hero's names, and must not take their place.
        lines.addCharacter(this, 'slime', -side, -side).play('run');
        lines.create.call(this);
        ready(this);
      },
    },
  }));
  await new Promise(requestAnimationFrame);
  scene.game.loop.stop();
  const hero = scene.children.list[1];
  return {
    play: name => hero.play(name),
    advance: () => hero.anims.update(0, 1),
    draw() { scene.game.step(0, 0); return scene.game.canvas; },
  };
}

async function startPixi(code) {
  const app = new PIXI.Application();
  await app.init({width: side, height: side, autoStart: false, preference: 'webgl'});
  PIXI.TextureSource.defaultOptions.scaleMode = 'nearest';
  const {hero, play} = await new AsyncFunction('app', `${code}; return {hero, play};`)(app);
  return {
    play(name) { play(name); hero.autoUpdate = false; },
    advance: () => hero.update({deltaTime: 60 / 1000}),
    draw() { app.render(); return app.canvas; },
  };
}

function pixelsOf(picture) {
  const context = new OffscreenCanvas(side, side).getContext('2d', {willReadFrequently: true});
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, side, side).data;
}

// Compares the screen with the runtime's 2 ms after each step starts and 2 ms before it ends.
async function compare(code) {
  const engine = await (window.Phaser ? startPhaser : startPixi)(code);
  const faults = [];
  let checks = 0;
  for (const clip of await (await fetch('expected.json')).json()) {
    const pictures = await Promise.all(clip.showings.map(async ({picture}) =>
      pixelsOf(await createImageBitmap(await (await fetch(picture)).blob()))));
    engine.play(clip.name);
    let now = 0;
    clip.showings.forEach(({start, end}, index) => {
      const held = !clip.loops && index === clip.showings.length - 1;
      for (const time of [start + 2, end - 2, ...(held ? [end + 20, end + 500] : [])]) {
        for (; now < Math.round(time); ++now) engine.advance();
        ++checks;
        if (pixelsOf(engine.draw()).some((value, i) => Math.abs(value - pictures[index][i]) > 1))
          faults.push(`${clip.name} differs at ${now} ms`);
      }
    });
  }
  return {checks, faults};
}
