import type { Debugger } from 'pc2005/debugger';
import { phrase } from 'pc2005/machine';
import {
  type StackFrame,
  type Type,
  type Variable,
  callStack,
  describeValue,
  elementsOf,
  isArray,
  variableAddress,
  watch,
} from 'pc2005/pascal';
import { button, h, symbolButton } from '../kit/dom.ts';
import { type Words, language } from '../kit/language.ts';
import type { Pane } from '../kit/pane-layout.ts';

const MOST_ROWS = 30;
const MOST_FRAMES = 20;

/** Forms and their controls would crowd out the data that a class came to see. */
function isControl(type: Type | undefined): boolean {
  if (type && isArray(type)) return isControl(type.element);
  return type?.kind === 'class' && (type.name === 'TComponent' || isControl(type.parent));
}

/** Watches, variables and the call stack. A click on a value asks who last changed it. */
export class ValuesPane {
  readonly watches = new Set<string>();
  private readonly list = h('div');
  private readonly field = h('input', {
    placeholder: phrase('Наблюдать выражение…', 'Watch an expression…'),
    'aria-label': phrase('Наблюдать', 'Watch'),
  });
  readonly pane: Pane = {
    key: 'values',
    label: phrase('Значения', 'Values'),
    element: h('div', { class: 'values' }, this.list, this.field),
  };
  private session?: Debugger;

  constructor(
    private readonly askWhoChanged: (address: number, cells: number) => void,
    private readonly goTo: (file: string, line: number) => void,
  ) {
    // A click on a value leaves the keys with the program.
    this.list.addEventListener('mousedown', (event) => event.preventDefault());
    this.field.addEventListener('keydown', ({ key }) => {
      if (key !== 'Enter' || !this.field.value.trim()) return;
      this.watches.add(this.field.value);
      this.field.value = '';
      this.show();
    });
  }

  show(session = this.session!): void {
    const { vm } = (this.session = session);
    const frames: StackFrame[] = [];
    for (const frame of callStack(vm)) if (frames.push(frame) >= MOST_FRAMES) break;
    const section = (title: Words, rows: HTMLElement[]): HTMLElement[] =>
      rows.length > 0 ? [h('h3', {}, title), ...rows] : [];
    const variables = (all: readonly Variable[], fp?: number): HTMLElement[] =>
      all
        .filter(({ type }) => !isControl(type))
        .map((variable) => this.row(variable.name, variableAddress(vm, variable, fp), variable.type));
    const watched = [...this.watches].map((source) => {
      const { text, type, address } = watch(vm, source, language());
      const row = type && address ? this.row(source, address, type) : h('div', {}, `${source} = ${text}`);
      row.prepend(
        symbolButton('×', phrase('Убрать', 'Remove'), () => this.watches.delete(source) && this.show()),
      );
      return row;
    });
    this.replaceRows(
      ...section(phrase('Наблюдение', 'Watches'), watched),
      ...section(phrase('Локальные', 'Locals'), variables(frames[0]?.routine.variables ?? [], frames[0]?.fp)),
      ...section(phrase('Глобальные', 'Globals'), variables(vm.image.globals)),
      ...section(
        phrase('Стек вызовов', 'Call stack'),
        frames.map(({ routine, at }) =>
          h(
            'div',
            {},
            button(`${routine.name}, ${at.file}:${at.line}`, () => this.goTo(at.file, at.line)),
          ),
        ),
      ),
    );
  }

  /** The focus stays at its place in the list. */
  private replaceRows(...rows: HTMLElement[]): void {
    const buttons = (): HTMLElement[] => [...this.list.querySelectorAll('button')];
    const hasFocus = this.list.contains(document.activeElement);
    const place = hasFocus ? buttons().indexOf(document.activeElement as HTMLElement) : -1;
    this.list.replaceChildren(...rows);
    if (hasFocus) (buttons()[place] ?? this.field).focus({ preventScroll: true });
  }

  private row(name: string, address: number, type: Type): HTMLElement {
    if (!isArray(type) || !isArray(type.element))
      return h('div', {}, `${name} = `, this.value(address, type));
    const items = (start: number, array: Type): number[] => {
      if (!isArray(array)) return [];
      const { address: first, length } = elementsOf(this.session!.vm.memory, start, array);
      return Array.from(
        { length: Math.min(length, MOST_ROWS) },
        (_, index) => first + index * array.element.size,
      );
    };
    const { element: line } = type;
    const rows = items(address, type).map((row) =>
      h('tr', {}, ...items(row, line).map((item) => h('td', {}, this.value(item, line.element)))),
    );
    return h('div', {}, name, h('table', {}, ...rows));
  }

  private value(address: number, type: Type): HTMLElement {
    const { vm, touches } = this.session!;
    const own = touches.filter(
      (touch) => touch.address < address + type.size && address < touch.address + touch.cells,
    );
    const lit = own.some(({ isWrite }) => isWrite) ? 'written' : own.length > 0 && 'read';
    const text = describeValue(vm, address, type).replace(
      /\p{Cc}/gu,
      (control) => `#${control.charCodeAt(0)}`,
    );
    return button(text, () => this.askWhoChanged(address, type.size), {
      class: lit,
      'data-tip': phrase('Кто изменил это последним?', 'Who last changed this?'),
    });
  }
}
