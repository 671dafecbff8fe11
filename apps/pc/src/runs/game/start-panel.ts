import { phrase } from 'pc2005/base';
import { RULES, findCard } from 'pc2005/games';
import { icon } from '../../art/icons.ts';
import { h } from '../../kit/dom.ts';
import { radioGroup } from '../../kit/fields.ts';
import { OPPONENT, OPPONENTS, SIDE, SIDES } from './game-commands.ts';
import type { GameControls } from './game-controls.ts';

/** Four-in-a-row's start screen, as real controls. */
export class StartPanel {
  readonly element: HTMLElement;
  private readonly sides: HTMLFieldSetElement;

  constructor(private readonly game: GameControls) {
    const send = (command: string): void => game.send(command);
    const begin = { label: phrase('Начать игру', 'Start the game'), run: () => send('new') };
    this.sides = radioGroup(SIDE, SIDES, '', send);
    this.sides.classList.add('sides');
    this.element = h(
      'div',
      { class: 'start-panel' },
      h('h3', {}, icon('tictactoe'), findCard(game.name)!.title),
      h('p', {}, ...RULES.flatMap((line) => [line, ' '])),
      radioGroup(OPPONENT, OPPONENTS, '', send),
      this.sides,
      h('div', { class: 'board-row main' }, game.window.frame.commands.button(begin)),
    );
  }

  show(): void {
    const { stage, chosen, disabled } = this.game.board;
    const { frame } = this.game.window;
    if (stage !== 'start') {
      if (this.element.contains(document.activeElement)) frame.home!.focus();
      return;
    }
    const radios = this.element.querySelectorAll('input');
    [...OPPONENTS, ...SIDES].forEach(
      ([command], index) => (radios[index].checked = chosen.includes(command)),
    );
    this.sides.disabled = disabled.includes(SIDES[0][0]);
  }
}
