import { type Language, phrase } from 'pc2005/base';
import type { Statement, Token } from 'pc2005/pascal';
import { type Block, CHARACTER, type Diagram, type Shape } from './diagram.ts';
import type { ChartedRoutine } from './routines.ts';
import { GAP, Sheet, type Wire, lastPoint, measure, routed, wrapText } from './sheet.ts';

/** A part of a diagram: how far it reaches either side of its axis, and how to draw it on one. */
interface Part {
  readonly left: number;
  readonly right: number;
  draw(x: number): void;
}

/** The connectors that jump to one place. */
interface Junction {
  name?: string;
  readonly sources: Block[];
  target?: Block;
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
const INPUT_OUTPUT =
  /^(write|read|print|textout|showmessage|messagebox)(ln)?\b|:=\s*read(key|ln|integer|real|string|char|arr|seq|matr)|\.print(ln|lines)?\s*(\([^()]*\))?$/i;
const SIDE = 36;

const widest = (parts: readonly Part[], side: 'left' | 'right'): number =>
  parts.reduce((most, part) => Math.max(most, part[side]), 0);

/** The plain name that a statement calls, in lower case, if it is such a call. */
function callIn(statement: Statement): { word?: string; hasArguments?: boolean } {
  if (statement.kind !== 'call') return {};
  const { call } = statement;
  const callee = call.kind === 'call' ? call.base : call;
  if (callee.kind !== 'name') return {};
  return { word: callee.at.key, hasArguments: call.kind === 'call' && call.args.length > 0 };
}

/** A short function is only its value, which the block gives to `Result`. */
function textOf(statement: Statement): string {
  const isImplied = statement.kind === 'assign' && statement.operator.start === statement.at.start;
  return isImplied ? `${statement.target.at.text} := ${statement.text}` : statement.text;
}

/** What names a loop at its lower limit: its variables, if it has any. */
function loopName(statement: Statement): string {
  if (statement.kind !== 'for' && statement.kind !== 'foreach') return '';
  const { name, unpacked = [name] } = statement.counter;
  return unpacked.map(({ text }) => text).join(', ');
}

class Layout {
  readonly sheet = new Sheet();
  readonly exits: Block[] = [];
  readonly junctions = new Map<unknown, Junction>();
  private loop?: { readonly next: object; readonly after: object };
  private numbers = 0;

  constructor(private readonly language: Language) {}

  say(word: keyof typeof WORDS): string {
    return WORDS[word][this.language];
  }

  symbol(shape: Shape, text: string, at?: Token, then?: (block: Block) => void): Part {
    const { half } = measure(shape, text);
    return {
      left: half,
      right: half,
      draw: (x) => [this.sheet.add(shape, text, x, at)].forEach((block) => then?.(block)),
    };
  }

  column(parts: readonly Part[]): Part {
    return {
      left: widest(parts, 'left'),
      right: widest(parts, 'right'),
      draw: (x) => parts.forEach((part) => part.draw(x)),
    };
  }

  sequence(statements: readonly (Statement | undefined)[] = []): Part {
    return this.column(statements.flatMap((statement) => (statement ? this.statement(statement) : [])));
  }

