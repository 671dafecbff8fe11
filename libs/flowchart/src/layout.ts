import { type Language, phrase } from 'pc2005/base';
import type { Statement, Token } from 'pc2005/pascal';
import { type Way, choice } from './choice.ts';
import type { Block, ChartStyle, Diagram, Shape } from './diagram.ts';
import { isMarked, screenSetters, setsScreen, wordedLine } from './groups.ts';
import { inputOutputWords, placedOutputWords } from './input-output.ts';
import { chainOfTests } from './ladder.ts';
import { hexagonText, loopName } from './loop-words.ts';
import { GAP } from './paper.ts';
import { type Answers, type Head, type Part, Parts, widthOf } from './parts.ts';
import type { ChartedRoutine } from './routines.ts';
import { Sheet, USUAL_LINE_LENGTH } from './sheet.ts';
import { callIn } from './statements.ts';
import { withoutLineComments } from './wrap-text.ts';

/** The connectors that jump to one place. */
interface Junction {
  name?: string;
  readonly sources: Block[];
  target?: Block;
}

/** What one block says of some statements in a row. */
interface Group {
  readonly shape: Shape;
  readonly text: string;
  readonly count: number;
}

const WORDS = {
  yes: phrase('да', 'yes'),
  no: phrase('нет', 'no'),
  other: phrase('иначе', 'else'),
  start: phrase('Начало', 'Start'),
  end: phrase('Конец', 'End'),
  exit: phrase('Выход', 'Exit'),
  loop: phrase('Цикл', 'Loop'),
  error: phrase('исключение?', 'exception?'),
};
/** However deep it stands, a decision's ways out may spread over this much of a page. */
const LEAST_ROOM = 400;

/** A short function is only its value, which the block gives to `Result`. */
function textOf(statement: Statement): string {
  const isImplied = statement.kind === 'assign' && statement.operator.start === statement.at.start;
  const text = withoutLineComments(statement.text);
  return isImplied ? `${statement.target.at.text} := ${text}` : text;
}

/** Turns statements into parts. */
class Layout {
  readonly exits: Block[] = [];
  readonly junctions = new Map<unknown, Junction>();
  private readonly parts: Parts;
  private readonly answers: Answers;
  private loop?: { readonly next: object; readonly after: object };
  private numbers = 0;
  /** What the lines of the enclosing statements leave of a page's width. */
  private room: number;

  constructor(
    private readonly routine: ChartedRoutine,
    private readonly style: ChartStyle,
    private readonly sheet: Sheet,
  ) {
    this.parts = new Parts(sheet);
    this.room = this.parts.limit;
    this.answers = { yes: this.say('yes'), no: this.say('no') };
  }

  whole(): Part {
    const { name, body, isMain } = this.routine;
    return this.parts.column([
      this.parts.symbol('terminator', isMain ? this.say('start') : name),
      ...this.each(body.statements),
      this.parts.ending(this.say('end'), body.end),
    ]);
  }

  private say(word: keyof typeof WORDS): string {
    return WORDS[word][this.style.language];
  }

  private head(shape: Shape, text: string, at?: Token): Head {
    return { outline: this.sheet.measure(shape, text), at };
  }

  private each(statements: readonly Statement[]): Part[] {
    const own: Part[] = [];
    for (let index = 0; index < statements.length;) {
      const statement = statements[index];
      const group = this.groupAt(statements, index);
      own.push(group ? this.parts.symbol(group.shape, group.text, statement.at) : this.statement(statement));
      index += group?.count ?? 1;
    }
    return own;
  }

  private groupAt(list: readonly Statement[], start: number): Group | undefined {
    const { routine } = this;
    const fold = routine.wording?.folds.get(list[start]);
    if (fold) return { ...fold, shape: 'process' };
    const line = wordedLine(list, start, routine);
    if (line.length > 1)
      return { shape: this.sharedShape(line), text: this.worded(line[0])!, count: line.length };
    const setters = screenSetters(list, start, routine, (index) => !!this.placedOutput(list, index));
    if (setters.length > 1)
      return { shape: 'predefined', text: setters.map(textOf).join('; '), count: setters.length };
    return this.placedOutput(list, start);
  }

