export type IconName = string;

const URLS = import.meta.glob<string>('./*.svg', { eager: true, import: 'default' });

/** A decorative picture: the name of an SVG file in this folder. */
export function icon(name: IconName): HTMLImageElement {
  return Object.assign(new Image(), {
    src: URLS[`./${name}.svg`],
    alt: '',
    className: 'icon',
    draggable: false,
  });
}
