import type {FlipsheetSprite as PhaserSprite} from 'flipsheet/phaser';
import type {FlipsheetSprite as PixiSprite} from 'flipsheet/pixi';

export type Sprite = PhaserSprite | PixiSprite;
export const SIDE = 128;
export const FOX = '/node_modules/flipsheet/example/fox.json';

/** A game whose loop is stopped. */
export interface Engine {
  /** Loads the atlas if it is new. */
  add(url: string, clip: string): Promise<Sprite>;
  /** Whatever was added. */
  clear(): void;
  dress(sprite: Sprite, scaleX: number, scaleY: number, tint?: number): void;
  /** One turn of the game's loop, which ends by drawing. */
  frame(milliseconds: number): HTMLCanvasElement;
  /** Adds the engine's own sprite with the fox's run, and gives what its loop calls to animate it. */
  addOwn(x: number): Promise<(milliseconds: number) => void>;
}
