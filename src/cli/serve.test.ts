import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, scratch, serve } from '../../test/cli.js';
import { startServer } from '../server/index.js';

describe('serve', () => {
  it('takes its settings, and logs refusals as JSON', async () => {
    const server = await serve({ flags: ['--cors-origin', 'https://school.example/app/', '--rate-limit', '1'] });
    const get = () => fetch(`${server.url}/catalog`, { headers: { origin: 'https://school.example' } });
    expect((await get()).headers.get('access-control-allow-origin')).toBe('https://school.example');
    expect((await get()).status).toBe(429);
    await expect.poll(server.output).toContain('"code":"RATE_LIMITED"');
    expect(server.output().split('\n')[0]).toBe(`Quadrille is running at ${server.url}`);
    await server.stop();
  });

  it('keeps games in the data folder, and says in one line that a port from QUADRILLE_PORT is in use', async () => {
    const first = await startServer({ port: 0, database: ':memory:' });
    const folder = join(scratch(), 'new');
    const run = await cli(['serve'], { env: { QUADRILLE_PORT: String(first.port), QUADRILLE_DATA: folder } });
    await first.close();
    expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/^quadrille: .* the port is in use.*\n$/) });
    expect(existsSync(join(folder, 'quadrille.db'))).toBe(true);
  });

  it.each([
    [['--port', '70000'], /whole number from 0 to 65535/],
    [['--host', ''], /Expected an address/],
    [['--cors-origin', 'school.example'], /Expected an origin/],
    [['--port', '0', '--database', scratch()], /Cannot open the database/],
  ])('refuses %j in one line', async (flags, cause) => {
    const { status, stderr } = await cli(['serve', ...flags]);
    expect([status, stderr.split('\n').length]).toEqual([2, 2]);
    expect(stderr).toMatch(cause);
  });
});
