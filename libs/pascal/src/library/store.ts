import { PartAwaited, problem } from 'pc2005/base';
import type { UnitDefinition } from '../units/definition.ts';
import type { UnitCard } from './card.ts';

/** Hands out units by their cards, and downloads those that are not here yet. */
export class UnitStore {
  private readonly downloaded = new Map<UnitCard, UnitDefinition>();
  private readonly downloads = new Map<UnitCard, Promise<unknown>>();
  /** Those that are here with all that they use. */
  private readonly usable = new Set<UnitCard>();
  /** A browser remembers a module that failed, so only a reload tries it again. */
  private readonly failed = new Set<UnitCard>();

  constructor(private readonly cards: readonly UnitCard[]) {}

  /** Throws `PartAwaited` unless these units are here, with all that they use. */
  require(wanted: readonly UnitCard[]): void {
    const isNeeded = (card: UnitCard): boolean =>
      wanted.some((user) => user === card || user.needs?.includes(card.name));
    const absent = this.cards.filter((card) => !this.contentOf(card) && isNeeded(card));
    const lost = absent.find((card) => this.failed.has(card));
    if (lost) {
      throw problem(
        `не удалось загрузить модуль ${lost.name}: проверьте связь и обновите страницу`,
        `the unit ${lost.name} could not be downloaded: check the connection and reload the page`,
      );
    }
    if (absent.length > 0) throw new PartAwaited(Promise.all(absent.map((card) => this.download(card))));
  }

  unit(card: UnitCard): UnitDefinition {
    if (!this.usable.has(card)) this.require([card]);
    this.usable.add(card);
    return this.contentOf(card)!;
  }

  private contentOf(card: UnitCard): UnitDefinition | undefined {
    return typeof card.content === 'function' ? this.downloaded.get(card) : card.content;
  }

  private download(card: UnitCard): Promise<unknown> {
    const { content } = card;
    if (typeof content === 'function' && !this.downloads.has(card)) {
      const download = content().then(
        (unit) => this.downloaded.set(card, unit),
        () => this.failed.add(card),
      );
      this.downloads.set(card, download);
    }
    return this.downloads.get(card)!;
  }
}
