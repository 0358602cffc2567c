// For Phaser 3 and 4.
//
//     loadAtlas(this, 'hero', 'hero.json');                  // in preload
//     const hero = addSprite(this, 80, 120, 'hero', 'run');  // in create
import * as Phaser from 'phaser';

import {Atlas} from './atlas.js';
import type {ClipEvent, Piece, Step} from './data.js';
import {at, FlipsheetError, quoted} from './error.js';
import {Figure, pageUrl} from './figure.js';
import type {Outfit} from './outfit.js';
import {Placed} from './placed.js';
import type {Player} from './player.js';

type Image = Phaser.GameObjects.Image;

interface Sheet {
  readonly atlas: Atlas;
  readonly url: string;
  /** By piece; filled in for the first sprite. */
  readonly frames: Phaser.Textures.Frame[];
}

const cacheOf = (scene: Phaser.Scene) => scene.cache.addCustom('flipsheet');
const pageKey = (key: string, page: number) => `${key}.page${page}`;

/** Queues an atlas and its pages on the scene's loader. If they fail to load, making a sprite says why. */
export function loadAtlas(scene: Phaser.Scene, key: string, url: string): void {
  const {load} = scene;
  const {baseURL, path, prefix} = load;
  const cache = cacheOf(scene);
  const name = prefix + key;
  if (cache.get(name) !== undefined && !(cache.get(name) instanceof Error)) return;
  const textKey = `${key}.flipsheet`;
  cache.add(name, new FlipsheetError(`${url}: it has not loaded: it is missing, or the loader has not finished`));
  load.text(textKey, url).once(`filecomplete-text-${prefix}${textKey}`, (_key: string, _type: string, text: string) => {
    scene.cache.text.remove(prefix + textKey);
    const now = {baseURL: load.baseURL, path: load.path, prefix: load.prefix};
    Object.assign(load, {baseURL, path, prefix});
    try {
      const atlas = Atlas.parse(text, url);
      atlas.pages.forEach((page, index) => load.image(pageKey(key, index), pageUrl(url, page)));
      cache.add(name, {atlas, url, frames: []} satisfies Sheet);
    } catch (error) {
      cache.add(name, error); // Thrown from here, it would stop the loader for good.
    }
    Object.assign(load, now);
  });
}

/** Phaser multiplies each image by its alpha as it uploads it, which such a page has had already. */
function uploadAsItIs(texture: Phaser.Textures.Texture, url: string): void {
  const {glTexture: gl, image} = at(texture.source, 0);
  if (!gl || !image)
    throw new FlipsheetError(`${url}: a premultiplied atlas needs WebGL; export it without --premultiply`);
  gl.pma = false;
  gl.update(image, gl.width, gl.height, gl.flipY, gl.wrapS, gl.wrapT, gl.minFilter, gl.magFilter, gl.format);
}

function sheetOf(scene: Phaser.Scene, key: string): Sheet {
  const sheet = cacheOf(scene).get(key) as Sheet | Error | undefined;
  if (!sheet) throw new FlipsheetError(`there is no atlas with the key ${quoted(key)}; call loadAtlas in preload`);
  if (sheet instanceof Error) throw sheet;
  const {atlas, url, frames} = sheet;
  if (frames.length > 0) return sheet;
  const textures = atlas.pages.map((page, index) => {
    if (!scene.textures.exists(pageKey(key, index)))
      throw new FlipsheetError(`${url}: its page ${quoted(page.image)} has not loaded`);
    const texture = scene.textures.get(pageKey(key, index));
    if (atlas.premultiplied) uploadAsItIs(texture, url);
    return texture;
  });
  for (const {id, page, source: {x, y, width, height}} of atlas.frames.flatMap(frame => frame.pieces)) {
    const texture = at(textures, page);
    frames[id] = texture.add(id, 0, x, y, width, height) ?? texture.get(id);
  }
  return sheet;
}

/**
 * A container whose position is the pivot's. It advances with its scene while it is `active`, and emits `event`,
 * `looped` and `finished`, each with a `ClipEvent`.
 */
export class FlipsheetSprite extends Phaser.GameObjects.Container {
  readonly #figure: Figure;
  readonly #images: Image[] = [];
  #tint = 0xffffff;

