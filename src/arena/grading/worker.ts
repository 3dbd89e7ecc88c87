import type { Job } from '../../games/maze/course/run.js';
import { runProgram } from '../../games/maze/course/run.js';
import { serveRequests } from '../../sandbox/node.js';
import { Sandbox } from '../../sandbox/sandbox.js';

await serveRequests((job: Job, engine) => runProgram(job, (setup) => Sandbox.open(engine, setup)));
