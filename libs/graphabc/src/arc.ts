import type { Point } from './surface.ts';

const MAX_SEGMENTS = 180;

/** Corners along an ellipse, from one angle to another in degrees. Angles in falling order give the same arc. */
export function arcPoints(
  centre: Point,
  radiusX: number,
  radiusY: number,
  from: number,
  to: number,
): Point[] {
  const sweep = Math.max(Math.min(to - from, 360), -360);
  const segments = Math.min(
    Math.ceil((Math.abs(sweep) * Math.max(radiusX, radiusY, 1)) / 300) + 2,
    MAX_SEGMENTS,
  );
  // Hosts differ in a sine's last bit, which must not decide a pixel.
  const steady = (value: number): number => Math.round(value * 1e6) / 1e6;
  return Array.from({ length: segments + 1 }, (_, index) => {
    const angle = ((from + (sweep * index) / segments) * Math.PI) / 180;
    return {
      x: centre.x + steady(radiusX * Math.cos(angle)),
      y: centre.y - steady(radiusY * Math.sin(angle)),
    };
  });
}
