/** From 1 up they are whole, so that every pixel of a picture is a square of the same size. */
const STEPS = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];

export const LEAST_ZOOM = STEPS[0];
export const MOST_ZOOM = STEPS.at(-1)!;
/** Fitting blows a small picture up no further than this. */
const MOST_FITTED = 4;

interface Size {
  readonly width: number;
  readonly height: number;
}

export function steppedZoom(zoom: number, direction: 1 | -1): number {
  const next = direction > 0 ? STEPS.find((step) => step > zoom) : STEPS.findLast((step) => step < zoom);
  return next ?? zoom;
}

/** What a pinch comes to rest at. */
export function settledZoom(zoom: number): number {
  return zoom > 1 ? Math.min(Math.round(zoom), MOST_ZOOM) : Math.max(zoom, LEAST_ZOOM);
}

export function fittedZoom(picture: Size, room: Size): number {
  const zoom = Math.min(room.width / picture.width, room.height / picture.height);
  return zoom >= 1 ? Math.min(Math.floor(zoom), MOST_FITTED) : zoom;
}
