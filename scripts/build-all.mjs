// `npm run build`: installs what is missing, and builds everything.
import { setUp } from './setup.mjs';

await setUp('lib', 'web', 'types');
