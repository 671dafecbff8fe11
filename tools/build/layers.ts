import type { Rolldown } from 'vite';

/**
 * Code that is used together packs better as one file than as the dozens that its many users would cut it into.
 * Each layer is these modules and all that they import, less what an earlier layer has.
 */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  // The desktop, and what the games share with other programs: none of those should need the games' layer.
  start: [
    'apps/pc/src/main.ts',
    'apps/pc/src/kit/status-bar.ts',
    'apps/pc/src/runs/recording-menu.ts',
    'apps/pc/src/shell/menus.ts',
    'apps/pc/src/starting/open-run-window.ts',
    'libs/programs/src/catalogue.ts',
    'libs/session/src/live-session.ts',
    'libs/session/src/whole-number.ts',
  ],
  games: ['apps/pc/src/applications/game/game.ts', 'apps/pc/src/runs/game/game-controls.ts'],
  // What any Pascal run needs around its compiler.
  running: [
    'apps/pc/src/kit/clipboard.ts',
    'apps/pc/src/screen/pointer-input.ts',
    'apps/pc/src/shell/speaker.ts',
    'libs/drive/src/runs/run-start.ts',
    'libs/drive/src/views/project.ts',
  ],
  compiler: ['libs/pascal/src/api/program.ts'],
  // A game on a phone needs these, and none of the layers after it.
  fields: ['apps/pc/src/kit/fields.ts', 'apps/pc/src/screen/gestures.ts'],
  icons: ['apps/pc/src/art/rare-icons.ts'],
  controls: ['toolbar', 'splitter', 'tree-view', 'tabs', 'throttled'].map(
    (name) => `apps/pc/src/kit/${name}.ts`,
  ),
  editor: ['code-editor', 'edit-commands', 'view-settings'].map((name) => `apps/pc/src/code/${name}.ts`),
};

export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = Object.entries(LAYERS).map(([name, roots]) => ({
  name,
  test: (id) => roots.some((root) => id.replaceAll('\\', '/').endsWith(root)),
}));
