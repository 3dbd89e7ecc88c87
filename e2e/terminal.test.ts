// The built command in a real pseudo-terminal, under a real shell.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, it } from 'vitest';
import { bin, scratch } from '../test/cli.js';
import { need } from '../test/needs.js';

const tmuxPath = await need('tmux');
const closers: (() => void)[] = [];

afterEach(() => {
  for (const close of closers.splice(0)) close();
});

/** Tells the process's id, and on SIGUSR2 throws where nothing catches it. */
const PROBE = `import { writeFileSync } from 'node:fs';
writeFileSync('pid', String(process.pid));
process.on('SIGUSR2', () => { throw new Error('a fault'); });`;

/** A shell in an 80×24 window, on a tmux server of its own. */
function terminal() {
  const folder = scratch({ 'probe.mjs': PROBE });
  const env = { PATH: process.env.PATH, HOME: folder, QUADRILLE_DATA: folder, LANG: 'C.UTF-8', PS1: 'shell> ' };
  const tmux = (...args: string[]) =>
    execFileSync(tmuxPath!, ['-u', '-S', 'socket', '-f', '/dev/null', ...args], { cwd: folder, env, encoding: 'utf8' });
  // Unlike bash, a plain sh leaves the terminal's modes as it finds them, and so hides no fault.
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh', '-i');
  tmux('set-option', 'exit-empty', 'off');
  closers.push(() => tmux('kill-server'));

  const keys = (...names: string[]) => tmux('send-keys', ...names);
  const screen = (...flags: string[]) => tmux('capture-pane', '-p', '-J', ...flags);
  const shows = (text: string | RegExp) => expect.poll(() => screen()).toMatch(text);
  const modes = () => tmux('display-message', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim();
  const probe = pathToFileURL(join(folder, 'probe.mjs'));
  return {
    tmux,
    keys,
    screen,
    shows,
    modes,
    run: (args: string, before = '') =>
      keys(`${before} '${process.execPath}' --import '${probe}' '${bin}' ${args}`, 'Enter'),
    signal: (name: NodeJS.Signals) => process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), name),
    saves: (game: string) =>
      readdirSync(join(folder, 'records', game)).map((name) => join(folder, 'records', game, name)),
    /** Checks that the shell has its screen, cursor, wrapping, echo and line editing back; gives the exit status. */
    async restored() {
      await expect.poll(modes).toBe('0 1 1');
      await shows(/shell> \s*$/);
      keys('echo "status $?" $(stty -a | grep -owE -- "-?(echo|icanon|isig)" | sort) end', 'Enter');
      await shows(/status \d+ .* end/);
      const [, status, flags] = /status (\d+) (.*) end/.exec(screen())!;
      expect(flags).toBe('echo icanon isig');
      return Number(status);
    },
  };
}

/** In a game of Snake that has made a move and is not saved yet, or only just. */
async function inSnake() {
  const term = terminal();
  term.run('play snake --set width=200 --speed slow');
  await term.shows('to start');
  expect(term.modes()).toBe('1 0 0');
  term.keys('Left');
  await term.shows(/ [1-9]\d* steps?/);
  return term;
}

describe.runIf(tmuxPath)('quadrille play', () => {
  it('plays Snake from its menu to the final score, and replays the record', async () => {
    const term = terminal();
    term.run('play snake');
    await term.shows(/Manual[\s\S]*AI/);
    term.keys('Enter', 'Up');
    await term.shows(/Final score: \d apples?/);
    expect(term.screen('-e')).toContain('\x1b[32m');
    term.keys('q');
    expect(await term.restored()).toBe(0);

    term.run(`replay '${term.saves('snake')[0]}'`);
    await term.shows('move 0 of 6');
    term.keys('End', 'Left');
    await term.shows('move 5 of 6');
    term.keys('Escape');
    await expect.poll(term.modes).toBe('0 1 1');
  });

  it.each([
    ['q', 'q', 0],
    ['Ctrl-C', 'C-c', 130],
    ['SIGTERM', 'SIGTERM', 143],
    ['SIGHUP', 'SIGHUP', 129],
    ['a crash', 'SIGUSR2', 1],
  ])('leaves the terminal with its echo and cursor, and the game saved, after %s', async (_, way, status) => {
    const term = await inSnake();
    if (way.startsWith('SIG')) term.signal(way as NodeJS.Signals);
    else term.keys(way);
    expect(await term.restored()).toBe(status);
    if (way === 'SIGUSR2') expect(term.screen('-S', '-')).toContain('Error: a fault');
    expect(term.saves('snake')).toEqual([expect.stringContaining('unfinished')]);
  });

  it('gives the terminal back on Ctrl-Z, and comes back paused', async () => {
    const term = await inSnake();
    term.keys('C-z');
    await term.restored();
    term.keys('fg', 'Enter');
    await term.shows('Paused');
    expect(term.modes()).toBe('1 0 0');
    term.keys('Space');
    await term.shows('space pause');
  });

  it('saves the latest move when its window is closed', async () => {
    const term = terminal();
    term.run('play maze --preset level-1');
    await term.shows('0 steps');
    term.keys('l');
    await term.shows('facing north');
    term.keys('l');
    await term.shows('facing west');
    term.tmux('kill-session');
    await expect.poll(() => JSON.parse(readFileSync(term.saves('maze')[0]!, 'utf8')).moves.length).toBe(2);
  });

  it('follows a resize, says when there is too little room, and keeps to NO_COLOR', async () => {
    const term = terminal();
    term.run('play minesweeper --preset expert', 'NO_COLOR=1');
    await term.shows(/│( ■){30} │/);
    expect(term.screen('-e')).not.toContain('\x1b[');
    term.tmux('resize-window', '-x', '50', '-y', '20');
    await term.shows(/┆( ■){22} ┆/);
    term.tmux('resize-window', '-x', '50', '-y', '6');
    await term.shows('The window is too small');
    term.tmux('resize-window', '-x', '80', '-y', '24');
    await term.shows(/│( ■){30} │/);
  });

  it('takes typed coordinates in Battleship, and resumes the game', async () => {
    const term = terminal();
    term.run('play battleship --opponent hunt');
    await term.shows('place your fleet');
    term.keys('Enter', 'k1', 'Enter');
    await term.shows('"k1" is not on the board');
    term.keys(' B 7', 'Enter', 'q');
    await term.shows('quadrille play battleship --resume');
    term.run('play battleship --resume');
    await term.shows(/Hunter\) +1 shot/);
  });
});
