import { baseName, phrase } from 'pc2005/base';
import { type Part, type Reading, type ShownPage, type Stage, isSettled, samples } from 'pc2005/lessons';
import type { Folder } from 'pc2005/pascal';
import { ScriptError } from 'pc2005/session';
import { valuePicture } from '../../../debugging/values/value-picture.ts';
import { type Child, h, nodesOf } from '../../../kit/dom.ts';
import type { Pc } from '../../../pc.ts';
import { errorWords } from '../../../shell/dialog.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { ExerciseCard } from './exercise-card.ts';
import { drawFigure } from '../figures/figure.ts';
import { histogram } from './histogram.ts';
import './lesson-page.css';
import type { Notebook } from './notebook.ts';
import { type Typesetter, pascalListing, typesetter } from '../../../code/prose.ts';
import { answeredBox, questionBox } from './question-box.ts';
import { searchRace, winningTree } from './search-widgets.ts';

const USUAL_ROUNDS = 100;
const MOST_ROUNDS = 2000;

/** What a page is shown in: a student's lesson, or an author's preview. */
export interface PageHost {
  readonly pc: Pc;
  readonly frame: AppWindow;
  readonly path: string;
  readonly folder: Folder;
  readonly notebook: Notebook;
  /** A preview shows its questions answered. */
  readonly showsAll?: boolean;
  isPassed(exercise: number): boolean;
  onPassed(exercise: number): void;
  /** The student has settled a question, and the page has grown. */
  onAdvance?(): void;
}

export const errorLine = (error: unknown, path: string): HTMLElement =>
  h('p', { class: 'error', role: 'alert' }, errorWords(error, baseName(path)));

/** One page of a lesson, as far as its first open question. */
export class PageView {
  readonly element = h('article');
  private readonly typeset: Typesetter;
  private shown = 0;

  constructor(
    private readonly host: PageHost,
    private readonly reading: Reading,
    private readonly index: number,
    private readonly page: ShownPage,
    private readonly signal: AbortSignal,
  ) {
    this.typeset = typesetter(host.folder);
    const { blurb } = reading.lesson;
    this.element.append(h('h3', {}, page.title));
    if (index === 0 && blurb) this.element.append(h('p', { class: 'blurb' }, blurb));
    this.grow();
  }

  /** The last one shown. */
  get stage(): Stage {
    return this.page.stages[this.shown - 1];
  }

  get isWhole(): boolean {
    return this.shown === this.page.stages.length;
  }

  private get isHeld(): boolean {
    const question = this.shown > 0 && this.stage.question;
    const { showsAll, notebook } = this.host;
    return !!question && !showsAll && !isSettled(question, notebook.replyAt(this.index, this.shown - 1));
  }

  private grow(): void {
    while (!this.isWhole && !this.isHeld) {
      const number = this.shown++;
      for (const part of this.stage.parts) this.append(part);
      if (this.stage.question) this.ask(this.stage, number);
    }
  }

  private ask({ question }: Stage, number: number): void {
    const { notebook, showsAll } = this.host;
    if (showsAll) return this.element.append(answeredBox(question!, this.typeset));
    const box = questionBox(question!, {
      reply: notebook.replyAt(this.index, number),
      typeset: this.typeset,
      onReply: (reply) => {
        const { shown } = this;
        notebook.note(this.index, number, reply);
        this.grow();
        if (!this.element.contains(document.activeElement))
          this.element.parentElement?.focus({ preventScroll: true });
        if (this.shown > shown) this.host.onAdvance?.();
        if (reply.isGiven || reply.tried)
          box.scrollIntoView({ block: this.shown > shown ? 'start' : 'nearest' });
      },
    });
    this.element.append(box);
  }

  private append(part: Part): void {
    let nodes: (Node | string)[];
    try {
      nodes = nodesOf([this.render(part)].flat());
    } catch (error) {
      nodes = [errorLine(error, this.host.path)];
    }
    for (const node of nodes) if (node instanceof HTMLElement) node.dataset.line = String(part.line);
    this.element.append(...nodes);
  }

  private render(part: Part): Child | Child[] {
    const { host, signal, typeset } = this;
    switch (part.kind) {
      case 'prose':
        return typeset(part.text);
      case 'teacher':
        return h(
          'details',
          { class: 'teacher', open: host.showsAll },
          h('summary', {}, phrase('Учителю', 'For the teacher')),
          ...typeset(part.text),
        );
      case 'listing':
        return pascalListing(part.routine.text);
      case 'value':
        return h('div', { class: 'lesson-value' }, valuePicture(part.vm, part.expression, part.asBars));
      case 'figure':
        return drawFigure(part.block.argument, part.block.text, part.line);
      case 'histogram': {
        const { program, header } = this.reading.program!;
        const [variable, rounds] = part.block.argument.split(/\s+/);
        const count = Math.min(Number(rounds) || USUAL_ROUNDS, MOST_ROUNDS);
        return histogram(samples(program, header, part.block.text, variable, count), signal);
      }
      case 'search':
        return searchRace(part.block.text, signal);
      case 'tree':
        return winningTree();
      case 'exercise': {
        const { pc, frame, path: lessonPath } = host;
        const { index } = part.exercise.blocks;
        return new ExerciseCard(part.exercise, part.hints, {
          pc,
          frame,
          lessonPath,
          typeset,
          signal,
          attempt: host.notebook.attemptAt(index),
          isPassed: () => host.isPassed(index),
          onPassed: () => host.onPassed(index),
        }).element;
      }
      case 'fault':
        return errorLine(new ScriptError(part.line, part.phrase), host.path);
    }
  }
}
