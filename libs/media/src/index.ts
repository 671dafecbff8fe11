export { encodeBilevelPng } from './bilevel-png.ts';
export { encodeGif } from './gif.ts';
export { encodePng } from './png.ts';
