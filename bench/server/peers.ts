// Players for the servers that Quadrille is measured against.
import { createRequire } from 'node:module';
import { flagMove, type Player, Wire } from './harness.js';

interface IoSocket {
  emit(event: string, ...args: unknown[]): void;
  once(event: string, listener: (...args: never[]) => void): void;
  close(): void;
}

export function fastifyPlayer(port: number): Player {
  const wire = new Wire(port);
  let seq = 0;
  return {
    async newGame() {
      seq = 0;
    },
    async move() {
      await wire.send('POST', `/minesweeper/${'0'.repeat(20)}/moves`, { moves: [flagMove(seq)], seq: seq++ });
    },
    close: () => wire.close(),
  };
}

let matches = 0;

/** Speaks boardgame.io's own protocol over a WebSocket. A move is done when the state after it comes back. */
export function boardgamePlayer(port: number): Player {
  const { io }: { io(url: string, settings: object): IoSocket } = createRequire(import.meta.url)('socket.io-client');
  const socket = io(`http://127.0.0.1:${port}/flags`, { transports: ['websocket'], forceNew: true });
  const action = { type: 'MAKE_MOVE', payload: { type: 'flag', args: [], playerID: '0' } };
  let match = '';
  let stateId = 0;
  return {
    newGame: () =>
      new Promise((resolve) => {
        [match, stateId] = [`match-${++matches}`, 0];
        socket.once('sync', () => resolve());
        socket.emit('sync', match, '0', undefined, 1);
      }),
    move: () =>
      new Promise((resolve, reject) => {
        socket.once('update', (_match: string, state: { _stateID: number }) => {
          if (state._stateID === ++stateId) resolve();
          else reject(new Error('boardgame.io did not take the move.'));
        });
        socket.emit('update', action, stateId, match, '0');
      }),
    close: () => socket.close(),
  };
}
