import type {Box, Frame, Point, Rect, Step, Vec2} from './data.js';
import type {Outfit} from './outfit.js';
import type {Player} from './player.js';

/** Applied after the step's offset, in this order: flip about the pivot, stretch and scale, turn. */
export interface Pose {
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly scale?: number;
  /** Clockwise degrees. */
  readonly rotation?: number;
  /** Puts the picture on whole pixels, unless it is false. */
  readonly snap?: boolean;
  /** Factors along the frame's own axes. */
  readonly stretch?: Vec2;
}

/** A rectangle of a page, and where it lands. */
export interface Quad {
  readonly page: number;
  readonly source: Rect;
  /** For the top-left, top-right, bottom-right and bottom-left of `source`. */
  readonly corners: readonly [Vec2, Vec2, Vec2, Vec2];
  readonly additive: boolean;
}

/** Where and how to draw something that hangs on a point. */
export interface Hung extends Vec2, Pose {
  readonly rotation: number;
  readonly flipX: boolean;
}

export const snapped = (value: number): number => Math.floor(value + 0.5);

function meet(a: Rect, b: Rect): boolean {
  return Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width)
    && Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height);
}

/** A step with its pivot at a place in the world. Make one when you need it: it does not follow its player. */
export class Placed {
  readonly step: Step;
  /** One pixel of the frame to the right, and one down, in the world. */
  readonly #across: Vec2;
  readonly #down: Vec2;
  readonly #upright: boolean;

  /** `shown` is a player, or one of the steps of its `entered()`. */
  constructor(shown: Player | Step, readonly x: number, readonly y: number, readonly pose: Pose = {}) {
    this.step = 'stepData' in shown ? shown.stepData : shown;
    const {scale = 1, rotation = 0, stretch} = pose;
    const sx = scale * (stretch?.x ?? 1) * (pose.flipX ? -1 : 1);
    const sy = scale * (stretch?.y ?? 1) * (pose.flipY ? -1 : 1);
    this.#upright = rotation % 90 === 0;
    const exact = this.#upright ? snapped : Number;
    const [cos, sin] = [exact(Math.cos(rotation * Math.PI / 180)), exact(Math.sin(rotation * Math.PI / 180))];
    this.#across = {x: cos * sx, y: sin * sx};
    this.#down = {x: -sin * sy, y: cos * sy};
  }

  /** All, or those of one name. A turned box counts as its upright bounds. */
  boxes(name?: string): Box[] {
    const [across, down, map] = [this.#across, this.#down, this.#mapOf(this.step.frame)];
    return this.step.boxes.filter(box => name === undefined || box.name === name).map(box => {
      const middle = map(box.x + box.width / 2, box.y + box.height / 2);
      const width = Math.abs(across.x) * box.width + Math.abs(down.x) * box.height;
      const height = Math.abs(across.y) * box.width + Math.abs(down.y) * box.height;
      return {name: box.name, x: middle.x - width / 2, y: middle.y - height / 2, width, height};
    });
  }

  /** All, or those of one name. Their angles are in the world too. */
  points(name?: string): Point[] {
    const [across, down, map] = [this.#across, this.#down, this.#mapOf(this.step.frame)];
    const mirrored = across.x * down.y < across.y * down.x;
    return this.step.points.filter(point => name === undefined || point.name === name).map(point => ({
      name: point.name, ...map(point.x, point.y), angle: (this.pose.rotation ?? 0) + (mirrored ? -1 : 1) * point.angle,
    }));
  }

  box(name: string): Box | undefined { return this.boxes(name)[0]; }
  point(name: string): Point | undefined { return this.points(name)[0]; }

  /** What hangs on a point takes this pose, turned by the point's angle and flipped as the holder is. */
  hang(name: string): Hung | undefined {
    const point = this.point(name);
    const flipX = (this.pose.flipX ?? false) !== (this.step.clip.mirrorOf !== '');
    return point && {...this.pose, x: point.x, y: point.y, rotation: point.angle, flipX};
  }

  /** Whether any box of that name overlaps a rectangle, or any of another's boxes of a name. */
  overlaps(name: string, area: Rect): boolean;
  overlaps(name: string, other: Placed, otherName: string): boolean;
  overlaps(name: string, other: Rect | Placed, otherName?: string): boolean {
    const areas = other instanceof Placed ? other.boxes(otherName) : [other];
    return this.boxes(name).some(box => areas.some(area => meet(box, area)));
  }

  /** What to draw, back to front, for a renderer of your own. */
  quads(outfit?: Outfit): Quad[] {
    const {step} = this;
    return (outfit?.frames(step) ?? [step.frame]).flatMap(frame => {
      const map = this.#mapOf(frame);
      return frame.pieces.map(({x, y, width, height, page, source, rotated}): Quad => {
        const [a, b, c, d] = [map(x, y), map(x + width, y), map(x + width, y + height), map(x, y + height)];
        return {page, source, corners: rotated ? [d, a, b, c] : [a, b, c, d], additive: step.clip.additive};
      });
    });
  }

  /** From a frame's pixels to the world. It is snapped once, so that trimmed frames do not shimmer. */
  #mapOf({pivot}: Frame): (x: number, y: number) => Vec2 {
    const [across, down, {offset}] = [this.#across, this.#down, this.step];
    const snap = this.pose.snap ?? true;
    const corner = (axis: 'x' | 'y') => {
      const reach = across[axis] * (pivot.x - offset.x) + down[axis] * (pivot.y - offset.y);
      return snap ? snapped(this[axis]) - (this.#upright ? snapped(reach) : reach) : this[axis] - reach;
    };
    const [left, top] = [corner('x'), corner('y')];
    return (x, y) => ({x: left + across.x * x + down.x * y, y: top + across.y * x + down.y * y});
  }
}
