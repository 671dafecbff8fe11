// Finds the statements that marks speak of. A mark that cannot be followed changes nothing, and leaves a note.
import { type Phrase, phrase } from 'pc2005/base';
import type { Place, Statement, Token } from 'pc2005/pascal';
import type { Mark } from './marks.ts';
import { callIn, everyStatement, listsIn } from './statements.ts';

interface Fold {
  readonly text: string;
  /** How many statements of its list it stands for. */
  readonly count: number;
}

export interface ChartNote extends Place {
  readonly phrase: Phrase;
}

export interface Wording {
  readonly texts: Map<Statement, string>;
  /** The worded statements whose text is for the rest of their line too. */
  readonly wholeLines: Set<Statement>;
  /** By their first statements. */
  readonly folds: Map<Statement, Fold>;
  readonly notes: ChartNote[];
}

/** Where a statement begins, or a `repeat` has its `until`. */
interface Site {
  readonly at: Token;
  readonly statement: Statement;
  readonly list: readonly Statement[];
  /** The statements of its routine. */
  readonly body: readonly Statement[];
}

const LOOPS = ['while', 'repeat', 'for', 'foreach', 'loop'];
const OPENERS = ['begin', 'case', 'try', 'repeat', 'asm'];
const CLOSERS = ['end', 'until'];
const LIST_ENDS = [...CLOSERS, 'except', 'finally', 'finalization'];

const NOTES = {
  noText: phrase('нужен текст блока', "needs the block's text"),
  noStatement: phrase(
    'ставят над оператором или в конце его первой строки',
    'belongs above a statement, or at the end of its first line',
  ),
  noBlock: phrase(
    'не подходит: у этого оператора нет блока с текстом',
    'does not apply: this statement has no block with text',
  ),
  twice: phrase(
    'не действует: у этого оператора уже есть текст',
    'has no effect: this statement has its text already',
  ),
  noFold: phrase(
    'не закрывает никакого @fold между теми же begin и end',
    'closes no @fold between the same begin and end',
  ),
};

const jumpNote = ({ at }: Statement): Phrase =>
  phrase(
    `не действует: один блок скрыл бы переход «${at.text}» в строке ${at.line}`,
    `has no effect: one block would hide the jump "${at.text}" on line ${at.line}`,
  );

function leavingJump(statements: readonly Statement[], isInLoop = false): Statement | undefined {
  for (const statement of statements) {
    const { word } = callIn(statement);
    if (word === 'exit' || (!isInLoop && (word === 'break' || word === 'continue'))) return statement;
    const inner = leavingJump(listsIn(statement).flat(), isInLoop || LOOPS.includes(statement.kind));
    if (inner) return inner;
  }
  return undefined;
}

/** A `goto` that leads out of these statements of a routine's `body`, or into them. */
function crossingGoto(statements: readonly Statement[], body: readonly Statement[]): Statement | undefined {
  const inside = everyStatement(statements);
  const labels = inside.filter(({ kind }) => kind === 'labelled').map(({ at }) => at.text.toLowerCase());
  return (labels.length > 0 ? everyStatement(body) : inside).find(
    (jump) =>
      jump.kind === 'goto' && inside.includes(jump) !== labels.includes(jump.label.text.toLowerCase()),
  );
}

const hasNoText = (statement: Statement): boolean =>
  ['goto', 'finally', 'except', 'block', 'empty', 'labelled'].includes(statement.kind) ||
  ['break', 'continue'].includes(callIn(statement).word ?? '');

class Reader {
  private readonly sitesByLine = new Map<number, Site[]>();
  /** `match` is no keyword, but has an `end`. */
  private readonly matches = new Set<Token>();

  constructor(
    private readonly wording: Wording,
    private readonly tokens: readonly Token[],
  ) {}

  index(list: readonly Statement[], body: readonly Statement[]): void {
    for (const statement of list) {
      if (statement.kind === 'empty' || statement.at.file !== this.tokens[0].file) continue;
      if (statement.kind === 'match') this.matches.add(statement.at);
      for (const at of statement.kind === 'repeat' ? [statement.at, statement.until] : [statement.at]) {
        if (!this.sitesByLine.has(at.line)) this.sitesByLine.set(at.line, []);
        this.sitesByLine.get(at.line)!.push({ at, statement, list, body });
      }
      for (const inner of listsIn(statement)) this.index(inner, body);
    }
  }

