import { type Place, fail, unsupported } from './compile-error.ts';
import { type Dialect, dialectOfMode } from './dialect.ts';
import { type Switches, isLibraryFile } from './token.ts';

const LONG_SWITCHES: Readonly<Record<string, string>> = {
  rangechecks: 'r',
  overflowchecks: 'q',
  iochecks: 'i',
  booleval: 'b',
  longstrings: 'h',
};

const INCLUDE = /^(?:i|include)\s+([^+-].*)$/i;

/** Follows the `{$…}` directives of one file: switches and conditional compilation. */
export class Directives {
  switches: Switches = { i: true };
  mode?: Dialect;
  private readonly defined = new Set(['pc2005', 'mswindows', 'windows', 'win32']);
  private readonly conditions: { at: Place; holds: boolean }[] = [];

  get active(): boolean {
    return this.conditions.every(({ holds }) => holds);
  }

  /** Returns the name of a file to include, if the directive asks for one. */
  read(directive: string, at: Place): string | undefined {
    const [, included] = INCLUDE.exec(directive.trim()) ?? [];
    if (included) return this.active ? included.replaceAll("'", '') : undefined;
    const [name, argument = ''] = directive.trim().toLowerCase().split(/\s+/);
    if (name === 'ifdef' || name === 'ifndef')
      this.conditions.push({ at, holds: this.defined.has(argument) === (name === 'ifdef') });
    else if (name === 'ifopt')
      this.conditions.push({ at, holds: this.isOn(argument[0]) === (argument[1] === '+') });
    else if (name === 'if' || name === 'elseif') unsupported(at, `{$${name}}`);
    else if (name === 'else' || name === 'endif') {
      const open =
        this.conditions.pop() ?? fail(at, `{$${name}} без {$ifdef}`, `{$${name}} without {$ifdef}`);
      if (name === 'else') this.conditions.push({ at, holds: !open.holds });
    } else if (this.active) this.apply(name, argument, at);
    return undefined;
  }

  finish(): void {
    if (this.conditions[0]) fail(this.conditions[0].at, 'не хватает {$endif}', '{$endif} is missing');
  }

  /** Until `{$H}` is given, the dialect decides it. */
  private isOn(letter: string): boolean {
    return this.switches[letter] ?? (letter === 'h' && !this.switches.turbo);
  }

  private apply(name: string, argument: string, at: Place): void {
    const set = (letter: string, on: boolean): unknown =>
      (this.switches = { ...this.switches, [letter]: on });
    if (/^[a-z][+-]/.test(name + argument))
      for (const [letter, sign] of (name + argument).split(',')) set(letter, sign === '+');
    else if (Object.hasOwn(LONG_SWITCHES, name)) set(LONG_SWITCHES[name], argument === 'on');
    // Of the library: what such a unit declares is checked only when a program uses it.
    else if (name === 'lazy') set('lazy', isLibraryFile(at.file));
    else if (name === 'zerobasedstrings') set('zerobased', argument !== 'off');
    else if (name === 'string_nullbased+' || name === 'string_nullbased-')
      set('zerobased', name.endsWith('+'));
    else if (name === 'define') this.defined.add(argument);
    else if (name === 'undef') this.defined.delete(argument);
    else if (name === 'mode') {
      this.mode = dialectOfMode(argument);
      set('turbo', this.mode === 'turbo');
    } else if (name === 'reference') unsupported(at, `{$${name}}`);
  }
}
