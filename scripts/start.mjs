// `npm start`: sets up, then runs `quadrille serve` in this process, so that signals reach it.
import { setUp } from './setup.mjs';

await setUp('lib', 'web');
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli/main.js', import.meta.url).href);
