// Chooses among the routines of one name, by what their arguments would cost.
import type { Parameter, Routine, Signature, Template } from '../ir/symbols.ts';
import { type Type, isArray } from '../ir/types.ts';
import { counted, fail } from '../syntax/compile-error.ts';
import { type Token, moduleFileOf } from '../syntax/token.ts';
import type { Heading, RoutineNode } from '../syntax/tree.ts';
import { type Argument, takes } from './argument.ts';
import type { Context } from './context.ts';
import { infer } from './inference.ts';
import type { Routines } from './names.ts';
import { instantiated } from './templates.ts';

/** More than any conversions add up to, so that an overload with a misfit loses to any without. */
const MISFIT_COST = 1000;
/** A generic whose types are unknown is farther than a routine with one misfit. */
const UNINFERRED_COST = 1.5 * MISFIT_COST;
/** An extension method for another type is farther than any for this one. */
const RECEIVER_COST = 100 * MISFIT_COST;
/** Other things being equal, a plain routine wins over a generic one, and both over `params`. */
const GENERIC_COST = 0.01;
const SPREAD_COST = 0.02;
/** Of two generics, the one that says more of its types wins. */
const DETAIL_GAIN = 0.0001;
/** A parameter that takes any type is farther than one that takes any sequence. */
const BARE_COST = 2.5;

export interface Fit {
  /** Absent for a generic whose types could not be inferred. */
  readonly routine?: Routine;
  /** Its last parameter gets the remaining arguments, as an array. */
  readonly isSpread: boolean;
  readonly cost: number;
  readonly refuse?: () => never;
}

export const fitsWell = ({ cost }: Fit): boolean => cost < MISFIT_COST;
/** Whether the call was at least meant for this routine. */
export const isNear = ({ cost }: Fit): boolean => cost < RECEIVER_COST;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** The forms in which a heading takes so many arguments: plain (false), spread (true), both or neither. */
function formsOf(heading: Signature | Heading, count: number): boolean[] {
  const { parameters = [] } = heading;
  const isSpread = !!parameters.at(-1)?.takesRest && count >= parameters.length - 1;
  return [...(takes(heading, count) ? [false] : []), ...(isSpread ? [true] : [])];
}

export function parameterAt({ parameters }: Signature, index: number, isSpread: boolean): Parameter {
  if (!isSpread || index < parameters.length - 1) return parameters[index];
  const { name, type } = parameters.at(-1)!;
  return { name, mode: 'value', type: isArray(type) ? type.element : type };
}

export function refuseCountOfArguments(
  headings: readonly (Signature | Heading)[],
  count: number,
  at: Token,
  { text, hidden = 0 }: { text?: string; hidden?: number },
): never {
  const counts = [...new Set(headings.map(({ parameters = [] }) => parameters.length - hidden))].sort();
  const usage = text ? `: ${oneLine(text)}` : '';
  fail(
    at,
    `у «${at.text}» параметров должно быть ${counts.join(' или ')}, а дано ${count - hidden}${usage}`,
    `"${at.text}" takes ${counted(counts.join(' or '), 'parameter')}, but got ${count - hidden}${usage}`,
  );
}

/** One call, and all that it could mean. */
export class Choice {
  constructor(
    private readonly context: Context,
    private readonly callee: Routines,
    private readonly args: readonly Argument[],
    private readonly at: Token,
  ) {}

  /** The nearest, though even that may not fit. A lone candidate is not weighed unless it `mustWeigh`. */
  best(mustWeigh: boolean): Fit {
    const { callee, args } = this;
    const { templates = [], typeArguments } = callee;
    const overloads = typeArguments ? [] : this.unhidden();
    const plain = overloads.flatMap((routine) =>
      formsOf(routine, args.length).map((isSpread) => ({ routine, isSpread, cost: 0 })),
    );
    const generic = templates
      .filter(({ node }) => !typeArguments || node.typeParameters!.length >= typeArguments.length)
      .flatMap((template) => formsOf(template.node, args.length).map((isSpread) => ({ template, isSpread })));
    if (plain.length === 1 && generic.length === 0 && !mustWeigh && !callee.receiver) return plain[0];
    const fits = [
      ...plain.map(({ routine, isSpread }) => this.weighed(routine, isSpread)),
      ...generic.map(({ template, isSpread }) => this.inferred(template, isSpread)),
    ];
    const none: Fit = { isSpread: false, cost: Infinity, refuse: () => this.refuseCount() };
    return fits.reduce((best, fit) => (fit.cost < best.cost ? fit : best), none);
  }

