import { type Folder, LANGUAGES, phrase } from 'pc2005/base';
import { type Task, statementOf } from 'pc2005/homework';
import { type Markdown, markdownIn } from 'pc2005/lessons';
import { typesetter } from '../../../code/prose.ts';
import { type Child, h } from '../../../kit/dom.ts';
import { language } from '../../../kit/language.ts';

/** A statement that is written in the other language alone is shown in that one. */
function markdownOf(text: string): Markdown {
  return (
    [language(), ...LANGUAGES].map((each) => markdownIn(text, each)).find(({ length }) => length > 0) ?? []
  );
}

/** The statement as a pupil sees it. `folder` has its pictures. */
export function statementParts(task: Task, folder: Folder): Child[] {
  const typeset = typesetter(folder);
  return markdownOf(statementOf(task)).flatMap((token) => {
    if (token.type === 'heading' && token.depth === 1) return h('h3', {}, token.text);
    if (token.type !== 'code' || token.lang?.toLowerCase() !== 'hint') return typeset([token]);
    return h(
      'details',
      {},
      h('summary', {}, phrase('Подсказка', 'A hint')),
      ...typeset(markdownOf(token.text)),
    );
  });
}

export const statementPane = (): HTMLElement =>
  h('div', {
    class: 'statement sunken',
    tabindex: 0,
    role: 'region',
    'aria-label': phrase('Условие', 'Statement'),
  });
