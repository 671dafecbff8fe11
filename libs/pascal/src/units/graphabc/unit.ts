import type { UnitDefinition } from '../definition.ts';
import Colors from '../colors/Colors.pas?raw';
import VirtualKeys from '../keys/VirtualKeys.pas?raw';
import Geometry from './Geometry.pas?raw';
import Shades from './Shades.pas?raw';
import Tools from './Tools.pas?raw';
import Shapes from './Shapes.pas?raw';
import Texts from './Texts.pas?raw';
import GraphWindow from './GraphWindow.pas?raw';
import StatusBars from './StatusBars.pas?raw';
import Pictures from './Pictures.pas?raw';
import PictureObjects from './PictureObjects.pas?raw';
import Coordinates from './Coordinates.pas?raw';
import Plots from './Plots.pas?raw';
import SoundPlayers from './SoundPlayers.pas?raw';
import GraphABC from './GraphABC.pas?raw';
import { SHAPES_NATIVES } from './shapes.ts';
import { TEXT_NATIVES } from './text.ts';
import { TOOLS_NATIVES } from './tools.ts';
import { PARTS_NATIVES } from '../colors/parts.ts';
import { SHADES_NATIVES } from './shades.ts';
import { WINDOW_NATIVES } from './window.ts';
import { PICTURES_NATIVES } from './pictures.ts';
import { SOUNDS_NATIVES } from './sounds.ts';

export const GRAPH_ABC = {
  name: 'GraphABC',
  aliases: ['Events', 'PointRect'],
  sources: [
    Colors,
    VirtualKeys,
    Geometry,
    Shades,
    Tools,
    Shapes,
    Texts,
    GraphWindow,
    StatusBars,
    Pictures,
    PictureObjects,
    Coordinates,
    Plots,
    SoundPlayers,
    GraphABC,
  ],
  natives: {
    ...SHAPES_NATIVES,
    ...TEXT_NATIVES,
    ...TOOLS_NATIVES,
    ...PARTS_NATIVES,
    ...SHADES_NATIVES,
    ...WINDOW_NATIVES,
    ...PICTURES_NATIVES,
    ...SOUNDS_NATIVES,
  },
} satisfies UnitDefinition;
