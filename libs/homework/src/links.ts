import { decodeLink, encodeLink } from 'pc2005/session';

/** From its start to the next link's, or to the end. Mail may have wrapped it. */
const LINK_START = /(?<=^|[\s#]|%23)r\d+\.0\.(?=[\w-]{8})/g;
const WHOLE_LINK = /^r\d+\.0\.[\w-]+\.[\da-f]{8}/;
/** A line break, and the marks with which a reply quotes the next line. */
const WRAPPING = /\s*\n[\s>]*|\s+/g;

/** The fragment of a link that carries a handout or a handed-in work. */
export const linkOf = (text: string): string => encodeLink({ text, position: 0 });
export const textInLink = (fragment: string): string => decodeLink(fragment).text;

/** The fragments in a pasted chat or letter, in order. One that is cut off is among them, and will not decode. */
export function linksIn(text: string): string[] {
  const starts = [...text.matchAll(LINK_START)].map(({ index }) => index);
  return starts.map((start, place) => {
    const rest = text.slice(start, starts[place + 1]);
    return WHOLE_LINK.exec(rest.replace(WRAPPING, ''))?.[0] ?? rest.split(/\s/, 1)[0];
  });
}
