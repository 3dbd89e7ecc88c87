// Builds `dist/`. Usage: node scripts/build.mjs [lib] [web] [types]; all three by default.
// A step whose inputs have not changed is passed over.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn, root, say, tool, unlessFresh } from './common.mjs';

const sources = filesIn(join(root, 'src')).filter((file) => !/\.test\.|(^|\/)fixtures\//.test(file));
const library = sources.filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts') && !file.startsWith('web/'));
const starterBots = filesIn(join(root, 'templates/bots')).map((file) => `templates/bots/${file}`);
/** @param {string[]} files */
const inputs = (files) => ['package-lock.json', 'scripts/build.mjs', ...files.map((file) => `src/${file}`)];

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

/** File by file and without checking types, which makes it quick. */
async function buildLibrary() {
  const { default: ts } = await import('typescript');
  const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext, verbatimModuleSyntax: true };
  const dist = join(root, 'dist');
  for (const built of filesIn(dist)) {
    const source = built.replace(/\.(js|d\.ts)$/, '.ts');
    if (source !== built && !built.startsWith('web/') && !library.includes(source)) rmSync(join(dist, built));
  }
  for (const file of library) {
    const source = join(root, 'src', file);
    const target = join(dist, file.replace(/\.ts$/, '.js'));
    if (changedAt(target) > Math.max(changedAt(source), changedAt(join(root, 'scripts/build.mjs')))) continue;
    const code = ts.transpileModule(readFileSync(source, 'utf8'), { compilerOptions }).outputText;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
}

async function buildWeb() {
  say('Building the web app…');
  const { build } = await import('vite');
  await build({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn' });
}

function buildTypes() {
  say('Writing type declarations…');
  tool('typescript/bin/tsc', ['-p', 'tsconfig.build.json']);
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : ['lib', 'web', 'types'];
if (asked.includes('lib')) await unlessFresh('dist/.stamps/lib', inputs(library), buildLibrary);
if (asked.includes('web'))
  await unlessFresh('dist/.stamps/web', ['vite.config.ts', ...starterBots, ...inputs(sources)], buildWeb);
if (asked.includes('types')) await unlessFresh('dist/.stamps/types', inputs(library), buildTypes);
