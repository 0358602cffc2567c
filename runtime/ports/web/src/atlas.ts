import type {Clip, ClipSet, Frame, Page, Slot} from './data.js';
import {FlipsheetError} from './error.js';
import {layOut, type Playable} from './playable.js';
import {readAtlas} from './read.js';

/** What the editor exports. It never changes, so any number of players can share it. */
export class Atlas {
  readonly pages: readonly Page[];
  /** A page's pixels to one of a frame's. */
  readonly scale: number;
  /** The pages' colours are multiplied by their alpha. */
  readonly premultiplied: boolean;
  readonly frames: readonly Frame[];
  readonly clips: readonly Clip[];
  readonly sets: readonly ClipSet[];
  readonly slots: readonly Slot[];
  /** Of an atlas of several projects: what each one's names begin with, before a slash. */
  readonly characters: readonly string[];
  /** @internal */
  readonly playables: ReadonlyMap<string, Playable>;

  private constructor(text: string) {
    const data = readAtlas(text);
    this.pages = data.pages;
    this.scale = data.scale;
    this.premultiplied = data.premultiplied;
    this.frames = data.frames;
    this.clips = data.clips;
    this.sets = data.sets;
    this.slots = data.slots;
    this.characters = data.characters;
    this.playables = layOut(data.clips, data.sets, data.characters);
  }

  /** Throws `FlipsheetError`, whose message starts with `file` if that is given. */
  static parse(text: string, file?: string): Atlas {
    try {
      return new Atlas(text);
    } catch (cause) {
      throw file && cause instanceof FlipsheetError ? new FlipsheetError(`${file}: ${cause.message}`, {cause}) : cause;
    }
  }
}
