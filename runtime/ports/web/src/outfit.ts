import type {Atlas} from './atlas.js';
import type {Frame, Look, Slot, Step} from './data.js';

/** What a character wears. It has no time of its own, so a look can change mid-clip and players can share one. */
export class Outfit {
  readonly #slots: readonly Slot[];
  readonly #prefix: string;
  readonly #worn = new Map<Slot, Look>();
  /** @internal Goes up with each change. */
  revision = 0;

  /** Give it a player. It wears nothing. In an atlas of several characters, "hair" means that character's slot. */
  constructor({atlas, character}: {readonly atlas: Atlas; readonly character?: string}) {
    this.#slots = atlas.slots;
    this.#prefix = character ? `${character}/` : '';
  }

  /** Replaces what the slot had; an empty look leaves it bare. An unknown name returns false and changes nothing. */
  wear(slot: string, look: string): boolean {
    const place = this.slot(slot);
    const wanted = place?.looks.find(known => known.name === look);
    if (!place || (look && !wanted)) return false;
    if (wanted) this.#worn.set(place, wanted);
    else this.#worn.delete(place);
    ++this.revision;
    return true;
  }

  /** Empty when the slot is bare. */
  look(slot: string): string {
    const place = this.slot(slot);
    return (place && this.#worn.get(place)?.name) ?? '';
  }

  slot(name: string): Slot | undefined {
    return this.#slots.find(slot => slot.name === this.#prefix + name) ?? this.#slots.find(slot => slot.name === name);
  }

  /** A step's own frame and what is worn with it, back to front. Each goes on the same pivot. */
  frames(step: Step): Frame[] {
    const frames = [step.frame];
    let body = 0;
    for (const slot of this.#slots) {
      const frame = this.#worn.get(slot)?.frames.get(step.frame);
      if (frame && (slot.behind || step.behind.includes(slot.name))) frames.splice(body++, 0, frame);
      else if (frame) frames.push(frame);
    }
    return frames;
  }
}
