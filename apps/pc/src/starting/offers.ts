import { baseName, phrase } from 'pc2005/base';
import { type Entry, giveUp, unfinishedRecordings } from 'pc2005/drive';
import { findCard } from 'pc2005/games';
import type { Pc } from '../pc.ts';
import { showBalloon } from '../shell/balloon.ts';
import { showError } from '../shell/dialog.ts';

const MOST_OFFERS = 3;

/** Offers back the games that a reload, a restart or a killed tab cut short. */
export class Offers {
  private readonly shown = new Map<string, { revision: string; balloon: HTMLElement }>();

  constructor(private readonly pc: Pc) {
    pc.drive.watch(() => this.withdrawOutdated());
  }

  async show(): Promise<void> {
    const { drive, presence } = this.pc;
    await drive.ready;
    const abandoned = await presence.abandoned(unfinishedRecordings(drive));
    for (const entry of abandoned.slice(0, MOST_OFFERS)) if (!this.shown.has(entry.id)) this.offer(entry);
    this.withdrawOutdated();
  }

  private offer({ id, path, revision }: Entry): void {
    const name = baseName(path);
    const isGame = !!findCard(name.split(' ')[0]);
    const answering = (action: () => unknown) => (): unknown => {
      this.shown.delete(id);
      return action();
    };
    const goOn = answering(() => this.resume(id).catch((error: unknown) => showError(error, name)));
    const balloon = showBalloon(
      isGame
        ? phrase(`Игра не закончена: ${name}`, `A game was left unfinished: ${name}`)
        : phrase(`Программа не закончила работу: ${name}`, `A program was left running: ${name}`),
      [{ label: phrase('Продолжить', 'Continue'), action: goOn }],
      answering(() => giveUp(this.pc.drive, id)),
    );
    this.shown.set(id, { revision, balloon });
  }

  /** A recording that has been written since is being played, or was declined or edited, perhaps in another tab. */
  private withdrawOutdated(): void {
    for (const [id, { revision, balloon }] of this.shown) {
      const entry = this.pc.drive.entry(id);
      if (entry?.unfinished && entry.revision === revision) continue;
      balloon.remove();
      this.shown.delete(id);
    }
  }

  private async resume(id: string): Promise<void> {
    const [{ continueGame }] = await Promise.all([import('./continue-game.ts'), this.pc.loadDrive()]);
    await continueGame(this.pc, id);
  }
}
