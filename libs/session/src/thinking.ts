import type { Action } from './script.ts';

/** Answers a live program's questions away from its thread. It may reply more than once, and stops when the question is withdrawn. */
export type Thinker<Question> = (
  question: Question,
  reply: (answer: string) => void,
) => (() => void) | undefined;

/** Keeps one thinker at work on whatever a machine is asking. */
export class Thinking<Question> {
  private question?: unknown;
  private cancel?: () => void;

  constructor(
    private readonly thinker: Thinker<Question>,
    private readonly act: (action: Action) => void,
  ) {}

  follow(question: unknown): void {
    if (question === this.question) return;
    this.cancel?.();
    this.question = question;
    const reply = (value: string): unknown =>
      this.question === question && this.act({ kind: 'set', name: 'answer', value });
    this.cancel = question ? this.thinker(question as Question, reply) : undefined;
  }
}
