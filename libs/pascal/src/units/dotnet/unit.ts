import { fault } from '../../values/faults.ts';
import { type UnitDefinition, native } from '../definition.ts';
import { ORDERING_NATIVES } from './ordering.ts';
import Aggregates from './Aggregates.pas?raw';
import Arrays from './Arrays.pas?raw';
import Combinations from './Combinations.pas?raw';
import DotNet from './DotNet.pas?raw';
import Lists from './Lists.pas?raw';
import Matrices from './Matrices.pas?raw';
import Numbers from './Numbers.pas?raw';
import Objects from './Objects.pas?raw';
import Orderings from './Orderings.pas?raw';
import Queries from './Queries.pas?raw';
import Sequences from './Sequences.pas?raw';
import Sets from './Sets.pas?raw';
import Slices from './Slices.pas?raw';
import Tables from './Tables.pas?raw';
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
  ],
  natives: {
    ...ORDERING_NATIVES,
    Fault: native((_, className: string, ru: string, en: string) => fault(className, ru, en)),
  },
} satisfies UnitDefinition;