  private weighed(routine: Routine, isSpread: boolean, extra = 0): Fit {
    const { args, callee } = this;
    const costAt = (index: number): number | undefined =>
      args[index].cost(parameterAt(routine, index, isSpread));
    if (callee.receiver && costAt(0) === undefined) return this.misfit(routine.node!, 0);
    let cost = extra + (isSpread ? SPREAD_COST : 0);
    // A lambda is checked only for a routine that the other arguments suit.
    for (const isLambda of [false, true])
      for (const [index, { node }] of args.entries())
        if ((node.kind === 'lambda') === isLambda && !(isLambda && cost >= MISFIT_COST))
          cost += costAt(index) ?? MISFIT_COST;
    return { routine, isSpread, cost };
  }

  private inferred(template: Template, isSpread: boolean): Fit {
    const { context, args, at } = this;
    const found = infer(context, template, args, { isSpread, given: this.callee.typeArguments, at });
    if ('misfit' in found) return this.misfit(template.node, found.misfit);
    if ('types' in found)
      return this.weighed(
        instantiated(context, template, found.types, at),
        isSpread,
        GENERIC_COST + found.bareCount * BARE_COST - found.detail * DETAIL_GAIN,
      );
    const { text } = found.open;
    const refuse = (): never =>
      fail(
        at,
        `по аргументам не понять, что такое ${text}; укажите типы сами: ${at.text}&<…>`,
        `the arguments do not tell what ${text} is; name the types: ${at.text}&<…>`,
      );
    return { isSpread, cost: 2 * UNINFERRED_COST, refuse };
  }

  /** The farther a routine has got through the arguments, the likelier that it was meant. */
  private misfit(heading: RoutineNode, index: number): Fit {
    const { args, callee, at } = this;
    const argument = args[index];
    const isReceiver = index === 0 && !!callee.receiver;
    const refuse = (): never => {
      if (argument.error) throw argument.error;
      if (isReceiver) refuseMember(at, callee.receiver!.type);
      const number = callee.receiver ? index : index + 1;
      const given = argument.isRoutine(true) ? '' : ` (${argument.value.type.name})`;
      fail(
        argument.node.at,
        `аргумент ${number}${given} не подходит для «${at.text}»: ${oneLine(heading.text)}`,
        `argument ${number}${given} does not fit "${at.text}": ${oneLine(heading.text)}`,
      );
    };
    const cost = isReceiver ? RECEIVER_COST : UNINFERRED_COST + args.length - index;
    return { isSpread: false, cost, refuse };
  }

  private refuseCount(): never {
    const { overloads, templates = [], receiver } = this.callee;
    const nodes = [...overloads, ...templates].map(({ node }) => node!);
    const headings = [...overloads, ...templates.map(({ node }) => node)];
    refuseCountOfArguments(headings, this.args.length, this.at, {
      text: nodes[0]?.text,
      hidden: receiver ? 1 : 0,
    });
  }

  /**
   * Outside .NET, a program's routine without `overload` hides the others of its name, however well they fit.
   * In .NET only a constructor does: a class that has one inherits none.
   * They are still tried for a call that it cannot take, where a real compiler would give up.
   */
  private unhidden(): readonly Routine[] {
    const { overloads } = this.callee;
    if (overloads.length <= 1 || overloads[0].inLibrary) return overloads;
    const [nearest] = overloads;
    const { traits, choice } = this.context.compilation;
    const hides = traits.isDotNet
      ? nearest.node?.keyword === 'constructor' && !choice.keepsFirstRules
      : !nearest.node?.directives.has('overload');
    if (!hides) return overloads;
    const own = overloads.filter(
      ({ parent, owner, node }) =>
        parent === nearest.parent &&
        owner === nearest.owner &&
        moduleFileOf(node!.name) === moduleFileOf(nearest.node!.name),
    );
    const accepts = (routine: Routine): boolean =>
      formsOf(routine, this.args.length).some((isSpread) => fitsWell(this.weighed(routine, isSpread)));
    return own.some(accepts) ? own : overloads;
  }
}

function refuseMember(at: Token, type: Type): never {
  fail(at, `у ${type.name} нет метода «${at.text}»`, `${type.name} has no method "${at.text}"`);
}
