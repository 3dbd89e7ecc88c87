import type { ReactNode } from 'react';
import { Credentials } from '../account/Credentials.js';
import { Settings } from '../account/Settings.js';
import { Statistics } from '../account/Statistics.js';
import { Tokens } from '../account/Tokens.js';
import { account } from '../shell/api.js';
import { useTitle } from '../shell/hooks.js';
import { Loading } from '../shell/states.js';
import { useStore } from '../shell/store.js';

export default function Account(): ReactNode {
  useTitle('Account');
  const user = useStore(account);
  if (user === undefined) return <Loading />;
  return (
    <div className="narrow stack" key={user?.id}>
      <h1>{user?.registered ? <bdi>{user.name}</bdi> : 'Account'}</h1>
      {!user?.registered && <Credentials guest={user !== null} />}
      {user && <Statistics />}
      {user?.registered && <Tokens />}
      {user && <Settings user={user} />}
    </div>
  );
}
