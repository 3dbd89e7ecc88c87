// Manual mode before a game: nothing is stored until the player sets off.
import { type ReactNode, useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import { Match } from '../../core/match.js';
import type { Direction } from '../../games/snake/directions.js';
import { rules } from '../../games/snake/rules.js';
import { Button, LinkButton } from '../shell/Button.js';
import { playPath } from '../shell/catalogue.js';
import { GamePage } from '../shell/GamePage.js';
import { useAction, useKeys } from '../shell/hooks.js';
import { Meter, Panel } from '../shell/panels.js';
import { Problem } from '../shell/states.js';
import { useUnfinished } from '../shell/status.js';
import { Board } from './Board.js';
import { BoardField, NewGameDialog, SpeedField } from './choosers.js';
import { PLAY_HELP } from './help.js';
import { optionsOf, playLink } from './settings.js';
import { ByDevice, directionOfKey, Pad, SwipeArea } from './steering.js';
import { useNewGame } from './useNewGame.js';

export function Start(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const games = useNewGame();
  const board = query.get('board') ?? games.board;
  const seed = query.get('seed') ?? undefined;
  const [dialog, setDialog] = useState<{ custom: boolean }>();
  const unfinished = useUnfinished('snake');
  // The server draws the seed, so the first apple is not known yet.
  const view = useMemo(() => ({ ...new Match(rules, optionsOf(board), seed).view(), apple: null }), [board, seed]);
  const start = useAction((first?: Direction) => games.start(board, { seed, first }));

  useKeys((event) => {
    const direction = directionOfKey(event);
    if (!direction && event.key !== ' ') return false;
    void start.run(direction);
    return true;
  });

  const side = (
    <>
      {unfinished && (
        <Panel title="Unfinished game">
          <div className="row">
            <LinkButton href={playPath('snake', unfinished.id)}>Resume</LinkButton>
          </div>
        </Panel>
      )}
      <Panel title="Your game">
        <BoardField
          value={board}
          onChange={(next) => setQuery({ board: next }, { replace: true })}
          onCustom={() => setDialog({ custom: true })}
        />
        <SpeedField value={games.speed} onChange={games.setSpeed} />
        {seed !== undefined && <p className="soft small">This game has a shared seed, so it is not ranked.</p>}
      </Panel>
    </>
  );
  return (
    <GamePage
      game="snake"
      help={PLAY_HELP}
      side={side}
      onNewGame={() => setDialog({ custom: false })}
      share={() => ({ about: 'This link opens Snake on this board.', path: playLink({ board }) })}
    >
      <section className="card stack" aria-label="Game">
        <div className="meters">
          <Meter value={0}>apples</Meter>
        </div>
        <SwipeArea onSteer={start.run}>
          <Board view={view} banner={<ByDevice keys="Press an arrow key to start" touch="Swipe to start" />} />
        </SwipeArea>
        <div className="row snake-controls">
          <Button kind="primary" icon="play" aria-disabled={start.busy} onClick={() => start.run()}>
            Start
          </Button>
          <Pad onSteer={start.run} />
        </div>
        <Problem error={start.error} />
      </section>
      {dialog && (
        <NewGameDialog board={board} {...dialog} onChoose={games.start} onClose={() => setDialog(undefined)}>
          <SpeedField value={games.speed} onChange={games.setSpeed} />
        </NewGameDialog>
      )}
    </GamePage>
  );
}
