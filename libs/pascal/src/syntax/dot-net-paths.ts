import type { TokenStream } from './token-stream.ts';
import type { Token } from './token.ts';

/** The types of .NET that the library has, by their full names. */
const OUR_NAMES: Readonly<Record<string, string>> = {
  'system.convert': 'Convert',
  'system.math': 'Math',
  'system.threading.thread': 'Thread',
  'system.drawing.color': 'Color',
  'system.drawing.point': 'Point',
  'system.drawing.rectangle': 'GRectangle',
  'system.drawing.drawing2d.dashstyle': 'DashStyle',
  'system.drawing.drawing2d.hatchstyle': 'HatchStyle',
  'system.media.soundplayer': 'SoundPlayer',
};

const NAMESPACES =
  /^system\.(collections|diagnostics|drawing|globalization|io|linq|media|reflection|text|threading|windows)(\.|$)/;

/** A namespace in `uses` brings nothing. What a program takes from it is reported where it is used. */
export function isDotNetNamespace(parts: readonly Token[]): boolean {
  return NAMESPACES.test(parts.map(({ key }) => key).join('.'));
}

/** Takes such a full name, and gives the library's. */
export function matchDotNetPath(stream: TokenStream): Token | undefined {
  if (!stream.atWord('system')) return undefined;
  let path = stream.next.key;
  for (let ahead = 1; stream.peek(ahead).kind === '.'; ahead += 2) {
    path += `.${stream.peek(ahead + 1).key}`;
    if (!Object.hasOwn(OUR_NAMES, path)) continue;
    const first = stream.take();
    for (let taken = 0; taken <= ahead; taken++) stream.take();
    stream.dotNetForms.push(first);
    return { ...first, text: OUR_NAMES[path], key: OUR_NAMES[path].toLowerCase() };
  }
  return undefined;
}
