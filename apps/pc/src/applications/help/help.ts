import { unknownName } from 'pc2005/machine';
import type { Launch, Pc } from '../../pc.ts';
import { windows } from '../../shell/window-manager.ts';
import { TOPICS } from './books.ts';
import { HelpWindow } from './help-window.ts';

let current: HelpWindow | undefined;

export function open(pc: Pc, { topic = TOPICS[0].id }: Launch): void {
  const known = TOPICS.map(({ id }) => id);
  if (!known.includes(topic))
    throw unknownName('нет раздела справки', 'there is no help topic', topic, known);
  if (!current) {
    current = new HelpWindow(pc);
    current.frame.onClose(() => (current = undefined));
  }
  windows.activate(current.frame);
  current.turnTo(topic);
}