  private statement(statement: Statement): Part {
    const { at, text } = statement;
    switch (statement.kind) {
      case 'empty':
        return this.column([]);
      case 'block':
        return this.sequence(statement.body);
      case 'if':
        return this.branches(
          text,
          at,
          [
            [this.say('yes'), this.statement(statement.then)],
            [this.say('no'), this.sequence([statement.otherwise])],
          ],
          false,
        );
      case 'case':
      case 'match':
        return this.branches(
          text,
          at,
          [
            ...statement.arms.map(({ text: label, body }) => [label, this.statement(body)] as const),
            [this.say('other'), this.sequence(statement.otherwise)],
          ],
          true,
        );
      case 'while':
        return this.looping([statement.body], (body) => this.testFirst(text, at, body));
      case 'repeat':
        return this.looping(statement.body, (body) => this.testLast(text, statement.until, body));
      case 'for':
      case 'foreach':
      case 'loop':
        return this.looping([statement.body], (body) => this.counted(statement, body));
      case 'with':
        return this.column([this.symbol('process', `with ${text}`, at), this.statement(statement.body)]);
      case 'goto':
        return this.jump(statement.label.text.toLowerCase(), at, statement.label.text);
      case 'labelled':
        return this.column([this.landing(at.text.toLowerCase(), at.text), this.statement(statement.body)]);
      case 'finally':
        return this.sequence([...statement.body, ...statement.cleanup]);
      case 'except': {
        const handlers = statement.handlers.map(
          ({ type, body }) => [type.at.text, this.statement(body)] as const,
        );
        const rest = statement.otherwise
          ? [[this.say('yes'), this.sequence(statement.otherwise)] as const]
          : [];
        return this.column([
          this.sequence(statement.body),
          this.branches(
            this.say('error'),
            undefined,
            [[this.say('no'), this.column([])], ...handlers, ...rest],
            true,
          ),
        ]);
      }
      default:
        return this.simple(statement);
    }
  }

  private simple(statement: Statement): Part {
    const { kind, at } = statement;
    const text = textOf(statement);
    const { word, hasArguments } = callIn(statement);
    if (this.loop && (word === 'break' || word === 'continue'))
      return this.jump(word === 'break' ? this.loop.after : this.loop.next, at);
    if (word === 'exit' || word === 'halt' || kind === 'raise') {
      const label = word === 'exit' && !hasArguments ? this.say('exit') : text;
      return this.symbol('terminator', label, at, (block) => {
        this.exits.push(block);
        this.sheet.wires = [];
      });
    }
    return this.symbol(
      kind === 'yield' || INPUT_OUTPUT.test(text)
        ? 'data'
        : kind === 'call' && word !== 'inc' && word !== 'dec'
          ? 'predefined'
          : 'process',
      text,
      at,
    );
  }

  private junction(key: unknown, name?: string): Junction {
    if (!this.junctions.has(key))
      this.junctions.set(key, { name: name ?? String(++this.numbers), sources: [] });
    return this.junctions.get(key)!;
  }

  private jump(key: unknown, at: Token, name?: string): Part {
    const junction = this.junction(key, name);
    return this.symbol('connector', junction.name!, at, (block) => {
      junction.sources.push(block);
      this.sheet.wires = [];
    });
  }

  private landing(key: unknown, name?: string): Part {
    if (!name && !this.junctions.has(key)) return this.column([]);
    const junction = this.junction(key, name);
    return this.symbol('connector', junction.name!, undefined, (block) => (junction.target = block));
  }

  private looping(statements: readonly Statement[], frame: (body: Part) => Part): Part {
    const outer = this.loop;
    const own = (this.loop = { next: {}, after: {} });
    const body = this.sequence(statements);
    this.loop = outer;
    return this.column([frame(this.column([body, this.landing(own.next)])), this.landing(own.after)]);
  }

  /** The first branch goes straight down, and the others stand to its right. */
  private branches(
    text: string,
    at: Token | undefined,
    arms: readonly (readonly [string, Part])[],
    onBus: boolean,
  ): Part {
    const { sheet } = this;
    const { half } = measure('decision', text);
    const labels = arms.map(([label]) => wrapText(label, 18));
    const labelWidth = (index: number): number =>
      Math.max(...labels[index].map(({ length }) => length)) * CHARACTER.width + 8;
    let reach = 0;
    const offsets = arms.map(([, part], index) => {
      const offset = index === 0 ? 0 : Math.max(reach + GAP + part.left, onBus ? 0 : half + SIDE);
      reach = offset + Math.max(part.right, onBus || index === 0 ? labelWidth(index) : 0);
      return offset;
    });
    const draw = (x: number): void => {
      const decision = sheet.add('decision', text, x, at);
      const [down] = sheet.wires;
      const top = sheet.y + (onBus ? GAP / 2 : 0);
      let bottom = top;
      let ends: Wire[] = [];
      arms.forEach(([label, part], index) => {
        const axis = x + offsets[index];
        sheet.y = top;
        sheet.wires = [
          onBus ? routed(down, axis, top) : index === 0 ? down : sheet.sideways(decision, axis, label),
        ];
        if (onBus || index === 0)
          labels[index].forEach((line, row) =>
            sheet.labels.push({ text: line, x: axis + 8, y: top + 2 + row * CHARACTER.height }),
          );
        sheet.y += (Math.max(...labels.map(({ length }) => length)) - 1) * CHARACTER.height;
        part.draw(axis);
        bottom = Math.max(bottom, sheet.y);
        ends = [...ends, ...sheet.wires];
      });
      sheet.y = bottom;
      sheet.join(ends, x);
    };
    return { left: Math.max(half, arms[0][1].left), right: Math.max(half, reach), draw };
  }

