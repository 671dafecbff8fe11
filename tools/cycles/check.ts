import { folderCycles } from './folder-cycles.ts';
import { importGraph } from './import-graph.ts';

const graph = new Map(await importGraph(['apps', 'libs']));

for (const cycle of folderCycles(graph)) {
  console.error('Imports between folders must run one way, and these make a cycle:');
  for (const { importer, imported } of cycle) console.error(`  ${importer} → ${imported}`);
  process.exitCode = 1;
}