  /** A `GotoXY` and the output that it places. */
  private placedOutput(list: readonly Statement[], start: number): Group | undefined {
    const { routine } = this;
    const [move, output] = list.slice(start, start + 2);
    if (!setsScreen(move, routine) || output?.kind !== 'call' || isMarked(output, routine)) return undefined;
    const words = placedOutputWords(textOf(move), textOf(output), routine.scope);
    return words && { shape: 'data', text: words[this.style.language], count: 2 };
  }

  private sharedShape(statements: readonly Statement[]): Shape {
    const shapes = statements.map((statement) => this.plain(statement).shape);
    if (shapes.includes('data')) return 'data';
    return shapes.includes('process') ? 'process' : 'predefined';
  }

  /** The text that a comment gives to a statement's block. */
  private worded(statement: Statement): string | undefined {
    return this.routine.wording?.texts.get(statement);
  }

  /** Statements that have so many more lines running beside them. */
  private sequence(statements: readonly (Statement | undefined)[] = [], lanes = 0): Part {
    this.room -= lanes * this.parts.lane;
    const own = this.each(statements.filter((statement) => !!statement));
    this.room += lanes * this.parts.lane;
    return this.parts.column(own);
  }

  private statement(statement: Statement): Part {
    const { parts, answers } = this;
    const { at } = statement;
    const text = this.worded(statement) ?? textOf(statement);
    switch (statement.kind) {
      case 'empty':
        return parts.column([]);
      case 'block':
        return this.sequence(statement.body);
      case 'if':
        return this.conditional(statement);
      case 'case':
      case 'match':
        return this.choice(text, at, [
          ...statement.arms.map(({ text: label, body }) => this.way(withoutLineComments(label), [body])),
          this.way(this.say('other'), statement.otherwise),
        ]);
      case 'while':
        return this.looping([statement.body], 2, (body) =>
          parts.testFirst(this.head('decision', text, at), answers, body),
        );
      case 'repeat':
        return this.looping(statement.body, 1, (body) =>
          parts.testLast(this.head('decision', text, statement.until), answers, body),
        );
      case 'for':
      case 'foreach':
      case 'loop':
        return this.counted(statement, statement.body);
      case 'with':
        return parts.column([
          parts.symbol('process', this.worded(statement) ?? `with ${text}`, at),
          this.sequence([statement.body]),
        ]);
      case 'goto':
        return this.jump(statement.label.text.toLowerCase(), at, statement.label.text);
      case 'labelled':
        return parts.column([this.landing(at.text.toLowerCase(), at.text), this.sequence([statement.body])]);
      case 'finally':
        return parts.column([this.sequence(statement.body), this.sequence(statement.cleanup)]);
      case 'except':
        return parts.column([
          this.sequence(statement.body),
          this.choice(this.say('error'), undefined, [
            this.way(answers.no, []),
            ...statement.handlers.map(({ type, body }) => this.way(type.at.text, [body])),
            ...(statement.otherwise ? [this.way(answers.yes, statement.otherwise)] : []),
          ]),
        ]);
      default:
        return this.simple(statement);
    }
  }

  /** An `if`, with every `else if` after it. */
  private conditional(first: Statement): Part {
    const heads: Head[] = [];
    const arms: Part[] = [];
    let link: Statement | undefined = first;
    for (; link?.kind === 'if' && !this.routine.wording?.folds.has(link); link = link.otherwise) {
      heads.push(this.head('decision', this.worded(link) ?? textOf(link), link.at));
      arms.push(this.sequence([link.then], 1));
    }
    arms.push(this.sequence([link], 1));
    return chainOfTests(this.parts, heads, this.answers, arms, Math.max(this.room, LEAST_ROOM));
  }

  private way(label: string, statements: readonly Statement[] | undefined): Way {
    return { label, part: this.sequence(statements, 2) };
  }

  private choice(text: string, at: Token | undefined, ways: readonly Way[]): Part {
    return choice(
      this.parts,
      this.head('decision', text, at),
      ways,
      Math.max(this.room, LEAST_ROOM),
      this.style.language,
    );
  }

