import {type Engine, SIDE} from './engine.js';

export interface Outcome {
  checks: number;
  faults: string[];
}

/** As tests/ports/screens/scenes.py writes them. */
export interface Scenes {
  background: number[];
  scenes: {
    name: string; atlas: string; clip: string; seconds: number; face: [number, number] | null;
    wear: Record<string, string>; x: number; y: number; picture: string; tolerance: number; strays: number;
    pose: {flip_x?: boolean; flip_y?: boolean; scale?: number; rotation?: number; stretch?: [number, number]};
  }[];
}

export function pixelsOf(picture: CanvasImageSource): Uint8ClampedArray {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d', {willReadFrequently: true});
  if (!context) throw new Error('there is no 2D context');
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

export function countWrong(got: Uint8ClampedArray, wanted: Uint8ClampedArray, tolerance: number): number {
  const wrong = new Set<number>();
  got.forEach((value, i) => { if (Math.abs(value - (wanted[i] ?? 0)) > tolerance) wrong.add(i >> 2); });
  return wrong.size;
}

/** One sprite serves all of an atlas's scenes, so that nothing may be left over from the one before. */
export async function compareScreens(engine: Engine, scenes: Scenes['scenes']): Promise<Record<string, Outcome>> {
  const outcomes: Record<string, Outcome> = {};
  for (const atlas of new Set(scenes.map(scene => scene.atlas))) {
    const own = scenes.filter(scene => scene.atlas === atlas);
    const sprite = await engine.add(atlas, own[0]?.clip ?? '');
    const faults = [];
    for (const {pose, ...scene} of own) {
      const wanted = pixelsOf(await createImageBitmap(await (await fetch(scene.picture)).blob()));
      sprite.play(scene.clip).player.restart();
      sprite.advance(scene.seconds);
      if (scene.face) sprite.player.face(...scene.face);
      for (const [slot, look] of Object.entries(scene.wear)) sprite.wear(slot, look);
      Object.assign(sprite, {x: scene.x, y: scene.y, angle: pose.rotation ?? 0});
      sprite.flipX = pose.flip_x ?? false;
      sprite.flipY = pose.flip_y ?? false;
      const {scale = 1, stretch = [1, 1]} = pose;
      engine.dress(sprite, scale * stretch[0], scale * stretch[1]);
      const wrong = countWrong(pixelsOf(engine.frame(0)), wanted, scene.tolerance);
      if (wrong > scene.strays) faults.push(`${scene.name} has ${wrong} wrong pixels`);
    }
    engine.clear();
    outcomes[atlas] = {checks: own.length, faults};
  }
  return outcomes;
}
