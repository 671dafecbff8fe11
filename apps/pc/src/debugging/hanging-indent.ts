import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** How much further in than its line a wrapped part starts, and the most that a narrow pane can spare, in characters. */
const HANG = 2;
const DEEPEST = 14;

const HANGS = Array.from({ length: DEEPEST + 1 }, (_, depth) =>
  Decoration.line({
    attributes: { style: `padding-left: calc(${depth}ch + 4px); text-indent: -${depth}ch` },
  }),
);

/** Wraps long lines without losing the program's shape. */
export const hangingIndent: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], ({ doc }) => {
    const hangs: Range<Decoration>[] = [];
    for (let number = 1; number <= doc.lines; number++) {
      const { from, text } = doc.line(number);
      hangs.push(HANGS[Math.min(text.search(/[^ ]|$/) + HANG, DEEPEST)].range(from));
    }
    return Decoration.set(hangs);
  }),
];
