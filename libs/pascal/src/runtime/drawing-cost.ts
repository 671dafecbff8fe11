/** Virtual microseconds for a call, so that an animation without `Sleep` stays watchable. */
export const DRAWING_COST = {
  setting: 0,
  pixel: 1,
  corner: 2,
  picture: 50,
  shape: 100,
  window: 2000,
  flood: 5000,
} as const;
