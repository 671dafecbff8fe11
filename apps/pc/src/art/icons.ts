export type IconName = string;

const URLS = import.meta.glob<string>(['./**/*.svg', '!./wallpapers', '!./rare/*'], {
  eager: true,
  import: 'default',
});

/** A decorative picture: the path of an SVG file in this folder, without its extension, or what `rareIcon` gives. */
export function icon(name: IconName): HTMLImageElement {
  return Object.assign(new Image(), {
    src: URLS[`./${name}.svg`] ?? name,
    alt: '',
    className: 'icon',
    draggable: false,
  });
}
