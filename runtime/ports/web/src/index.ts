export {Atlas} from './atlas.js';
export type * from './data.js';
export {FlipsheetError} from './error.js';
export {Outfit} from './outfit.js';
export {type Hung, Placed, type Pose, type Quad} from './placed.js';
export {Player, type PlayerState} from './player.js';
export {TICKS_PER_SECOND} from './time.js';