  /** Throws `FlipsheetError` when the atlas did not load, or has no such clip. */
  constructor(scene: Phaser.Scene, x: number, y: number, key: string, clip: string) {
    const {atlas, frames} = sheetOf(scene, key);
    super(scene, x, y);
    const images = this.#images;
    this.#figure = new Figure(atlas, clip, {
      pose: (index, scaleX, scaleY, rotated, additive) => {
        (images[index] ?? this.#addImage()).setScale(scaleX, scaleY).setRotation(rotated ? -Math.PI / 2 : 0)
          .setBlendMode(additive ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL).setVisible(true);
      },
      show(index: number, piece: Piece, originX: number, originY: number) {
        // As `setFrame`, without its looking the texture up by name.
        const [image, frame] = [at(images, index), at(frames, piece.id)];
        image.texture = frame.texture;
        image.frame = frame;
        image.width = piece.source.width;
        image.height = piece.source.height;
        image.displayOriginX = originX;
        image.displayOriginY = originY;
      },
      hide: index => at(images, index).setVisible(false),
    });
    this.#layOut();
  }

  /** For speed, pausing, seeking, flags and saving. */
  get player(): Player { return this.#figure; }
  get outfit(): Outfit { return this.#figure.outfit; }
  /** About the pivot. */
  get flipX(): boolean { return this.#figure.flipX; }
  set flipX(flip: boolean) { this.#figure.flipX = flip; }
  get flipY(): boolean { return this.#figure.flipY; }
  set flipY(flip: boolean) { this.#figure.flipY = flip; }

  setTint(color = 0xffffff): this {
    this.#tint = color;
    for (const image of this.#images) image.setTint(color);
    return this;
  }

  /** As the player's, but an unknown name throws. */
  play(clip: string): this {
    this.#figure.playOrThrow(clip);
    return this;
  }

  /** As the outfit's, but an unknown name throws. */
  wear(slot: string, look: string): this {
    this.#figure.wearOrThrow(slot, look);
    return this;
  }

  /** The boxes and points of the step that shows, or of one given, in the space of this sprite's position. */
  placed(step: Step = this.#figure.stepData): Placed {
    const {flipX, flipY, angle, scaleX, scaleY} = this;
    return new Placed(step, this.x, this.y, {flipX, flipY, rotation: angle, stretch: {x: scaleX, y: scaleY}});
  }

  advance(seconds: number): readonly ClipEvent[] {
    const events = this.#figure.advance(seconds);
    if (events.length > 0) this.#announce(events);
    return events;
  }

  preUpdate(_time: number, delta: number): void { this.advance(delta / 1000); }
  override addedToScene(): void { this.scene.sys.updateList.add(this); }
  override removedFromScene(): void { this.scene.sys.updateList.remove(this); }

  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    this.#layOut();
    return super.willRender(camera);
  }

  override getBounds(output?: Phaser.Geom.Rectangle): Phaser.Geom.Rectangle {
    this.#layOut();
    const bounds = (output ?? new Phaser.Geom.Rectangle()).setTo(this.x, this.y, 0, 0);
    // A container would count the images that are hidden.
    this.#images.filter(image => image.visible).forEach((image, index) => {
      if (index === 0) image.getBounds(bounds);
      else Phaser.Geom.Rectangle.Union(bounds, image.getBounds(), bounds);
    });
    return bounds;
  }

  #announce(events: readonly ClipEvent[]): void {
    for (const event of events) this.emit(event.kind === 'authored' ? 'event' : event.kind, event);
  }

  #layOut(): void { this.#figure.layOut(this.scaleX, this.scaleY); }

  #addImage(): Image {
    const image = new Phaser.GameObjects.Image(this.scene, 0, 0, '__DEFAULT').setTint(this.#tint);
    this.addAt(image, this.#images.push(image) - 1);
    return image;
  }
}

/** Adds a sprite of an atlas that `loadAtlas` has loaded. */
export function addSprite(scene: Phaser.Scene, x: number, y: number, key: string, clip: string): FlipsheetSprite {
  return scene.add.existing(new FlipsheetSprite(scene, x, y, key, clip));
}
