import type { Phrase } from 'pc2005/base';
import type { Dialect } from './dialect.ts';
import type { Token } from './token.ts';

export type Expression = { readonly at: Token } & (
  | { readonly kind: 'number' | 'text' | 'nil' | 'name' }
  | { readonly kind: 'inherited'; readonly name?: Token }
  | { readonly kind: 'unary'; readonly operand: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  /** `a?.b` is safe: it gives nil for a nil `a`. */
  | { readonly kind: 'member' | 'deref'; readonly base: Expression; readonly isSafe?: boolean }
  | { readonly kind: 'index' | 'call'; readonly base: Expression; readonly args: readonly Expression[] }
  | { readonly kind: 'brackets'; readonly items: readonly Expression[] }
  /** `|1, 2|`. */
  | { readonly kind: 'bars'; readonly items: readonly Expression[] }
  /** `from:to:stride` in the place of an index. That of `a?[1:5]` is safe: it may reach past the ends. */
  | {
      readonly kind: 'slice';
      readonly from?: Expression;
      readonly to?: Expression;
      readonly stride?: Expression;
      readonly isSafe: boolean;
    }
  /** `^1` in the place of an index. Outside PascalABC.NET, `^M` there is a `character`. */
  | { readonly kind: 'fromEnd'; readonly operand: Expression; readonly character?: Token }
  /** `Name&<T>`. */
  | { readonly kind: 'specialised'; readonly base: Expression; readonly types: readonly TypeNode[] }
  /** `default(T)`, `typeof(T)`, or a type after `is` or `as` that is no plain name. */
  | { readonly kind: 'default' | 'typeof' | 'type'; readonly type: TypeNode }
  /** `var x` in a pattern, or among the targets of an assignment. */
  | { readonly kind: 'capture'; readonly type?: TypeNode }
  /** `new class(Name := n, Age)`. */
  | { readonly kind: 'anonymous'; readonly names: readonly Token[]; readonly items: readonly Expression[] }
  | {
      readonly kind: 'choice';
      readonly condition: Expression;
      readonly yes: Expression;
      readonly no: Expression;
    }
  | { readonly kind: 'range'; readonly low: Expression; readonly high: Expression }
  /** `value:width:decimals`, in `Write` and `Str`. */
  | {
      readonly kind: 'format';
      readonly value: Expression;
      readonly width: Expression;
      readonly decimals?: Expression;
    }
  /** `(a, b)` or `(x: a; y: b)`. */
  | { readonly kind: 'tuple'; readonly items: readonly Expression[]; readonly names?: readonly Token[] }
  | {
      readonly kind: 'new';
      readonly type: TypeNode;
      readonly args: readonly Expression[];
      readonly isArray: boolean;
      /** Those of `new T[2](a, b)`. */
      readonly elements?: readonly Expression[];
    }
  | { readonly kind: 'interpolated'; readonly parts: readonly Expression[] }
  | {
      readonly kind: 'lambda';
      readonly names: readonly Token[];
      /** For each name, its type if one was written. */
      readonly types: readonly (TypeNode | undefined)[];
      readonly result?: TypeNode;
      /** `procedure` or `function`, if it starts with either. */
      readonly keyword?: string;
      /** Declarations that take apart the parameters written as `\(a, b)`. */
      readonly unpacking: readonly Statement[];
      readonly body: Statement;
      readonly end: Token;
    }
  /** Never parsed: the checker puts a value that it has made in the place of source. */
  | { readonly kind: 'checked'; readonly value: object }
);

export interface CaseArm {
  readonly labels: readonly Expression[];
  readonly text: string;
  readonly body: Statement;
}

export interface MatchArm extends CaseArm {
  /** The condition after `when`. */
  readonly guard?: Expression;
}

export interface ExceptionHandler {
  readonly name?: Token;
  readonly type: TypeNode;
  readonly body: Statement;
}

export type StatementShape =
  | { readonly kind: 'empty' }
  | { readonly kind: 'block'; readonly body: readonly Statement[] }
  | {
      readonly kind: 'assign';
      readonly target: Expression;
      readonly operator: Token;
      readonly value: Expression;
    }
  | { readonly kind: 'call'; readonly call: Expression }
  | { readonly kind: 'var'; readonly variables: Variables }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly then: Statement;
      readonly otherwise?: Statement;
    }
  | { readonly kind: 'while'; readonly condition: Expression; readonly body: Statement }
  | {
      readonly kind: 'repeat';
      readonly body: readonly Statement[];
      readonly until: Token;
      readonly condition: Expression;
    }
  | {
      readonly kind: 'for';
      readonly counter: LoopVariable;
      readonly from: Expression;
      readonly to: Expression;
      readonly down: boolean;
      readonly stride?: Expression;
      readonly body: Statement;
    }
  | {
      readonly kind: 'foreach';
      readonly counter: LoopVariable;
      readonly source: Expression;
      /** The name after `index`. */
      readonly position?: Token;
      readonly body: Statement;
    }
  | { readonly kind: 'loop'; readonly count: Expression; readonly body: Statement }
  | {
      readonly kind: 'case';
      readonly selector: Expression;
      readonly arms: readonly CaseArm[];
      readonly otherwise?: readonly Statement[];
    }
  | {
      readonly kind: 'match';
      readonly selector: Expression;
      readonly arms: readonly MatchArm[];
      readonly otherwise?: readonly Statement[];
    }
  /** `yield sequence` gives each element of its value. */
  | { readonly kind: 'yield'; readonly value: Expression; readonly isSequence: boolean }
  | { readonly kind: 'with'; readonly records: readonly Expression[]; readonly body: Statement }
  | { readonly kind: 'goto'; readonly label: Token }
  /** Machine code, or the body of an `external` routine. It compiles, and fails when it is reached. */
  | { readonly kind: 'foreign'; readonly what: 'assembler' | 'external' }
  | { readonly kind: 'labelled'; readonly body: Statement }
  | { readonly kind: 'raise'; readonly error?: Expression }
  | { readonly kind: 'finally'; readonly body: readonly Statement[]; readonly cleanup: readonly Statement[] }
  | {
      readonly kind: 'except';
      readonly body: readonly Statement[];
      readonly handlers: readonly ExceptionHandler[];
      readonly otherwise?: readonly Statement[];
    };