  /** Leads wires round the left side, back to the line above a block. */
  private loopBack(wires: readonly Wire[], lane: number, y: number, to: Block): void {
    for (const wire of wires)
      this.sheet.connect(
        routed(
          { ...wire, points: [...wire.points, { x: lane, y: lastPoint(wire).y }] },
          (to.left + to.right) / 2,
          y,
        ),
        to,
      );
  }

  private testFirst(text: string, at: Token, body: Part): Part {
    const { sheet } = this;
    const { half } = measure('decision', text);
    const left = Math.max(half, body.left) + GAP;
    const right = Math.max(half + SIDE, body.right + GAP);
    const draw = (x: number): void => {
      const entry = (sheet.y += GAP / 2);
      const decision = sheet.add('decision', text, x, at);
      sheet.labelBelow(x, this.say('yes'));
      body.draw(x);
      sheet.join(sheet.wires, x);
      this.loopBack(sheet.wires, x - left, entry, decision);
      sheet.join([sheet.sideways(decision, x + right, this.say('no'))], x);
    };
    return { left, right, draw };
  }

  private testLast(text: string, at: Token, body: Part): Part {
    const { sheet } = this;
    const { half } = measure('decision', text);
    const left = Math.max(half + SIDE, body.left + GAP);
    const draw = (x: number): void => {
      const entry = (sheet.y += GAP / 2);
      const first = sheet.blocks.length;
      body.draw(x);
      const decision = sheet.add('decision', text, x, at);
      sheet.labelBelow(x, this.say('yes'));
      this.loopBack(
        [sheet.sideways(decision, x - left, this.say('no'))],
        x - left,
        entry,
        sheet.blocks[first],
      );
    };
    return { left, right: Math.max(half, body.right), draw };
  }

  private counted(statement: Statement, body: Part): Part {
    const { text, at } = statement;
    const name = `${this.say('loop')} ${loopName(statement)}`.trimEnd();
    let start: Block;
    const close = (end: Block): void =>
      [
        [end, start],
        [start, end],
      ].forEach(([from, to]) => this.sheet.link(from, to));
    return this.column([
      this.symbol('loopStart', text, at, (block) => (start = block)),
      body,
      this.symbol('loopEnd', name, undefined, close),
    ]);
  }
}

export function layOutRoutine({ name, body, isMain }: ChartedRoutine, language: Language): Diagram {
  const layout = new Layout(language);
  const { sheet } = layout;
  const whole = layout.column([
    layout.symbol('terminator', isMain ? layout.say('start') : name),
    layout.sequence(body.statements),
    layout.symbol('terminator', layout.say('end'), body.end),
  ]);
  whole.draw(whole.left + GAP);
  for (const exit of layout.exits) sheet.link(exit, sheet.blocks.at(-1)!);
  for (const { sources, target } of layout.junctions.values())
    for (const source of target ? sources : []) sheet.link(source, target!);
  return {
    title: name,
    width: whole.left + whole.right + 2 * GAP,
    height: sheet.y + GAP,
    blocks: sheet.blocks,
    arrows: sheet.arrows,
    labels: sheet.labels,
  };
}
