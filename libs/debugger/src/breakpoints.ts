import { type Body, type PascalProgram, type Statement, type Token, statementsWhere } from 'pc2005/pascal';
import { type Goal, withLandmarks } from './goals.ts';

export interface Breakpoint {
  readonly file: string;
  readonly line: number;
}

/** A routine as its source has it. */
export interface RoutineText {
  readonly heading: Token;
  readonly body: Body;
}

/** When the program gets to the lines `from`..`to`, the next statement to run is on `target`. */
interface Anchor {
  readonly from: number;
  readonly to: number;
  readonly target: number;
  /** A statement of its own, as `begin` and `end` are not. */
  readonly isStatement?: boolean;
}

/** A lambda, a short function and a `##` program have a last stop, but no word for it. */
const isWritten = (place: Token | undefined): place is Token =>
  !!place && (place.kind !== 'end' || !!place.text);

const lastLineOf = ({ at, text }: Statement): number => at.line + text.split('\n').length - 1;

/** The statements nested in one that is no loop, as lists that each go on to what follows it. */
function branchesOf(statement: Statement): (readonly Statement[])[] {
  switch (statement.kind) {
    case 'if':
      return [[statement.then], statement.otherwise ? [statement.otherwise] : []];
    case 'case':
    case 'match':
      return [...statement.arms.map(({ body }) => [body]), statement.otherwise ?? []];
    case 'except':
      return [statement.body, ...statement.handlers.map(({ body }) => [body]), statement.otherwise ?? []];
    case 'finally':
      return [[...statement.body, ...statement.cleanup]];
    case 'block':
      return [statement.body];
    case 'with':
    case 'labelled':
      return [[statement.body]];
    default:
      return [];
  }
}

/** Follows the flow of control through a file's routines. */
class Anchors {
  readonly all: Anchor[] = [];

  addRoutine({ heading, body }: RoutineText): void {
    const first = this.addList(body.statements, body.end.line);
    this.addWord(heading.line, first);
    this.addWord(body.begin.line, first);
    if (isWritten(body.end)) this.addWord(body.end.line, body.end.line);
  }

  private addWord(line: number, target: number): void {
    this.all.push({ from: line, to: line, target });
  }

  /** Returns the line of the first statement to run; `next` is that of the one after them all. */
  private addList(statements: readonly Statement[], next: number): number {
    return statements.reduceRight((following, statement) => this.add(statement, following), next);
  }

  private add(statement: Statement, next: number): number {
    const { line } = statement.at;
    switch (statement.kind) {
      case 'empty':
        return next;
      case 'repeat': {
        const { until } = statement;
        const first = this.addList(statement.body, until.line);
        const to = lastLineOf({ ...statement, at: until });
        this.all.push({ from: until.line, to, target: until.line, isStatement: true });
        this.addWord(line, first);
        return first;
      }
      case 'while':
      case 'for':
      case 'foreach':
      case 'loop':
        this.add(statement.body, line);
        break;
      case 'block':
      case 'except':
      case 'finally':
      case 'labelled': {
        const [first] = branchesOf(statement).map((branch) => this.addList(branch, next));
        if (statement.kind !== 'labelled') this.addWord(lastLineOf(statement), next);
        this.addWord(line, first);
        return first;
      }
      default:
        for (const branch of branchesOf(statement)) this.addList(branch, next);
    }
    this.all.push({ from: line, to: lastLineOf(statement), target: line, isStatement: true });
    return line;
  }
}

/** The lines where a run stops. One that is set where no statement starts moves to the statement that runs next. */
export class Breakpoints {
  private readonly lines = new Map<string, Set<number>>();
  private statements?: number[];

  constructor(
    private readonly program: PascalProgram,
    private readonly routines: readonly RoutineText[],
  ) {}

  readonly isHit: Goal = withLandmarks(
    ({ place }) => this.has(place),
    ({ image }) => (this.statements ??= statementsWhere(image, (place) => this.has(place))),
  );

  get all(): Breakpoint[] {
    return [...this.lines].flatMap(([file, lines]) => [...lines].map((line) => ({ file, line })));
  }

  /** Returns the line that it was set on or taken from; nothing if the file has no statements. */
  toggle(file: string, line: number): number | undefined {
    const target = this.statementLine(file, line);
    this.statements = undefined;
    if (target !== undefined && !this.lines.get(file)?.delete(target)) this.add({ file, line: target });
    return target;
  }

  add({ file, line }: Breakpoint): void {
    const target = this.statementLine(file, line);
    this.statements = undefined;
    if (target !== undefined) this.lines.set(file, (this.lines.get(file) ?? new Set<number>()).add(target));
  }

  /** The line on which the run can stop for this one. */
  statementLine(file: string, line: number): number | undefined {
    const { places } = this.program.compiled.image!;
    if (places.some((place) => isWritten(place) && place.line === line && place.file === file)) return line;
    const anchors = new Anchors();
    const routines = this.routines.filter(({ body }) => body.end.file === file);
    for (const routine of routines) anchors.addRoutine(routine);
    const sorted = anchors.all.toSorted((a, b) => a.from - b.from);
    const here = sorted.filter(({ from, to }) => from <= line && line <= to);
    // Of `end else begin`, the branch that starts there is meant.
    const anchor =
      here.findLast(({ isStatement }) => isStatement) ??
      here.toSorted((a, b) => Number(a.target < line) - Number(b.target < line) || a.target - b.target)[0] ??
      sorted.find(({ from }) => from > line) ??
      sorted.at(-1);
    return anchor?.target;
  }

  private has(place: Token | undefined): boolean {
    return isWritten(place) && !!this.lines.get(place.file)?.has(place.line);
  }
}
