import { installBrowsers } from './browser.mjs';

await installBrowsers();
