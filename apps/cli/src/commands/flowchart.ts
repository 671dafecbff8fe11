import { type Command, Option } from 'commander';
import { writeFile } from 'node:fs/promises';
import { type Dialect, LANGUAGES, type Language, decodeText, unknownName } from 'pc2005/base';
import { flowchartPicture, flowchartSvg, layOutRoutine, routineNamed, routinesOf } from 'pc2005/flowchart';
import { encodePng } from 'pc2005/media';
import { CompileError, compile } from 'pc2005/pascal';
import { isPascal } from 'pc2005/programs';
import { dialectFlag } from '../flags.ts';
import { openSource, reportPascalError } from '../pascal-source.ts';

interface FlowchartFlags {
  readonly routine?: string;
  readonly png?: string;
  readonly dialect?: Dialect;
  readonly lang: Language;
}

async function flowchart(
  file: string,
  { routine: wanted, png, dialect, lang }: FlowchartFlags,
): Promise<void> {
  const { name, root, folder } = await openSource(file);
  try {
    const own = routinesOf(decodeText(folder.read(name)!), name);
    const units = wanted
      ? [...compile(name, folder, false, dialect).loader.sources].filter(
          ([unit]) => unit !== name && isPascal(unit),
        )
      : [];
    const routines = [...own, ...units.flatMap(([unit, text]) => routinesOf(text, unit))];
    const routine = routines.find((known) => !wanted || routineNamed([known], wanted));
    if (!routine)
      throw unknownName(
        'нет подпрограммы',
        'there is no routine',
        wanted ?? '',
        routines.map((known) => known.name),
      );
    const diagram = layOutRoutine(routine, lang);
    if (png) await writeFile(png, encodePng(flowchartPicture(diagram)));
    else process.stdout.write(flowchartSvg(diagram));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    reportPascalError(error, root);
  }
}

export function addFlowchart(cli: Command): void {
  cli
    .command('flowchart')
    .description('print the flowchart of a Pascal routine as SVG')
    .argument('<file>', 'a program or a unit; - is stdin')
    .option('--routine <name>', 'a routine of the file or of its units (default: the main program)')
    .option('--png <file>', 'save a PNG instead')
    .addOption(dialectFlag())
    .addOption(new Option('--lang <language>', 'the language of the labels').choices(LANGUAGES).default('ru'))
    .action(flowchart);
}
