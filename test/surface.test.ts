// What programs may rely on. Lines may be added to the snapshots (`npm test -- surface -u`), never taken away.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from '../scripts/common.mjs';
import { cli, serve } from './cli.js';

const matches = (lines: string[], name: string) =>
  expect(`${lines.sort().join('\n')}\n`).toMatchFileSnapshot(`surface/${name}.txt`);

test('exports', async () => {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((entry) => exports[entry].types);
  const fileOf = (entry: string) => join(root, exports[entry].types);
  const program = ts.createProgram(entries.map(fileOf), { module: ts.ModuleKind.NodeNext, strict: true });
  const checker = program.getTypeChecker();
  const ours = ({ declarations, name }: ts.Symbol) =>
    !name.startsWith('#') && !declarations?.every((node) => node.getSourceFile().fileName.includes('/node_modules/'));

  const lines = entries.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry))!)!).map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const members = symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
      const names = members.filter(ours).map(({ name }) => name);
      const kind = symbol.flags & ts.SymbolFlags.Value ? 'value' : 'type';
      return [`quadrille${entry.slice(1)}`, kind, exported.name, ...names.sort()].join(' ');
    }),
  );
  await matches(lines, 'exports');
});

test('routes', async () => {
  const { url } = await serve();
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  const lines = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => {
      const { parameters = [], requestBody } = paths[path][method];
      const inputs = parameters.filter((parameter) => parameter.in !== 'path').map(({ name }) => `?${name}`);
      const fields = Object.keys(requestBody?.content['application/json'].schema.properties ?? {});
      return [path, method.toUpperCase(), ...inputs.sort(), ...fields.sort()].join(' ');
    }),
  );
  await matches(lines, 'routes');
});

test('commands and flags', async () => {
  const { stdout } = await cli(['--help']);
  const commands = [...stdout.split('Commands:')[1]!.matchAll(/^ {2}([a-z-]+) /gm)].map((found) => found[1]!);
  const lines: string[] = [];
  for (const command of commands.filter((name) => name !== 'help')) {
    const help = (await cli([command, '--help'])).stdout;
    lines.push(/quadrille (.*)/.exec(help)![1]!.replace(' [options]', ''));
    for (const [, flag] of help.matchAll(/^ {2}(?:-\w, )?(--(?!help)[\w-]+)/gm)) lines.push(`${command} ${flag}`);
    for (const [, variable] of help.matchAll(/env:\s+(\w+)/g)) lines.push(`${command} $${variable}`);
  }
  await matches(lines, 'commands');
});
