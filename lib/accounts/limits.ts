export const LONGEST_NAME = 80;
export const SHORTEST_PASSWORD = 10;
export const LONGEST_PASSWORD = 200;
/** How long wrong passwords are remembered. */
export const THROTTLE_MINUTES = 15;
export const INVITE_DAYS = 7;
export const RESET_HOURS = 24;
/** How long a supply link may last. */
export const SUPPLY_DAYS = [1, 2, 7, 14] as const;
export const MOST_SUPPLY_LINKS = 10;

/** The figures that messages quote. */
export const LIMITS = {
  minutes: THROTTLE_MINUTES,
  longestName: LONGEST_NAME,
  shortest: SHORTEST_PASSWORD,
  longest: LONGEST_PASSWORD,
  supplyLinks: MOST_SUPPLY_LINKS,
};
