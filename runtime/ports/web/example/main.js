import {Application, Graphics, TextureSource} from 'pixi.js';
import {FlipsheetSprite, loadAtlas} from 'flipsheet/pixi';

TextureSource.defaultOptions.scaleMode = 'nearest';
const app = new Application();
await app.init({width: 720, height: 270, background: '#8fc7e8'});
document.body.append(app.canvas);
app.stage.scale.set(3);

const ground = 76;
const box = {x: 170, y: ground - 18, width: 18, height: 18};
app.stage.addChild(new Graphics().rect(0, ground, 240, 14).fill('#5a8f4a'));
const crate = app.stage.addChild(new Graphics().rect(0, 0, box.width, box.height).fill('#b5793c'));

const sheet = await loadAtlas('fox.json');
const fox = app.stage.addChild(new FlipsheetSprite(sheet, 'run', 30, ground));

/** @type {AudioContext | undefined} */
let audio;
addEventListener('pointerdown', () => { audio ??= new AudioContext(); });

/** @param {number} pitch */
function beep(pitch) {
  if (!audio) return;
  const tone = new OscillatorNode(audio, {type: 'triangle', frequency: pitch});
  tone.connect(new GainNode(audio, {gain: 0.2})).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.04);
}

let footsteps = 0;
let hits = 0;
let struck = false;

fox.on('event', (/** @type {import('flipsheet').ClipEvent} */ event) => {
  if (event.name !== 'footstep') return;
  ++footsteps;
  beep(event.value === 'left' ? 110 : 130);
});
// The attack is followed by "idle", but this fox turns and runs for the box's new place.
fox.on('finished', () => {
  box.x = fox.flipX ? 170 : 50;
  struck = false;
  fox.flipX = !fox.flipX;
  fox.play('run');
});

app.ticker.add(({deltaMS}) => {
  if (fox.player.clip === 'run') {
    const way = fox.flipX ? -1 : 1;
    fox.x += way * 70 * deltaMS / 1000;
    if (way * (box.x + box.width / 2 - fox.x) < 30) fox.play('attack');
  }
  // Steps that this update passed over count too, so a slow game does not miss the blow.
  const steps = [...fox.player.entered(), fox.player.stepData];
  if (!struck && steps.some(step => fox.placed(step).overlaps('hit', box))) {
    struck = true;
    ++hits;
    beep(440);
  }
  crate.position.set(box.x, box.y);
  crate.tint = struck ? 0xff4040 : 0xffffff;
  document.querySelector('#status')?.replaceChildren(`Footsteps: ${footsteps}. Hits: ${hits}.`);
});
