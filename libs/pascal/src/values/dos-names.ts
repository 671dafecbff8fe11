const LONE_DOT = /(?<=[^./])\.$/;
const TOO_LONG = /(?<=^|\/)([^./]{1,8})[^./]*(?:(\.[^./]{1,3})[^./]*)?$/;

/** DOS cut a name to eight letters and its extension to three, and dropped a dot with nothing after it; that is how an old program's files are called. */
export const dosNameOf = (path: string): string => path.replace(LONE_DOT, '').replace(TOO_LONG, '$1$2');
