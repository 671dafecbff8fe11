import { encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { draftReport, finishReport, readRecording } from '../index.ts';

export function folderWith(files) {
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    bytes: typeof content === 'string' ? encodeText(content) : content,
  }));
  return folderOfDisk(new Disk(entries));
}

/** The first file is the main one. A lone text is `Main.pas`. */
export function draftOf(files, request = {}) {
  const named = typeof files === 'string' ? { 'Main.pas': files } : files;
  return finish(
    draftReport({ main: Object.keys(named)[0], folder: folderWith(named), language: 'en', ...request }),
  );
}

export const reportOf = (files, request = {}, words = {}) => finishReport(draftOf(files, request), words);

export const recording = (text, name = 'run.keys') => ({
  name,
  script: readRecording(encodeText(text), 'Main.pas'),
});

export const rowsOf = ({ blocks }, title) =>
  blocks.find(({ kind, caption }) => kind === 'table' && caption.endsWith(title))?.rows;

export const figuresOf = ({ blocks }) => blocks.filter(({ kind }) => kind === 'figure');

const textOf = (spans) => spans.map(({ text }) => text).join('');

/** Headings, paragraphs, captions and lines of code. */
export const linesOf = ({ blocks }) =>
  blocks.flatMap((block) =>
    block.kind === 'code' ? block.lines.map(textOf) : (block.text ?? block.caption ?? []),
  );
