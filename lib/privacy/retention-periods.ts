/** The periods on offer, in months. */
export const RETENTION_MONTHS = [3, 6, 12, 24, 36, 60, 84] as const;
