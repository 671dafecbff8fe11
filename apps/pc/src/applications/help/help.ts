import { unknownName } from 'pc2005/base';
import type { Pc } from '../../pc.ts';
import type { Launch } from '../../shell/launch.ts';
import { singleWindow } from '../../shell/single-window.ts';
import { TOPICS } from './books.ts';
import { HelpWindow } from './help-window.ts';

const showWindow = singleWindow((pc: Pc) => new HelpWindow(pc));

export function open(pc: Pc, { topic = TOPICS[0].id }: Launch): void {
  const known = TOPICS.map(({ id }) => id);
  if (!known.includes(topic))
    throw unknownName('нет раздела справки', 'there is no help topic', topic, known);
  showWindow(pc).turnTo(topic);
}
