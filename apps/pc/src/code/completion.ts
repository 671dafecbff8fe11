import {
  type CompletionContext,
  type CompletionResult,
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { type EditorState, type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { type Folder, PartAwaited, resultOrAwaited } from 'pc2005/base';
import {
  type Compiled,
  type Dialect,
  KEYWORDS,
  type Suggestion,
  loadGlossary,
  openHoleIn,
  suggestionsAfterDot,
  suggestionsAt,
} from 'pc2005/pascal';
import { say } from '../kit/language.ts';
import './completion.css';

const ICONS = {
  routine: 'function',
  variable: 'variable',
  constant: 'constant',
  type: 'class',
  property: 'property',
};

/** Takes the picked entry, or else the first. */
export function acceptAny(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** The list is of use without it, so a failed download says nothing. */
async function sentenceOn(term: Suggestion['term']): Promise<Node | null> {
  const sentence = (await loadGlossary().catch(() => undefined))?.describe(term);
  return sentence ? document.createTextNode(say(sentence)) : null;
}

/** The program that a file belongs to. */
export interface Surroundings {
  readonly main: string;
  readonly folder: Folder;
  readonly dialect?: Dialect;
}

const WORD = /[\p{L}_][\p{L}\p{N}_]*/u;
/** A dot after something that may have members; not that of `1..n` or `end.` */
const MEMBER_DOT = /(?<=[\p{L}\p{N}_)\]'|>^?]|^\s*)(?<!\bend)\.$/iu;
const NUMBER_DOT = /(?<![\p{L}\p{N}_])\d+\.$/u;
const PATH = /(?:[\p{L}_][\p{L}\p{N}_]*\.)+$/u;

/** Offers the names in scope, from the latest compilation that got far enough, and after a dot the members of what stands before it. */
export function pascalCompletion(
  file: () => string,
  compiled: () => Compiled | undefined,
  surroundings: () => Surroundings | undefined,
): Extension {
  /** The letters of a member's name change nothing, so they cost no compilation. */
  let latest: { readonly around: string; readonly members?: readonly Suggestion[] } | undefined;

  function membersAt({ doc }: EditorState, from: number, to: number): readonly Suggestion[] | undefined {
    const program = surroundings();
    const text = doc.sliceString(0, from) + doc.sliceString(to);
    const around = `${from} ${text}`;
    if (!program || latest?.around === around) return latest?.members;
    const members = resultOrAwaited(() => suggestionsAfterDot(program, { file: file(), text, offset: from }));
    if (members instanceof PartAwaited) return undefined;
    latest = { around, members };
    return members;
  }

  function suggestionsFor({ state, pos, explicit }: CompletionContext, word: string): readonly Suggestion[] {
    const line = state.doc.lineAt(pos);
    const from = pos - word.length;
    const before = state.sliceDoc(line.from, from);
    const known = (path?: string[]): Suggestion[] => {
      const last = compiled();
      return last ? suggestionsAt(last, file(), line.number, path) : [];
    };
    if (!before.endsWith('.'))
      return explicit || (word.length >= 2 && !KEYWORDS.has(word.toLowerCase())) ? known() : [];
    // After `2.` a digit is likelier than a name.
    if (!MEMBER_DOT.test(before) || (!word && !explicit && NUMBER_DOT.test(before))) return [];
    const path = PATH.exec(before)?.[0].split('.').slice(0, -1);
    return membersAt(state, from, pos) ?? (path ? known(path) : []);
  }

  function source(context: CompletionContext): CompletionResult | null {
    const { state, pos } = context;
    const { name: inside, from } = syntaxTree(state).resolveInner(pos, -1);
    const isText = inside === 'string' && openHoleIn(state.sliceDoc(from, pos)) === undefined;
    if (inside === 'comment' || isText) return null;
    const word = context.matchBefore(WORD)?.text ?? '';
    const options = suggestionsFor(context, word)
      .filter(({ name }) => name.toLowerCase().startsWith(word.toLowerCase()))
      .map(({ name, kind, signature, description, term }) => ({
        label: name,
        type: ICONS[kind],
        detail: signature,
        info: description ? say(description) : term && (() => sentenceOn(term)),
      }));
    return options.length > 0 ? { from: pos - word.length, options } : null;
  }
  return [
    // Nothing is picked until an arrow is pressed, so until then Enter makes a new line.
    autocompletion({ override: [source], selectOnOpen: false, interactionDelay: 0 }),
    Prec.highest(keymap.of([{ key: 'Tab', run: acceptAny }])),
  ];
}
