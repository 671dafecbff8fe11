/** The day is UTC's, so that the daily deal is the same for everyone. */
export const dateAnswer = (isoTime: string): string => isoTime.slice(0, 10).replaceAll('-', '');
