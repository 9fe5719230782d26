export const LONGEST_NAME = 80;
export const SHORTEST_PASSWORD = 10;
export const LONGEST_PASSWORD = 200;
/** How long wrong passwords are remembered. */
export const THROTTLE_MINUTES = 15;
