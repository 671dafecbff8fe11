const TOO_LONG = /(?<=^|\/)([^./]{1,8})[^./]*(?:(\.[^./]{1,3})[^./]*)?$/;

/** DOS cut a name to eight letters and its extension to three, so that is how an old program's files are called. */
export const dosNameOf = (path: string): string => path.replace(TOO_LONG, '$1$2');
