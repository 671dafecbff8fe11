import type { Native } from '../vm/image.ts';

/** One declaration of a library routine. It feeds the checker, the VM, completion and the reference page. */
export interface NativeRoutine {
  readonly heading: string;
  readonly about: string;
  readonly run: Native;
  /** It depends on its arguments alone, so a constant may use it. */
  readonly pure?: boolean;
  /** `{$I-}` applies to it. */
  readonly io?: boolean;
}

export interface LibraryUnit {
  readonly source: string;
  readonly natives: readonly NativeRoutine[];
}

export const routine = (heading: string, about: string, run: Native): NativeRoutine => ({
  heading,
  about,
  run,
});
export const fileRoutine = (heading: string, about: string, run: Native): NativeRoutine => ({
  heading,
  about,
  run,
  io: true,
});
/** For the library's own use, so it needs no description. */
export const internal = (heading: string, run: Native): NativeRoutine => ({ heading, about: '', run });

export function formula(
  heading: string,
  about: string,
  compute: (...args: never[]) => unknown,
): NativeRoutine {
  return { heading, about, run: (_, ...args) => compute(...args), pure: true };
}

/** The same routine under more names. */
export function also<Known extends { readonly heading: string }>(names: string, known: Known): Known[] {
  return [
    known,
    ...names.split(' ').map((name) => ({
      ...known,
      heading: known.heading.replace(/^((?:procedure|function) )?\w+/, `$1${name}`),
    })),
  ];
}

export function constants(values: Readonly<Record<string, number>>): string {
  return `const ${Object.entries(values)
    .map(([name, value]) => `${name} = ${value};`)
    .join(' ')}`;
}

type Part = string | NativeRoutine | readonly Part[];

/** A unit's Pascal source, with our routines written into it where they are declared. */
export function pascal(texts: TemplateStringsArray, ...parts: Part[]): LibraryUnit {
  const natives: NativeRoutine[] = [];
  const write = (part: Part): string => {
    if (typeof part === 'string') return part;
    return 'run' in part ? `${part.heading}; native ${natives.push(part) - 1};\n` : part.map(write).join('');
  };
  return { source: texts.map((text, index) => text + write(parts[index] ?? '')).join(''), natives };
}
