// What the engines' sprites share: a container that has an image for each piece of what a player shows.
import type {Atlas} from './atlas.js';
import type {Frame, Page, Piece, Step} from './data.js';
import {FlipsheetError, quoted, unknownName} from './error.js';
import {Outfit} from './outfit.js';
import {snapped} from './placed.js';
import {Player} from './player.js';

/** Where a page's file is, given the atlas's address. A query, such as a version, is kept. */
export function pageUrl(atlasUrl: string, page: Page): string {
  return atlasUrl.replace(/[^/?#]*(?=[?#]|$)/, () => page.image.split('/').map(encodeURIComponent).join('/'));
}

/** Each image sits on the container's origin, with an origin of its own, since engines may round a child's position. */
export interface Images {
  /** Called when an image is first used, and whenever one of these changes. A rotated one is turned back a quarter. */
  pose(index: number, scaleX: number, scaleY: number, rotated: boolean, additive: boolean): void;
  /** The origin is in the pixels of the piece's source. */
  show(index: number, piece: Piece, originX: number, originY: number): void;
  hide(index: number): void;
}

const HIDDEN = -1;

export class Figure extends Player {
  readonly outfit: Outfit;
  flipX = false;
  flipY = false;
  readonly #images: Images;
  /** What each image was last posed for, as bits. */
  readonly #poses: number[] = [];
  #count = 0;
  #shown: Step | undefined;
  #revision = 0;
  #flips = 0;
  #sx = 1;
  #sy = 1;

  constructor(atlas: Atlas, clip: string, images: Images) {
    super(atlas, clip);
    this.outfit = new Outfit(this);
    this.#images = images;
  }

  playOrThrow(clip: string): void {
    if (!this.play(clip)) throw unknownName('clip', clip, [...this.atlas.sets, ...this.atlas.clips]);
  }

  wearOrThrow(slot: string, look: string): void {
    if (this.outfit.wear(slot, look)) return;
    const looks = this.outfit.slot(slot)?.looks.map(known => quoted(known.name)).join(', ');
    if (looks === undefined) throw unknownName('slot', slot, this.atlas.slots);
    throw new FlipsheetError(`the slot ${quoted(slot)} has no look named ${quoted(look)}; it has ${looks}`);
  }

  /**
   * Brings the images up to date. It is called before drawing, when the engine is about to fetch them anyway. The
   * container's scale says where the screen's pixels lie.
   */
  layOut(scaleX: number, scaleY: number): void {
    const step = this.stepData;
    const sx = (this.flipX ? -scaleX : scaleX) || 1;
    const sy = (this.flipY ? -scaleY : scaleY) || 1;
    const flips = (this.flipX ? 1 : 0) | (this.flipY ? 2 : 0);
    const {revision} = this.outfit;
    const same = step === this.#shown && revision === this.#revision && flips === this.#flips;
    if (same && sx === this.#sx && sy === this.#sy) return;
    this.#flips = flips;
    this.#shown = step;
    this.#revision = revision;
    this.#sx = sx;
    this.#sy = sy;
    const before = this.#count;
    this.#count = 0;
    if (revision === 0) this.#add(step, step.frame);
    else for (const frame of this.outfit.frames(step)) this.#add(step, frame);
    for (let index = this.#count; index < before; ++index) {
      this.#images.hide(index);
      this.#poses[index] = HIDDEN;
    }
  }

  #add({offset, clip}: Step, {pivot, pieces}: Frame): void {
    const {scale} = this.atlas;
    // A pivot between pixels would leave the whole picture between pixels.
    const x = snapped((pivot.x - offset.x) * this.#sx) / this.#sx;
    const y = snapped((pivot.y - offset.y) * this.#sy) / this.#sy;
    for (const piece of pieces) {
      const index = this.#count++;
      const {rotated} = piece;
      const pose = this.#flips | (rotated ? 4 : 0) | (clip.additive ? 8 : 0);
      if (pose !== this.#poses[index]) {
        this.#poses[index] = pose;
        const [across, down] = [(this.flipX ? -1 : 1) / scale, (this.flipY ? -1 : 1) / scale];
        this.#images.pose(index, rotated ? down : across, rotated ? across : down, rotated, clip.additive);
      }
      const left = (x - piece.x) * scale;
      const top = (y - piece.y) * scale;
      this.#images.show(index, piece, rotated ? piece.source.width - top : left, rotated ? left : top);
    }
  }
}
