// What only a program with a picture needs.
export { useWholeFont } from 'pc2005/graphabc';
export { decodePicture } from '../runtime/picture-formats.ts';
