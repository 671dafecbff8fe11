import { unsupported } from './compile-error.ts';
import type { TokenStream } from './token-stream.ts';
import { NAME, type Token } from './token.ts';

/** The types of .NET that the library has under another name. */
const OUR_NAMES: Readonly<Record<string, string>> = {
  'system.drawing.rectangle': 'GRectangle',
  'system.collections.ienumerable': 'IEnumerable',
  'system.collections.ienumerator': 'object',
  'system.int16': 'smallint',
  'system.uint16': 'word',
  'system.uint32': 'longword',
  'system.sbyte': 'shortint',
};

/** Those that it has under their own, by namespace. */
const KNOWN: Readonly<Record<string, string>> = {
  system: `convert math console object array type tuple func action
    predicate datetime timespan nullable icomparable iequatable idisposable stringsplitoptions environment
    consolecolor consolekey consolekeyinfo dayofweek midpointrounding
    argumentexception argumentoutofrangeexception argumentnullexception dividebyzeroexception formatexception
    indexoutofrangeexception invalidcastexception invalidoperationexception notimplementedexception
    notsupportedexception nullreferenceexception overflowexception applicationexception arithmeticexception`,
  'system.collections.generic': `list dictionary hashset sortedset sorteddictionary sortedlist stack queue linkedlist
    linkedlistnode keyvaluepair keynotfoundexception ienumerable ienumerator ilist icollection icomparer`,
  'system.numerics': 'biginteger complex',
  'system.text': 'stringbuilder encoding',
  'system.text.regularexpressions': 'regex regexoptions group matchcollection',
  'system.diagnostics': 'stopwatch',
  'system.io': 'ioexception filenotfoundexception',
  'system.threading': 'thread',
  'system.drawing': 'color point',
  'system.drawing.drawing2d': 'dashstyle hatchstyle',
  'system.media': 'soundplayer',
};

const PATHS = new Set(
  Object.entries(KNOWN).flatMap(([space, names]) => names.split(/\s+/).map((name) => `${space}.${name}`)),
);

const NAMESPACES =
  /^system\.(collections|diagnostics|drawing|globalization|io|linq|media|numerics|reflection|text|threading|windows)(\.|$)/;

/** A namespace in `uses` brings nothing. What a program takes from it is reported where it is used. */
export function isDotNetNamespace(parts: readonly Token[]): boolean {
  return NAMESPACES.test(parts.map(({ key }) => key).join('.'));
}

/** Takes the full name of such a type, and gives the library's. */
export function matchDotNetPath(stream: TokenStream): Token | undefined {
  if (!stream.atWord('system')) return undefined;
  let path = stream.next.key;
  for (let ahead = 1; stream.peek(ahead).kind === '.'; ahead += 2) {
    const last = stream.peek(ahead + 1);
    path += `.${last.key}`;
    if (!PATHS.has(path) && !Object.hasOwn(OUR_NAMES, path)) continue;
    const first = stream.take();
    for (let taken = 0; taken <= ahead; taken++) stream.take();
    stream.dotNetForms.push(last);
    const text = OUR_NAMES[path] ?? last.text;
    return { ...first, kind: NAME, text, key: text.toLowerCase() };
  }
  // `System.Text` alone is Delphi's type of files.
  if (NAMESPACES.test(path) && path !== 'system.text') unsupported(stream.next, typeNameAhead(stream));
  return undefined;
}

/** The namespace and the type after it, without that type's member. */
function typeNameAhead(stream: TokenStream): string {
  const parts = [stream.next];
  const goesOn = (): boolean =>
    parts.length < 3 || Object.hasOwn(KNOWN, parts.map(({ key }) => key).join('.'));
  for (let ahead = 1; stream.peek(ahead).kind === '.' && goesOn(); ahead += 2)
    parts.push(stream.peek(ahead + 1));
  return parts.map(({ text }) => text).join('.');
}
