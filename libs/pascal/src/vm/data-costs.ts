// What work on raw bytes costs, for the natives and for compiled code.

/** How many bytes cost as much time as one simple value. */
export const VALUE_BYTES = 4;
/** Reading characters as text costs eight times a copy. */
export const CHARACTER_WEIGHT = 8;
/** For each simple value that `FillChar` fills, unless it clears a whole variable. */
export const FILL_MICROSECONDS = 0.2;