  /** From the last to the first, so that an `@end` goes to the nearest `@fold`, and an outer fold covers an inner. */
  read(marks: readonly Mark[]): void {
    const ends = new Map<number, Mark[]>();
    for (const mark of marks)
      if (mark.kind === 'end') ends.set(mark.next, [...(ends.get(mark.next) ?? []), mark]);
    for (const mark of marks.filter(({ kind }) => kind !== 'end').reverse()) {
      const site = this.siteOf(mark);
      const end = site && mark.kind === 'fold' ? this.takeEnd(mark, site, ends) : undefined;
      const fault = !mark.text ? NOTES.noText : site ? this.apply(mark, site, end) : NOTES.noStatement;
      if (fault) this.note(mark, fault);
    }
    for (const mark of [...ends.values()].flat()) this.note(mark, NOTES.noFold);
  }

  private note({ file, line, column, word }: Mark, { ru, en }: Phrase): void {
    this.wording.notes.push({ file, line, column, phrase: phrase(`${word} ${ru}`, `${word} ${en}`) });
  }

  private siteOf({ isTrailing, line, next, start }: Mark): Site | undefined {
    const sites = this.sitesByLine.get(isTrailing ? line : this.tokens[next].line) ?? [];
    return sites
      .filter(({ at }) => isTrailing || at.start > start)
      .reduce<Site | undefined>(
        (first, site) => (first && first.at.start <= site.at.start ? first : site),
        undefined,
      );
  }

  /** The first free `@end` between two statements of the site's own list. */
  private takeEnd(
    mark: Mark,
    { statement, list }: Site,
    ends: ReadonlyMap<number, Mark[]>,
  ): Mark | undefined {
    const { tokens } = this;
    const last = [...ends].findLast(([, free]) => free.length > 0)?.[0] ?? 0;
    let at = mark.next;
    while (tokens[at].start > statement.at.start) at--;
    while (tokens[at].start < statement.at.start) at++;
    const isInList = (token: Token): boolean =>
      !!this.sitesByLine.get(token.line)?.some((site) => site.at.start === token.start && site.list === list);
    for (let depth = 0; at < last; at++) {
      const [token, following] = tokens.slice(at, at + 2);
      if (OPENERS.includes(token.kind) || this.matches.has(token)) depth++;
      else if (CLOSERS.includes(token.kind)) depth--;
      if (depth > 0) continue;
      const isListOver = LIST_ENDS.includes(following.kind);
      const isBetween =
        token.kind === ';' || following.kind === ';' || isListOver || at === tokens.length - 2;
      const end = isBetween ? ends.get(at + 1)?.shift() : undefined;
      if (end || isListOver) return end;
      // A lone statement, such as a loop's body, has no list to go on in.
      if (token.kind === ';' && following.kind !== ';' && !isInList(following)) break;
    }
    return undefined;
  }

  /** Returns what prevents it. */
  private apply(mark: Mark, { statement, list, body }: Site, end?: Mark): Phrase | undefined {
    const { kind, text } = mark;
    if (kind === 'block' && statement.kind === 'labelled') return this.word(statement.body, mark);
    if (kind === 'block' && statement.kind !== 'block') return this.word(statement, mark);
    const first = list.indexOf(statement);
    const last = end ? list.findLastIndex(({ at }) => at.file === end.file && at.start < end.start) : first;
    const folded = list.slice(first, last + 1);
    const jump = leavingJump(folded) ?? crossingGoto(folded, body);
    if (jump) return jumpNote(jump);
    this.wording.folds.set(statement, { text, count: folded.length });
    return undefined;
  }

  private word(statement: Statement, { text, isOfLine }: Mark): Phrase | undefined {
    if (hasNoText(statement)) return NOTES.noBlock;
    if (this.wording.texts.has(statement)) return NOTES.twice;
    this.wording.texts.set(statement, text);
    if (isOfLine) this.wording.wholeLines.add(statement);
    return undefined;
  }
}

/** Adds what one file's marks say of these routines' statements. */
export function readMarks(
  wording: Wording,
  marks: readonly Mark[],
  tokens: readonly Token[],
  bodies: readonly (readonly Statement[])[],
): void {
  if (marks.length === 0) return;
  const reader = new Reader(wording, tokens);
  for (const body of bodies) reader.index(body, body);
  reader.read(marks);
}
