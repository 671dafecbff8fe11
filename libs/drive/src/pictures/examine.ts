import { type Phrase, phrase } from 'pc2005/base';
import { type Findings, PICTURE_FORMATS } from './formats.ts';

export interface PictureVerdict {
  /** Absent for bytes of no known format, whatever the file's name says. */
  readonly format?: string;
  /** Decoding it could take all the memory that the page has. */
  readonly isTooLarge?: boolean;
  readonly fault?: Phrase;
}

const MEGAPIXEL = 1_000_000;
const MOST_MEGAPIXELS = 120;

/** Finds what is wrong with a picture. A browser shows what it can of a damaged one, and never tells why. */
export function examinePicture(bytes: Uint8Array): PictureVerdict {
  if (bytes.length === 0) return { fault: phrase('файл пуст', 'the file is empty') };
  const known = PICTURE_FORMATS.find(({ signature }) =>
    [...signature].every((letter, at) => bytes[at] === letter.charCodeAt(0)),
  );
  if (!known)
    return {
      fault: phrase('это не рисунок BMP, PNG, JPEG или GIF', 'it is not a BMP, PNG, JPEG or GIF picture'),
    };

  const format = known.name;
  const found: Findings = {};
  let isCutShort = false;
  try {
    known.walk(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), found);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    isCutShort = true;
  }
  const { width = 0, height = 0, damagedAt } = found;
  if (width * height > MOST_MEGAPIXELS * MEGAPIXEL) {
    const fault = phrase(
      `в нём ${width} × ${height} точек, а предел — ${MOST_MEGAPIXELS} миллионов`,
      `it has ${width} × ${height} pixels, and the limit is ${MOST_MEGAPIXELS} million`,
    );
    return { format, fault, isTooLarge: true };
  }
  if (damagedAt !== undefined) {
    const fault = phrase(
      `в файле ${format} повреждён блок с байта ${damagedAt}`,
      `the ${format} file has a damaged block at byte ${damagedAt}`,
    );
    return { format, fault };
  }
  const cut = phrase(
    `файл ${format} обрывается на байте ${bytes.length}`,
    `the ${format} file breaks off at byte ${bytes.length}`,
  );
  return isCutShort ? { format, fault: cut } : { format };
}
