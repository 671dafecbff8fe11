// Rasterises the outline fonts to one bit a pixel. libs/graphabc/src/typeface.ts reads the result.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadFreetype, modules } from './freetype.ts';
import { packBitmaps } from './pack.ts';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const TEXT = `${range(0x20, 0x7e)}${range(0x410, 0x44f)}ЁёІіЇїЄє«»—–…№°±×·©“”’←↑→↓`;
const SIGNS = '÷π∞≈≠≤≥²³½§∑∫αβγδελμρσφωΔΣΩ„€ҐґЎў';
/** The monospaced face has these among its pseudographics. */
const MARKS = '√•■○►◄▲▼♥♦♣♠☺';
/** Western European and Turkish letters, which a form's file spells by their codes. */
const ACCENTED = `${range(0xc0, 0xff).replace(/[×÷]/g, '')}ĞğİıŞşªº¡¿`;
const PSEUDOGRAPHICS = `${range(0x2550, 0x256c)}─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓■☺☻♥♦♣♠•○►◄▲▼√`;

const freetype = await loadFreetype();

function rasterise(characters: string, pixels: number, proportional: boolean): string {
  freetype.SetPixelSize(0, pixels);
  const codes = [...characters].map((character) => character.charCodeAt(0));
  const hinting = proportional ? freetype.FT_LOAD_FORCE_AUTOHINT : 0;
  const glyphs = freetype.LoadGlyphs(codes, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO | hinting);
  const bitmaps = codes.map((code) => {
    const { bitmap, bitmap_left: left, bitmap_top: top, advance } = glyphs.get(code)!;
    const ink = Uint8Array.from({ length: bitmap.width * bitmap.rows }, (_, index) =>
      bitmap.imagedata?.data[index * 4 + 3] ? 1 : 0,
    );
    // Hinting leaves small letters touching or adrift; one blank column after each evens them out.
    const respace = proportional && pixels <= 16 && /\p{L}/u.test(String.fromCharCode(code));
    const [step, bearing] = respace ? [bitmap.width + 1, 0] : [advance.x >> 6, left];
    return { measures: [step, bearing, top, bitmap.width, bitmap.rows], pixels: ink };
  });
  return packBitmaps(bitmaps);
}

function typeface(name: string, file: string, characters: string, sizes: number[]): string {
  if (new Set(characters).size < characters.length) throw new Error(`${name} names a character twice`);
  const [face] = freetype.LoadFontFromBytes(readFileSync(join(modules, file)));
  freetype.SetFont(face.family_name, face.style_name);
  const strikes = sizes.map((pixels) => ({ pixels, data: rasterise(characters, pixels, name === 'SANS') }));
  return `export const PACKED_${name} = ${JSON.stringify({ characters, strikes })};\n`;
}

writeFileSync(
  new URL('../../libs/graphabc/src/fonts.generated.ts', import.meta.url),
  typeface(
    'SANS',
    '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
    TEXT + SIGNS + MARKS + ACCENTED,
    [11, 12, 13, 15, 16, 19, 21, 24, 27, 32],
  ) + typeface('MONO', 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf', TEXT + PSEUDOGRAPHICS + SIGNS, [13]),
);
