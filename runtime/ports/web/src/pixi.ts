// For PixiJS 8.
//
//     const sheet = await loadAtlas('hero.json');
//     const hero = app.stage.addChild(new FlipsheetSprite(sheet, 'run'));
import {Assets, Container, type DestroyOptions, DOMAdapter, Rectangle, Sprite, Texture, Ticker} from 'pixi.js';

import {Atlas} from './atlas.js';
import type {ClipEvent, Piece, Step} from './data.js';
import {at, FlipsheetError, quoted} from './error.js';
import {Figure, pageUrl} from './figure.js';
import type {Outfit} from './outfit.js';
import {Placed} from './placed.js';
import type {Player} from './player.js';

/** An atlas with its pages as textures. */
export interface Sheet {
  readonly atlas: Atlas;
  readonly pages: readonly Texture[];
  /** By a piece's id. */
  readonly textures: readonly Texture[];
}

/** Loads an atlas, and its pages through `Assets`. Rejects with a `FlipsheetError`. */
export async function loadAtlas(url: string): Promise<Sheet> {
  const refuse = (what: string) => (cause: unknown) => {
    throw new FlipsheetError(`${url}: ${what} has not loaded: ${String(cause)}`, {cause});
  };
  const response = await DOMAdapter.get().fetch(Assets.resolver.resolveUrl(url) as string).catch(refuse('it'));
  if (!response.ok) refuse('it')(`status ${response.status}`);
  const atlas = Atlas.parse(await response.text(), url);
  // PixiJS would take "@0.5x" in a page's name for its resolution.
  const data = {resolution: 1, ...atlas.premultiplied && {alphaMode: 'premultiplied-alpha'}};
  const pages = await Promise.all(atlas.pages.map(page =>
    Assets.load<Texture>({src: pageUrl(url, page), data}).catch(refuse(`its page ${quoted(page.image)}`))));
  const textures = atlas.frames.flatMap(frame => frame.pieces).map(({page, source: {x, y, width, height}}) =>
    new Texture({source: at(pages, page).source, frame: new Rectangle(x, y, width, height)}));
  return {atlas, pages, textures};
}

/** They share one listener, since a ticker takes longer to add each than the one before. */
const running = new Set<FlipsheetSprite>();

function advanceAll({deltaMS}: Ticker): void {
  // A sprite that a listener makes starts with the next tick.
  for (const sprite of [...running]) if (running.has(sprite)) sprite.advance(deltaMS / 1000);
}

/** A container whose position is the pivot's. It emits `event`, `looped` and `finished`, each with a `ClipEvent`. */
export class FlipsheetSprite extends Container {
  readonly #figure: Figure;
  readonly #images: Sprite[];

  /** Throws `FlipsheetError` when the atlas has no such clip. */
  constructor({atlas, textures}: Sheet, clip: string, x = 0, y = 0) {
    super({x, y});
    const first = this.addChild(new Sprite());
    const images = this.#images = [first];
    this.#figure = new Figure(atlas, clip, {
      pose: (index, scaleX, scaleY, rotated, additive) => {
        const image = images[index] ??= this.addChildAt(new Sprite(), index);
        image.scale.set(scaleX, scaleY);
        image.rotation = rotated ? -Math.PI / 2 : 0;
        image.blendMode = additive ? 'add' : 'inherit';
        image.visible = true;
      },
      show(index: number, {id, source}: Piece, originX: number, originY: number) {
        const image = at(images, index);
        image.texture = at(textures, id);
        image.anchor.set(originX / source.width, originY / source.height);
      },
      hide(index) { at(images, index).visible = false; },
    });
    first.visible = false;
    first.onRender = () => { this.#layOut(); }; // On the image, which leaves the container's own to the game.
    this.#layOut();
    this.autoUpdate = true;
  }

  /** For speed, pausing, seeking, flags and saving. */
  get player(): Player { return this.#figure; }
  get outfit(): Outfit { return this.#figure.outfit; }
  /** About the pivot. */
  get flipX(): boolean { return this.#figure.flipX; }
  set flipX(flip: boolean) { this.#figure.flipX = flip; }
  get flipY(): boolean { return this.#figure.flipY; }
  set flipY(flip: boolean) { this.#figure.flipY = flip; }

  /** Whether it advances with `Ticker.shared`, as it does at first and until it is destroyed. */
  get autoUpdate(): boolean { return running.has(this); }
  set autoUpdate(on: boolean) {
    if (on && running.size === 0) Ticker.shared.add(advanceAll);
    if (on) running.add(this);
    else if (running.delete(this) && running.size === 0) Ticker.shared.remove(advanceAll);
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
    const {flipX, flipY, angle, scale} = this;
    return new Placed(step, this.x, this.y, {flipX, flipY, rotation: angle, stretch: {x: scale.x, y: scale.y}});
  }

  advance(seconds: number): readonly ClipEvent[] {
    const events = this.#figure.advance(seconds);
    if (events.length > 0) this.#announce(events);
    return events;
  }

  /** The sheet's textures stay, since other sprites share them. */
  override destroy(options?: DestroyOptions): void {
    this.autoUpdate = false;
    for (const image of this.#images) image.destroy();
    super.destroy(options);
  }

  #announce(events: readonly ClipEvent[]): void {
    for (const event of events) this.emit(event.kind === 'authored' ? 'event' : event.kind, event);
  }

  #layOut(): void { this.#figure.layOut(this.scale.x, this.scale.y); }
}
