// Lets Node import `FILE?raw` as text, as Vite does. The compiler imports its units' Pascal so.
import { register } from 'node:module';

register('./raw-import-hooks.mjs', import.meta.url);
