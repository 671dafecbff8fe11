export { shippedFiles } from './shipped-files.ts';