  private simple(statement: Statement): Part {
    const { kind, at } = statement;
    const text = textOf(statement);
    const { word, hasArguments } = callIn(statement);
    if (this.loop && (word === 'break' || word === 'continue'))
      return this.jump(word === 'break' ? this.loop.after : this.loop.next, at);
    if (word === 'exit' || word === 'halt' || kind === 'raise') {
      const label = word === 'exit' && !hasArguments ? this.say('exit') : text;
      return this.parts.symbol('terminator', this.worded(statement) ?? label, at, (block) => {
        this.exits.push(block);
        this.sheet.wires = [];
      });
    }
    const plain = this.plain(statement);
    return this.parts.symbol(plain.shape, this.worded(statement) ?? plain.text, at);
  }

  /** The block of a simple statement that is no jump. */
  private plain(statement: Statement): Omit<Group, 'count'> {
    const { kind } = statement;
    const { word } = callIn(statement);
    const text = textOf(statement);
    const transfer =
      kind === 'yield' ? text : inputOutputWords(text, this.routine.scope)?.[this.style.language];
    const isRoutine = kind === 'call' && word !== 'inc' && word !== 'dec';
    const shape = transfer ? 'data' : isRoutine ? 'predefined' : 'process';
    return { shape, text: transfer ?? text };
  }

  private junction(key: unknown, name?: string): Junction {
    if (!this.junctions.has(key))
      this.junctions.set(key, { name: name ?? String(++this.numbers), sources: [] });
    return this.junctions.get(key)!;
  }

  private jump(key: unknown, at: Token, name?: string): Part {
    const junction = this.junction(key, name);
    return this.parts.symbol('connector', junction.name!, at, (block) => {
      junction.sources.push(block);
      this.sheet.wires = [];
    });
  }

  private landing(key: unknown, name?: string): Part {
    if (!name && !this.junctions.has(key)) return this.parts.column([]);
    const junction = this.junction(key, name);
    return this.parts.symbol('connector', junction.name!, undefined, (block) => (junction.target = block));
  }

  private looping(statements: readonly Statement[], lanes: number, frame: (body: Part) => Part): Part {
    const { parts, loop: outer } = this;
    const own = (this.loop = { next: {}, after: {} });
    const body = parts.column([this.sequence(statements, lanes), this.landing(own.next)]);
    this.loop = outer;
    return parts.column([parts.fitted([body], frame), this.landing(own.after)]);
  }

  private counted(statement: Statement, inner: Statement): Part {
    const { parts, sheet } = this;
    const { at } = statement;
    const { hexagon, language } = this.style;
    const text = this.worded(statement) ?? (hexagon ? hexagonText(statement, language) : textOf(statement));
    if (hexagon)
      return this.looping([inner], 2, (body) =>
        parts.testFirst(this.head('preparation', text, at), undefined, body),
      );
    const name = `${this.say('loop')} ${loopName(statement)}`.trimEnd();
    let start: Block;
    const close = (end: Block): void => {
      sheet.link(end, start);
      sheet.link(start, end);
    };
    return this.looping([inner], 0, (body) =>
      parts.column([
        parts.symbol('loopStart', text, at, (block) => (start = block)),
        body,
        parts.symbol('loopEnd', name, undefined, close),
      ]),
    );
  }
}

/** Returns the width of the drawing. */
export function drawRoutine(routine: ChartedRoutine, style: ChartStyle, sheet: Sheet): number {
  const layout = new Layout(routine, style, sheet);
  const whole = layout.whole();
  whole.draw(whole.left + GAP);
  for (const exit of layout.exits) sheet.link(exit, sheet.blocks.at(-1)!);
  for (const { sources, target } of layout.junctions.values())
    for (const source of target ? sources : []) sheet.link(source, target!);
  return widthOf(whole) + 2 * GAP;
}

/** The whole chart in one piece, however large. */
export function layOutRoutine(routine: ChartedRoutine, manner: Language | ChartStyle): Diagram {
  const style = typeof manner === 'string' ? { language: manner } : manner;
  const sheet = new Sheet({ lineLength: USUAL_LINE_LENGTH, isPaged: false, isNumbered: !!style.numbered });
  const width = drawRoutine(routine, style, sheet);
  const { blocks, arrows, labels, y } = sheet;
  return { title: routine.name, width, height: y + GAP, blocks, arrows, labels };
}
