import { serveRequests } from '../../sandbox/node.js';
import { createScriptHandler } from './script-handler.js';

await serveRequests(createScriptHandler());