/** `text` is the source of a simple statement, or of a compound one's heading or condition. */
export type Statement = StatementShape & { readonly at: Token; readonly text: string };

export interface LoopVariable {
  readonly name: Token;
  readonly declared: boolean;
  readonly type?: TypeNode;
  /** Turbo Pascal also counts in a field or an element of `name`. */
  readonly part?: Expression;
  /** Those of `foreach var (a, b)`. */
  readonly unpacked?: readonly Token[];
}

export interface Variables {
  readonly kind: 'variables';
  readonly names: readonly Token[];
  readonly type?: TypeNode;
  readonly value?: Expression;
  /** After `absolute`: a variable, or a segment and an offset. */
  readonly absolute?: readonly Expression[];
}

export type Visibility = 'private' | 'protected' | 'public' | 'published';
export type Member = (Variables | RoutineNode | PropertyNode) & { readonly visibility: Visibility };

export type TypeNode = { readonly at: Token } & (
  | { readonly kind: 'named'; readonly unit?: Token; readonly args?: readonly TypeNode[] }
  /** One of plain names is parsed as an enumeration; the checker tells them apart. */
  | { readonly kind: 'tuple'; readonly items: readonly TypeNode[] }
  /** Never parsed: the checker puts a type that it knows in the place of source. */
  | { readonly kind: 'checked'; readonly type: object }
  | { readonly kind: 'subrange'; readonly low: Expression; readonly high: Expression }
  /** Of a parameter without a type, and the element of a plain `file`. */
  | { readonly kind: 'untyped' }
  | {
      readonly kind: 'enum';
      readonly names: readonly Token[];
      /** For each name, the number that it was given. */
      readonly values: readonly (Expression | undefined)[];
    }
  | { readonly kind: 'shortstring'; readonly capacity: Expression }
  | { readonly kind: 'array'; readonly index?: TypeNode; readonly element: TypeNode }
  | { readonly kind: 'set' | 'pointer' | 'file' | 'metaclass'; readonly element: TypeNode }
  | { readonly kind: 'matrix'; readonly element: TypeNode; readonly rank?: number }
  | { readonly kind: 'record'; readonly fields: FieldList; readonly packed: boolean }
  | { readonly kind: 'procedure'; readonly heading: Heading }
  /** Without members it is a forward declaration. */
  | {
      readonly kind: 'class';
      /** The first name in its brackets, which may be an interface too. */
      readonly parent?: TypeNode;
      readonly interfaces?: readonly TypeNode[];
      readonly isInterface?: boolean;
      readonly isAbstract?: boolean;
      /** An `auto class` gets a constructor with a parameter for each field. */
      readonly isAuto?: boolean;
      readonly members?: readonly Member[];
      /** Constants, and the fields that belong to the class and not to each object. */
      readonly shared?: readonly Declaration[];
    }
  /** A record with methods is one too, but has no heirs. */
  | {
      readonly kind: 'object';
      readonly parent?: TypeNode;
      readonly members: readonly Member[];
      readonly isRecord?: boolean;
      readonly interfaces?: readonly TypeNode[];
      readonly shared?: readonly Declaration[];
    }
);

