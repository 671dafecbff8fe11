import type { Language } from 'pc2005/base';
import type { Statement } from 'pc2005/pascal';
import { Snippet } from './snippet.ts';

/** What names a loop at its lower limit: its variables, if it has any. */
export function loopName(statement: Statement): string {
  if (statement.kind !== 'for' && statement.kind !== 'foreach') return '';
  const { name, unpacked = [name] } = statement.counter;
  return unpacked.map(({ text }) => text).join(', ');
}

/** As school books write a counter: `i := 1, n`, and then the step unless it is 1. */
export function hexagonText(statement: Statement, language: Language): string {
  const whole = statement.kind === 'loop' ? undefined : Snippet.of(statement.text);
  if (!whole) return statement.text;
  const heading = whole.slice(Number(whole.tokens[0].kind === 'var'));
  if (statement.kind !== 'for') {
    const [names, ...source] = heading.split('in').map(({ text }) => text);
    return `${names} ${language === 'ru' ? 'из' : 'in'} ${source.join(' in ')}`;
  }
  const [counter, range] = heading.split(':=');
  const [first, rest] = range.split('to', 'downto');
  // `step` is no keyword, and may be the name of a bound or of the step itself.
  const stepAt = statement.stride
    ? rest.tokens.findIndex(({ key }, at) => at > 0 && key === 'step' && isOperand(rest, at - 1))
    : -1;
  const last = stepAt < 0 ? rest : rest.slice(0, stepAt);
  const stride = stepAt < 0 ? undefined : rest.slice(stepAt + 1);
  const size = stride && (statement.down && !stride.word ? `(${stride.text})` : stride.text);
  const step = statement.down ? [`-${size ?? 1}`] : size ? [size] : [];
  return `${counter.split(':')[0].text} := ${[first.text, last.text, ...step].join(', ')}`;
}

/** Whether an expression may end with this token. */
function isOperand({ tokens }: Snippet, at: number): boolean {
  const { kind } = tokens[at];
  return kind === ')' || kind === ']' || /^<\w+>$/.test(kind);
}
