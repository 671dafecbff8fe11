import cssColors from 'color-name';
import * as graphabc from 'pc2005/graphabc';
import { KEY_CODES, virtualKey } from 'pc2005/machine';
import { type NativeRoutine, also, constants, formula } from './definition.ts';

const exported = (prefix: RegExp): Record<string, number> =>
  Object.fromEntries(
    Object.entries(graphabc).flatMap(([name, value]) =>
      prefix.test(name) && typeof value === 'number' ? [[name, value]] : [],
    ),
  );

/** Delphi's colours, and the web's that PascalABC.NET added. */
export function colorConstants(): string {
  const own = exported(/^cl[A-Z]/);
  const taken = new Set(Object.keys(own).map((name) => name.toLowerCase()));
  const web = Object.entries(cssColors)
    .filter(([name]) => !taken.has(`cl${name}`))
    .map(([name, rgb]) => [`cl${name[0].toUpperCase()}${name.slice(1)}`, graphabc.RGB(...rgb)]);
  return constants({ ...own, ...Object.fromEntries(web), clTransparent: -1 });
}

export const penAndBrushConstants = (): string => constants(exported(/^(ps|bs)[A-Z]/));

export function keyConstants(): string {
  const aliases = {
    Return: 'Enter',
    Back: 'Backspace',
    Prior: 'PageUp',
    Next: 'PageDown',
    Menu: 'AltLeft',
    Shift: 'ShiftLeft',
    ShiftKey: 'ShiftLeft',
    Control: 'ControlLeft',
    ControlKey: 'ControlLeft',
  };
  const named = KEY_CODES.map((code) => [code.replace(/^(Key|Digit|Arrow|Numpad(?=[ASMD]))/, ''), code]);
  return constants(
    Object.fromEntries(
      [...named, ...Object.entries(aliases)].map(([name, code]) => [`VK_${name}`, virtualKey(code)]),
    ),
  );
}

export const colorRoutines = (): NativeRoutine[] => [
  formula(
    'function RGB(red, green, blue: integer): Color',
    'A colour from its parts, each 0 to 255.',
    graphabc.RGB,
  ),
  ...['Red', 'Green', 'Blue'].flatMap((part, index) =>
    also(
      `Get${part[0]}Value`,
      formula(
        `function Get${part}(c: Color): integer`,
        'A part of a colour.',
        (color) => (color >> (index * 8)) & 255,
      ),
    ),
  ),
];
