import { cruise } from 'dependency-cruiser';
import extractTSConfig from 'dependency-cruiser/config-utl/extract-ts-config';
import { resolve } from 'node:path';
import type { ImportGraph } from './folder-cycles.ts';

/** The imports among the sources in these folders: static, dynamic and type-only alike. */
export async function importGraph(folders: string[]): Promise<ImportGraph> {
  const fileName = resolve('tsconfig.base.json');
  const options = {
    includeOnly: `^(${folders.join('|')})/.*\\.ts$`,
    tsConfig: { fileName },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  };
  const { output } = await cruise(folders, options, {}, { tsConfig: extractTSConfig(fileName) });
  if (typeof output === 'string') throw new Error(output);
  return new Map(
    output.modules.map(({ source, dependencies }) => [source, dependencies.map(({ resolved }) => resolved)]),
  );
}
