import { type CompletionContext, type CompletionResult, autocompletion } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { type Compiled, KEYWORDS, suggestionsAt } from 'pc2005/pascal';
import { language } from '../../kit/language.ts';

const ICONS = {
  routine: 'function',
  variable: 'variable',
  constant: 'constant',
  type: 'class',
  property: 'property',
};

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
      .map(({ name, kind, signature, about }) => ({
        label: name,
        type: ICONS[kind],
        detail: signature,
        info: language() === 'en' ? about : undefined,
      }));
    return { from: context.pos - word.length, options };
  }
  return autocompletion({ override: [source] });
}
