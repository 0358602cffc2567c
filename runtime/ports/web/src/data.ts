// What an atlas holds. Places are in the untrimmed frame's pixels, y down.

export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

/** Half-open: it holds `x` but not `x + width`. */
export interface Rect extends Vec2 {
  readonly width: number;
  readonly height: number;
}

export interface Page {
  /** Relative to the atlas's file. */
  readonly image: string;
  readonly width: number;
  readonly height: number;
}

/** A rectangle of a page, and where its picture lies in a frame. */
export interface Piece extends Rect {
  /** Its number among all the atlas's pieces, by which a renderer can keep a texture for it. */
  readonly id: number;
  readonly page: number;
  readonly source: Rect;
  /** Stored turned clockwise. */
  readonly rotated: boolean;
}

export interface Frame {
  readonly name: string;
  readonly pivot: Vec2;
  /** One for a plain frame, several for a diced one, none for a blank one. */
  readonly pieces: readonly Piece[];
}

/** Something that a player passed: an event that the artist put on a step, or a notice, which has no name. */
export interface ClipEvent {
  readonly kind: 'authored' | 'looped' | 'finished';
  readonly name: string;
  readonly value: string;
  readonly clip: string;
  /** The step that holds an authored event. */
  readonly step: number;
}

export interface Box extends Rect {
  readonly name: string;
}

export interface Point extends Vec2 {
  readonly name: string;
  /** Clockwise degrees. */
  readonly angle: number;
}

export interface Step {
  readonly clip: Clip;
  readonly index: number;
  readonly frame: Frame;
  readonly ticks: number;
  readonly offset: Vec2;
  readonly events: readonly ClipEvent[];
  readonly boxes: readonly Box[];
  readonly points: readonly Point[];
  readonly flags: readonly string[];
  /** The slots that it draws behind the body. */
  readonly behind: readonly string[];
}

export type Direction = 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';

export interface Clip {
  readonly name: string;
  readonly steps: readonly Step[];
  readonly direction: Direction;
  /** One-way passes; 0 is endless. */
  readonly repeat: number;
  readonly loopFrom: number;
  /** The clip that follows, or empty. */
  readonly then: string;
  readonly additive: boolean;
  /** The pixels a second at which to move, so that the feet do not slide; or zero. */
  readonly groundSpeed: number;
  readonly mirrorOf: string;
}

export type Facing = 'right' | 'down_right' | 'down' | 'down_left' | 'left' | 'up_left' | 'up' | 'up_right';

/** Clips that are one action, seen from several sides. */
export interface ClipSet {
  readonly name: string;
  readonly clips: ReadonlyMap<Facing, string>;
}

export interface Look {
  readonly name: string;
  /** What it draws with each of the body's frames that it covers. */
  readonly frames: ReadonlyMap<Frame, Frame>;
}

export interface Slot {
  readonly name: string;
  readonly behind: boolean;
  readonly looks: readonly Look[];
}
