import { phrase } from 'pc2005/base';
import { parseBoard } from 'pc2005/fifteen';
import { h } from '../../kit/dom.ts';
import { sentence } from '../../kit/language.ts';
import { CANCEL, showDialog } from '../../shell/dialog.ts';
import type { GameControls } from './game-controls.ts';

const PROMPT = phrase('16 чисел по строкам, пустая клетка — 0:', '16 numbers, row by row, the blank as 0:');

/** For a screen that does not show the form's own field. A slip is asked about again, with what was typed. */
export function askPosition(game: GameControls, typed = ''): void {
  const field = h('input', { value: typed, spellcheck: 'false', autocomplete: 'off', enterkeyhint: 'done' });
  const fault = typed && parseBoard(typed).problem;
  function accept(): void {
    const parsed = parseBoard(field.value);
    if (parsed.problem) askPosition(game, field.value);
    else game.send(`position ${parsed.board.join(' ')}`);
  }
  showDialog(
    phrase('Позиция', 'Position'),
    [fault && h('p', { class: 'error' }, sentence(fault)), h('label', {}, PROMPT, field)],
    [{ label: phrase('Задать', 'Set'), action: accept }, CANCEL],
    game.window.frame,
  );
  field.setSelectionRange(typed.length, typed.length);
}
