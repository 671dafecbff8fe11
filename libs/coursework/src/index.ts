export { SAMPLES } from './folders.ts';
export { SHIPPED_PARTS } from './shipped-parts.ts';