export interface FieldList {
  readonly fixed: readonly Variables[];
  readonly variants: readonly FieldList[];
}

export type ParameterMode = 'value' | 'var' | 'const';

export interface ParameterNode {
  readonly name: Token;
  readonly mode: ParameterMode;
  readonly type: TypeNode;
  readonly fallback?: Expression;
  /** `params`: it takes all the remaining arguments, as an array. */
  readonly takesRest?: boolean;
}

export interface Heading {
  /** Absent when no brackets were written. */
  readonly parameters?: readonly ParameterNode[];
  readonly result?: TypeNode;
}

export interface Body {
  readonly declarations: readonly Declaration[];
  readonly statements: readonly Statement[];
  readonly begin: Token;
  readonly end: Token;
}

export interface RoutineNode extends Heading {
  readonly kind: 'routine';
  /** `procedure`, `function`, `constructor` or `destructor`. */
  readonly keyword: string;
  readonly name: Token;
  readonly owner?: Token;
  /** The `T` of `procedure Box<T>.Put`. */
  readonly ownerParameters?: readonly Token[];
  readonly typeParameters?: readonly Token[];
  readonly isClassMethod: boolean;
  readonly directives: ReadonlySet<string>;
  /** The heading's source. */
  readonly text: string;
  /** The name of its native. Only the library has such routines. */
  readonly external?: string;
  /** From the `///` lines above a library routine. */
  readonly description?: Phrase;
  readonly body?: Body;
  /** Its own statements have a `yield`. */
  readonly isIterator?: boolean;
}

export interface PropertyNode extends Heading {
  readonly kind: 'property';
  readonly name: Token;
  readonly index?: Expression;
  readonly read?: Token;
  readonly write?: Token;
  readonly isDefault: boolean;
  readonly isStatic?: boolean;
}

export interface TypeDefinition {
  readonly name: Token;
  readonly type: TypeNode;
  readonly typeParameters?: readonly Token[];
}

export type Declaration =
  | Variables
  | RoutineNode
  | PropertyNode
  | { readonly kind: 'labels'; readonly names: readonly Token[] }
  | { readonly kind: 'constant'; readonly name: Token; readonly type?: TypeNode; readonly value: Expression }
  | { readonly kind: 'types'; readonly types: readonly TypeDefinition[] };

export interface Section {
  readonly uses: readonly { readonly name: Token; readonly path?: string }[];
  readonly declarations: readonly Declaration[];
}

/** A program, or a unit. A program's declarations are in its `implementation`. */
export interface SourceModule {
  readonly isUnit: boolean;
  readonly name?: Token;
  readonly interface: Section;
  readonly implementation: Section;
  readonly main: Body;
  readonly finalization: readonly Statement[];
  /** Every name in the text, in lower case. */
  readonly words: ReadonlySet<string>;
  readonly tokens: readonly Token[];
  /** What its `{$mode}` asks for. */
  readonly mode?: Dialect;
  /** Where it has forms that are Turbo Pascal's before all. */
  readonly turboForms: readonly Token[];
  /** Where it has forms of PascalABC.NET. */
  readonly dotNetForms: readonly Token[];
  /** @deprecated Whether there are any `dotNetForms`. */
  readonly modern: boolean;
}
