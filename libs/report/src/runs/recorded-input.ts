// A recording's input, as a reader of the report would have it.
import { type Phrase, phrase } from 'pc2005/base';
import { defaultText } from 'pc2005/machine';
import { type Step, shortKeyName } from 'pc2005/session';

/** A character, or the name of a key that types none. */
type Key = string;

const MODIFIER = /^(?:Shift|Control|Alt|Meta|CapsLock)/;
const isCharacter = (key: Key): boolean => key.length === 1;

/** The steps, with each press as its key. */
function withKeys(steps: readonly Step[]): (Key | Step)[] {
  const held = new Set<string>();
  const holds = (name: string): boolean => held.has(`${name}Left`) || held.has(`${name}Right`);
  return steps.flatMap<Key | Step>((step) => {
    if (!('code' in step)) return step;
    if (step.kind === 'down') held.add(step.code);
    else held.delete(step.code);
    if (step.kind === 'up' || MODIFIER.test(step.code)) return [];
    const text = step.text ?? defaultText(step.code, holds('Shift'));
    const name = shortKeyName(step.code).replace(/^Num(?:pad)?Enter$/, 'Enter');
    if (holds('Control') !== holds('Alt')) return `${holds('Alt') ? 'Alt' : 'Ctrl'}+${name}`;
    return text >= ' ' && isCharacter(text) ? text : name;
  });
}

/** Where the keys start that end by typing this line, with its corrections. */
function startOfLine(keys: readonly Key[], line: string): number | undefined {
  let start = keys.length;
  let erased = 0;
  for (let left = line.length; left > 0 || erased > 0;) {
    if (start === 0) return left === 0 ? 0 : undefined;
    const key = keys[--start];
    if (key === 'Backspace') erased++;
    else if (isCharacter(key) && erased > 0) erased--;
    else if (isCharacter(key) && key !== line[--left]) return undefined;
  }
  return start;
}

/** The lines that a console has read, with each single key between them on a line of its own. */
export function consoleInput(steps: readonly Step[], typed: string): string {
  const lines = typed.split('\n').slice(0, -1).reverse();
  const shown: string[] = [];
  let keys: Key[] = [];
  function showKeys(count: number): void {
    for (const key of keys.slice(0, count))
      shown.push(key === ' ' ? '<Space>' : isCharacter(key) ? key : `<${key}>`);
    keys = [];
  }
  for (const key of withKeys(steps).filter((each) => typeof each === 'string')) {
    const start = key === 'Enter' && lines.length > 0 ? startOfLine(keys, lines.at(-1)!) : undefined;
    if (start === undefined) keys.push(key);
    else {
      showKeys(start);
      shown.push(lines.pop() || '<Enter>');
    }
  }
  showKeys(keys.length);
  return shown.join('\n');
}

function wordsFor(step: Step, captions: ReadonlyMap<Step, string>): Phrase | undefined {
  switch (step.kind) {
    case 'button': {
      const caption = captions.get(step) || step.name;
      return phrase(`Кнопка «${caption}»`, `Button "${caption}"`);
    }
    case 'click':
    case 'mousedown': {
      const point = `(${step.x}, ${step.y})`;
      return step.button === 'right'
        ? phrase(`Правый щелчок в точке ${point}`, `Right click at ${point}`)
        : phrase(`Щелчок в точке ${point}`, `Click at ${point}`);
    }
    case 'wheel':
      return phrase('Поворот колеса мыши', 'A turn of the wheel');
    case 'window':
      return phrase(`Переход в окно ${step.name}`, `Switch to the window ${step.name}`);
    case 'resize':
      return phrase('Изменение размера окна', 'Resizing of the window');
    case 'close':
      return phrase('Закрытие окна', 'Closing of the window');
    default:
      return undefined;
  }
}

/** What was typed and clicked in a window. `captions` has those of the buttons. */
export function windowActions(steps: readonly Step[], captions: ReadonlyMap<Step, string>): Phrase[] {
  const actions: { readonly words: Phrase; times: number }[] = [];
  let text = '';
  function add(words: Phrase): void {
    const last = actions.at(-1);
    if (last?.words.en === words.en) last.times++;
    else actions.push({ words, times: 1 });
  }
  function endText(): void {
    if (text) add(phrase(`Ввод «${text}»`, `Typing "${text}"`));
    text = '';
  }
  for (const item of withKeys(steps)) {
    if (typeof item === 'string' && isCharacter(item)) text += item;
    else if (item === 'Backspace' && text) text = text.slice(0, -1);
    else {
      const words =
        typeof item === 'string' ? phrase(`Клавиша ${item}`, `Key ${item}`) : wordsFor(item, captions);
      if (!words) continue;
      endText();
      add(words);
    }
  }
  endText();
  return actions.map(({ words, times }) =>
    times === 1 ? words : phrase(`${words.ru} ×${times}`, `${words.en} ×${times}`),
  );
}
