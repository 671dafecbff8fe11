import { DIALECTS, type Dialect, type Phrase, phrase } from 'pc2005/base';
import type { DialectChoice } from 'pc2005/pascal';
import { DIALECT_NAMES } from '../../code/dialect-names.ts';
import { type Command, type Menu, SEPARATOR } from '../../kit/command.ts';
import type { Commands } from '../../kit/commands.ts';
import { h, setWords } from '../../kit/dom.ts';
import { opensMenu } from '../../kit/menu.ts';

const DIALECT = phrase('Диалект', 'Dialect');

function reasonOf({ by, clue }: DialectChoice): Phrase {
  if (by === 'user') return phrase('ваш выбор', 'your choice');
  if (by === 'directive') return phrase('по {$mode}', 'by {$mode}');
  if (!clue) return phrase('по умолчанию', 'by default');
  return phrase(
    `угадан по «${clue.text}» в строке ${clue.line}`,
    `guessed from "${clue.text}" in line ${clue.line}`,
  );
}

/** The status bar's panel that tells a program's dialect and what decided it. It opens the menu that chooses one. */
export class DialectPanel {
  readonly menu: Menu;
  readonly element: HTMLElement;
  private readonly name = h('span');
  private readonly reason = h('span', { class: 'dialect-reason' });
  private choice?: DialectChoice;

  constructor(
    commands: Commands,
    private readonly onChoose: (dialect: Dialect | undefined) => void,
  ) {
    const automatic = this.command(phrase('Автоматически', 'Automatic'), undefined);
    this.menu = {
      label: DIALECT,
      items: [
        automatic,
        SEPARATOR,
        ...DIALECTS.map((dialect) => this.command(DIALECT_NAMES[dialect], dialect)),
      ],
    };
    this.element = h(
      'button',
      { type: 'button', class: 'dialect', hidden: true },
      this.name,
      ' ',
      this.reason,
    );
    opensMenu(this.element, commands, this.menu);
  }

  show(choice: DialectChoice | undefined): void {
    this.choice = choice;
    this.element.hidden = !choice;
    if (!choice) return;
    const name = DIALECT_NAMES[choice.dialect];
    const reason = reasonOf(choice);
    const whole = phrase(`${DIALECT.ru}: ${name}, ${reason.ru}`, `${DIALECT.en}: ${name}, ${reason.en}`);
    setWords(this.name, name);
    setWords(this.reason, reason);
    setWords(this.element, whole, 'aria-label');
    setWords(this.element, whole, 'data-tip');
  }

  private command(label: Command['label'], dialect: Dialect | undefined): Command {
    return {
      label,
      isRadio: true,
      isEnabled: () => !!this.choice,
      isChecked: () => dialect === (this.choice?.by === 'user' ? this.choice.dialect : undefined),
      run: () => this.onChoose(dialect),
    };
  }
}
