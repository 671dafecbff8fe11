import { launch } from './applications/applications.ts';
import { boot } from './shell/boot.ts';
import { showDesktop } from './shell/desktop.ts';
import './ui/controls.css';

const { program, ...parameters } = Object.fromEntries(new URLSearchParams(location.search));
showDesktop();
void (program ? launch(program, parameters) : boot());
