import { atan2, hypot } from '../../values/elementary.ts';
import { FAULT, type UnitDefinition, pure } from '../definition.ts';
import { BIG_INTEGER_NATIVES } from './big-integers.ts';
import { CONSOLE_NATIVES } from './consoles.ts';
import { FILE_NATIVES } from './files.ts';
import { FORMAT_NATIVES } from './formats.ts';
import { ORDERING_NATIVES } from './ordering.ts';
import { REGEX_NATIVES } from './regexes.ts';
import { TEXT_NATIVES } from './texts.ts';
import { TIME_NATIVES } from './times.ts';
import Aggregates from './Aggregates.pas?raw';
import Arrays from './Arrays.pas?raw';
import BigIntegers from './BigIntegers.pas?raw';
import Binaries from './Binaries.pas?raw';
import Builders from './Builders.pas?raw';
import Characters from './Characters.pas?raw';
import Combinations from './Combinations.pas?raw';
import Complexes from './Complexes.pas?raw';
import Consoles from './Consoles.pas?raw';
import DotNet from './DotNet.pas?raw';
import Files from './Files.pas?raw';
import Formats from './Formats.pas?raw';
import Lists from './Lists.pas?raw';
import Matrices from './Matrices.pas?raw';
import Numbers from './Numbers.pas?raw';
import Objects from './Objects.pas?raw';
import Orderings from './Orderings.pas?raw';
import Parsing from './Parsing.pas?raw';
import Queries from './Queries.pas?raw';
import Reading from './Reading.pas?raw';
import Regexes from './Regexes.pas?raw';
import Sequences from './Sequences.pas?raw';
import Sets from './Sets.pas?raw';
import Slices from './Slices.pas?raw';
import Statics from './Statics.pas?raw';
import Tables from './Tables.pas?raw';
import Texts from './Texts.pas?raw';
import Times from './Times.pas?raw';
import Trees from './Trees.pas?raw';

/** What a PascalABC.NET program has without a `uses`, beyond System. */
export const DOT_NET = {
  name: 'DotNet',
  isPrivate: true,
  sources: [
    DotNet,
    Objects,
    Sequences,
    Queries,
    Aggregates,
    Orderings,
    Combinations,
    Arrays,
    Slices,
    Matrices,
    Lists,
    Tables,
    Trees,
    Sets,
    Numbers,
    Statics,
    BigIntegers,
    Complexes,
    Characters,
    Texts,
    Builders,
    Parsing,
    Formats,
    Reading,
    Files,
    Binaries,
    Regexes,
    Consoles,
    Times,
  ],
  natives: {
    ...ORDERING_NATIVES,
    ...TEXT_NATIVES,
    ...BIG_INTEGER_NATIVES,
    ...FORMAT_NATIVES,
    ...FILE_NATIVES,
    ...REGEX_NATIVES,
    ...CONSOLE_NATIVES,
    ...TIME_NATIVES,
    AngleOf: pure((y: number, x: number) => atan2(y, x)),
    Hypotenuse: pure(hypot),
    Fault: FAULT,
  },
} satisfies UnitDefinition;
