/** At this scale the type is 9 points. */
export const PAGE_UNITS_PER_MM = 4;
/** What A4 leaves for a figure, within a coursework's margins and above a caption. */
export const PAGE = { width: 165 * PAGE_UNITS_PER_MM, height: 225 * PAGE_UNITS_PER_MM } as const;
/** Keeps the outermost strokes whole. */
export const PAGE_MARGIN = 2;
export const CONNECTOR_SIZE = 36;
/** The least length of a line between two things. */
export const GAP = 24;
/** The least room between a connector and what it stands beside. */
export const CLEARANCE = 12;
/** What a connector and its line take. */
export const CONNECTOR_ROOM = CONNECTOR_SIZE + GAP;

/** A chart for paper is drawn on a strip of bands, each as high as a page. Only upright lines pass between them. */
export const BAND = PAGE.height - 2 * PAGE_MARGIN;
/** A part that is too wide for its place is drawn on a strip of its own, a multiple of this far down. */
export const STRIP = BAND * 2 ** 20;

export const bandOf = (y: number): number => Math.floor(y / BAND);
export const stripOf = (y: number): number => Math.floor(y / STRIP);
