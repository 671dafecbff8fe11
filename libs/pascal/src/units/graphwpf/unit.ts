import { type Color, clWhite, colorOfPixel, paintedOver } from 'pc2005/graphabc';
import type { Vm } from '../../vm/vm.ts';
import { FAULT, type UnitDefinition, native } from '../definition.ts';
import { Footer } from '../graphabc/footer.ts';
import { SHADES_NATIVES } from '../graphabc/shades.ts';
import { SHAPES_NATIVES } from '../graphabc/shapes.ts';
import { WINDOW_NATIVES } from '../graphabc/window.ts';
import Animation from './Animation.pas?raw';
import Coordinates from './Coordinates.pas?raw';
import Figures from './Figures.pas?raw';
import Geometry from './Geometry.pas?raw';
import GraphWPF from './GraphWPF.pas?raw';
import Images from './Images.pas?raw';
import Keys from './Keys.pas?raw';
import MainWindow from './MainWindow.pas?raw';
import Palette from './Palette.pas?raw';
import Plots from './Plots.pas?raw';
import Styles from './Styles.pas?raw';
import Texts from './Texts.pas?raw';
import { FIGURES_NATIVES } from './figures.ts';
import { LABELS_NATIVES } from './labels.ts';

const WHITE_PIXEL = colorOfPixel(clWhite);

/** White shows through a translucent colour. `Window.Clear` has already waited for the time that this takes. */
function clearWindow({ machine }: Vm, color: Color): void {
  machine.graph.ClearWindow(paintedOver(WHITE_PIXEL, color));
}

export const GRAPH_WPF = {
  name: 'GraphWPF',
  sources: [
    Styles,
    Keys,
    Palette,
    Geometry,
    Figures,
    Texts,
    Images,
    MainWindow,
    Coordinates,
    Plots,
    Animation,
    GraphWPF,
  ],
  natives: {
    ...FIGURES_NATIVES,
    ...LABELS_NATIVES,
    PackedColor: SHADES_NATIVES.ARGB,
    SetMatrix: SHAPES_NATIVES.SetMatrix,
    CloseWindow: WINDOW_NATIVES.CloseWindow,
    SaveWindow: WINDOW_NATIVES.SaveWindow,
    SetWindowSize: WINDOW_NATIVES.SetWindowSize,
    WindowWidth: WINDOW_NATIVES.WindowWidth,
    WindowHeight: WINDOW_NATIVES.WindowHeight,
    SetWindowCaption: WINDOW_NATIVES.SetWindowCaption,
    WindowCaption: WINDOW_NATIVES.WindowCaption,
    LockDrawing: WINDOW_NATIVES.LockDrawing,
    UnlockDrawing: WINDOW_NATIVES.UnlockDrawing,
    ShowDrawing: WINDOW_NATIVES.Redraw,
    Fault: FAULT,
    ClearWindow: native(clearWindow),
    Listen: native(({ machine: { input } }, close: boolean, resize: boolean, wheel: boolean) => {
      Object.assign(input.listens, { close, resize, wheel });
    }),
    OpenConsole: native((vm) => {
      vm.use(Footer).awaitsText = true;
    }),
  },
} satisfies UnitDefinition;
