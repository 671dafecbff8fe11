import type { Token } from 'marked';
import { phrase } from 'pc2005/base';
import { icon } from '../../art/icons.ts';
import { rareIcon } from '../../art/rare-icons.ts';
import type { Command } from '../../kit/command.ts';
import { isCompact } from '../../kit/device.ts';
import { button, h, nodesOf } from '../../kit/dom.ts';
import { language, onLanguageChange, say } from '../../kit/language.ts';
import { renderMarkdown } from '../../kit/markdown.ts';
import { splitter } from '../../kit/splitter.ts';
import { captioned, toolbar } from '../../kit/toolbar.ts';
import { type TreeNode, TreeView } from '../../kit/tree-view.ts';
import type { Pc } from '../../pc.ts';
import { HELP, TOOLS } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import { EVICTION } from '../../storage/eviction.ts';
import { BOOKS, TOPICS, type Topic } from './books.ts';
import './help.css';

const CONTENTS = phrase('Содержание', 'Contents');
const FIND = phrase('Найти', 'Find');

const plain = (text: string): string => text.toLowerCase().replaceAll('ё', 'е');
const filled = (text: string): string => text.replace('{{eviction}}', say(EVICTION));
const tokensOf = ({ text }: Topic): readonly Token[] => text[language()];
const topicNode = ({ id, title }: Topic): TreeNode => ({ key: id, label: title, icon: 'file-text' });

function mentions(topic: Topic, query: string): boolean {
  const text = plain([say(topic.title), ...tokensOf(topic).map(({ raw }) => filled(raw))].join(' '));
  return plain(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** The contents beside a topic. A phone shows one of the two at a time. */
export class HelpWindow {
  readonly frame = windows.open({ title: HELP, icon: 'help', size: [760, 500] }, []);
  private readonly page = h('div', { class: 'help sunken', tabindex: 0, role: 'group', 'aria-label': HELP });
  private readonly query = h('input', { type: 'search', placeholder: FIND, 'aria-label': FIND });
  private readonly nothing = h(
    'p',
    { role: 'status', hidden: true },
    phrase('Ничего не найдено', 'Nothing found'),
  );
  private readonly tree = new TreeView({
    label: CONTENTS,
    childrenOf: (key) => this.nodesUnder(key),
    onSelect: (key) => this.show(key),
    onOpen: (key) => this.turnTo(key),
  });
  private readonly contents = h(
    'div',
    { class: 'help-contents' },
    this.query,
    this.nothing,
    this.tree.element,
  );
  private topic = TOPICS[0];

  constructor(private readonly pc: Pc) {
    const { frame, contents, page, tree } = this;
    const bar = splitter({ name: 'help', label: CONTENTS, pane: contents, side: 'left' });
    tree.element.classList.add('sunken');
    tree.unfold(...Object.keys(BOOKS));
    frame.body.append(this.createToolbar(), h('div', { class: 'help-panes' }, contents, bar, page));
    frame.home = page;
    this.query.addEventListener('input', () => this.search());
    onLanguageChange(() => this.show(this.topic.id), frame.signal);
  }

  turnTo(id: string): void {
    if (!this.show(id)) return;
    if (isCompact()) this.contents.hidden = true;
    this.frame.commands.update();
    this.page.focus();
  }

  private createToolbar(): HTMLElement {
    const { contents } = this;
    const neighbour = (step: number): Topic | undefined => TOPICS[TOPICS.indexOf(this.topic) + step];
    const turning = (look: Omit<Command, 'run'>, step: number): Command => ({
      ...look,
      repeats: true,
      isEnabled: () => !!neighbour(step),
      run: () => this.turnTo(neighbour(step)!.id),
    });
    return toolbar(this.frame.commands, TOOLS, [
      captioned(
        {
          label: CONTENTS,
          icon: rareIcon('folders'),
          isChecked: () => !contents.hidden,
          run: () => (contents.hidden = !contents.hidden),
        },
        { onPhone: true },
      ),
      captioned(
        turning({ label: phrase('Назад', 'Previous'), icon: rareIcon('back'), keys: 'Alt+ArrowLeft' }, -1),
      ),
      captioned(
        turning({ label: phrase('Дальше', 'Next'), icon: rareIcon('forward'), keys: 'Alt+ArrowRight' }, 1),
      ),
    ]);
  }

  private nodesUnder(key: string | undefined): TreeNode[] {
    const query = this.query.value.trim();
    if (query) return TOPICS.filter((topic) => mentions(topic, query)).map(topicNode);
    if (key !== undefined) return BOOKS[Number(key)].topics.map(topicNode);
    return BOOKS.map(({ title }, index) => ({
      key: String(index),
      label: title,
      icon: rareIcon('book'),
      hasChildren: true,
    }));
  }

  private search(): void {
    const [first] = this.nodesUnder(undefined);
    this.tree.refresh();
    this.nothing.hidden = !!first;
    if (first) this.show(first.key);
  }

  /** A book has no page of its own. */
  private show(id: string): boolean {
    const topic = TOPICS.find((candidate) => candidate.id === id);
    if (!topic) return false;
    const application = this.pc.shortcuts.find((shortcut) => shortcut.id === id);
    const opener =
      application &&
      button([icon(application.icon), phrase('Открыть: ', 'Open: '), application.title], () =>
        this.pc.launch(id),
      );
    const text = tokensOf(topic).map((token) => renderMarkdown(token, filled));
    this.topic = topic;
    this.tree.select(id);
    this.page.replaceChildren(...nodesOf([h('h3', {}, topic.title), ...text, opener]));
    this.page.scrollTop = 0;
    this.frame.commands.update();
    return true;
  }
}
