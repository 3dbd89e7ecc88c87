// An invite link. The invite is in the link's fragment, which browsers keep out of requests and so out of logs.
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import type { RequestError } from '../../client/index.js';
import { api } from '../shell/api.js';
import { LinkButton } from '../shell/Button.js';
import { playPath } from '../shell/catalogue.js';
import { GamePage } from '../shell/GamePage.js';
import { useLoad } from '../shell/hooks.js';
import { Empty, Pending } from '../shell/states.js';

export const invitePath = (id: string, invite: string): string => playPath('battleship', `${id}/join#${invite}`);

const BROKEN = 'The link may have been cut short, or the game deleted. Ask your friend to send it again.';

export function Join({ id }: { id: string }): ReactNode {
  const joining = useLoad(id, async () => (await api()).join('battleship', id, location.hash.slice(1)));
  const refusal = joining.error as RequestError | undefined;
  if (joining.value || refusal?.code === 'OWN_GAME') return <Redirect replace to={playPath('battleship', id)} />;
  if (!refusal || !(refusal.status < 500)) return <Pending of={joining} />;
  return (
    <GamePage game="battleship">
      <Empty title="You cannot join this game" about={refusal.status === 409 ? refusal.message : BROKEN}>
        <LinkButton kind="primary" href={playPath('battleship')}>
          Start your own
        </LinkButton>
      </Empty>
    </GamePage>
  );
}
