import type { Player } from "../store/player.ts";

/** In steps a second. */
const mostReadSpeed = 10;

/** The run is playing too fast for any one step to be read, so views may leave out what only explains a step. */
export const isRushing = ({ isPlaying, speed }: Player): boolean => isPlaying && speed > mostReadSpeed;
