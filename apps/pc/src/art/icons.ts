export type IconName = string;

const URLS = import.meta.glob<string>(['./**/*.svg', '!./wallpapers'], { eager: true, import: 'default' });

/** A decorative picture: the path of an SVG file in this folder, without its extension. */
export function icon(name: IconName): HTMLImageElement {
  return Object.assign(new Image(), {
    src: URLS[`./${name}.svg`],
    alt: '',
    className: 'icon',
    draggable: false,
  });
}
