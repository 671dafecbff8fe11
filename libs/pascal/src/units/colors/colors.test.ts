import webColors from 'color-name';
import * as graphabc from 'pc2005/graphabc';
import { expect, it } from 'vitest';
import { runSource } from '../../testing/run.ts';

it.each(['GraphABC', 'Forms'])(
  "gives %s the rasteriser's colours and styles, and the web's other colours",
  (unit) => {
    const own = Object.entries(graphabc).filter(([name]) => /^(cl|ps|bs)[A-Z]/.test(name));
    const web = Object.entries(webColors).map(([name, parts]) => [`cl${name}`, graphabc.RGB(...parts)]);
    const wanted = new Map([...web, ...own].map(([name, value]) => [name.toLowerCase(), value]));
    const source = `uses ${unit}; var all: array of integer; begin all := [${[...wanted.keys()]}] end.`;
    expect(runSource(source).process.state().all).toEqual([...wanted.values()]);
  },
);
