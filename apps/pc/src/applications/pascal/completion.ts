import {
  type CompletionContext,
  type CompletionResult,
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { type Compiled, KEYWORDS, suggestionsAt } from 'pc2005/pascal';
import { say } from '../../kit/language.ts';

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

/** Offers the names in scope, with their signatures, from the latest compilation that got far enough. */
export function pascalCompletion(file: () => string, compiled: () => Compiled | undefined): Extension {
  function source(context: CompletionContext): CompletionResult | null {
    const typed = context.matchBefore(/[\p{L}_][\p{L}\p{N}_.]*/u);
    const inText = ['comment', 'string'].includes(
      syntaxTree(context.state).resolveInner(context.pos, -1).name,
    );
    const path = typed?.text.split('.') ?? [''];
    const word = path.pop()!;
    const latest = compiled();
    if (
      !latest ||
      inText ||
      (!context.explicit && ((word.length < 2 && path.length === 0) || KEYWORDS.has(word.toLowerCase())))
    )
      return null;
    const known = suggestionsAt(latest, file(), context.state.doc.lineAt(context.pos).number, path);
    const options = known
      .filter(({ name }) => name.toLowerCase().startsWith(word.toLowerCase()))
      .map(({ name, kind, signature, description }) => ({
        label: name,
        type: ICONS[kind],
        detail: signature,
        info: description && say(description),
      }));
    return { from: context.pos - word.length, options };
  }
  return [
    // Nothing is picked until an arrow is pressed, so until then Enter makes a new line.
    autocompletion({ override: [source], selectOnOpen: false, interactionDelay: 0 }),
    Prec.highest(keymap.of([{ key: 'Tab', run: acceptAny }])),
  ];
}
