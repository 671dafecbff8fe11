// How flowcharts are drawn. It is one setting for every window, and is remembered.
import { type Phrase, phrase } from 'pc2005/base';
import type { ChartStyle } from 'pc2005/flowchart';
import { toggle } from '../../code/view-settings.ts';
import type { Command } from '../../kit/command.ts';
import { language, onLanguageChange } from '../../kit/language.ts';

const changes = new EventTarget();

const setting = (label: Phrase, name: string, isUsual: boolean): ReturnType<typeof toggle> =>
  toggle({ label }, `flowchart.${name}`, isUsual, () => changes.dispatchEvent(new Event('change')));

const NUMBERS = setting(phrase('Номера блоков', 'Block numbers'), 'numbers', true);
const HEXAGON = setting(phrase('Цикл for шестиугольником', 'Hexagon for a for loop'), 'hexagon', false);

export const STYLE_COMMANDS: readonly Command[] = [NUMBERS, HEXAGON];

export function chartStyle(): ChartStyle {
  return { language: language(), numbered: NUMBERS.isChecked(), hexagon: HEXAGON.isChecked() };
}

export function onChartStyleChange(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
  onLanguageChange(listener, signal);
}
