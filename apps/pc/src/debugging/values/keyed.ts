interface View {
  readonly element: Element;
}

/** Views that last from one drawing to the next, so that their scrolling and their focus do too. */
export class Keyed<Own extends View> {
  private views = new Map<string, Own>();

  constructor(
    readonly element: HTMLElement,
    private readonly create: (key: string) => Own,
  ) {}

  /** Makes the element hold the views with these keys, in order, and returns them. */
  arrange(keys: readonly string[]): Own[] {
    const { element } = this;
    const kept = new Map<string, Own>();
    for (const key of keys) {
      let own = key;
      // Two units may each have a variable of one name.
      while (kept.has(own)) own += ' ';
      kept.set(own, this.views.get(own) ?? this.create(key));
    }
    for (const [key, view] of this.views) if (!kept.has(key)) view.element.remove();
    this.views = kept;
    const views = [...kept.values()];
    views.forEach((view, index) => {
      if (element.children[index] !== view.element)
        element.insertBefore(view.element, element.children[index] ?? null);
    });
    return views;
  }
}
