// Guests, registered users, and the tokens that stand for them.
import type { ApiToken, Me, NewApiToken, Session, User } from '../client/types.js';
import { quote } from '../core/errors.js';
import type { TokenRow, UserRow } from '../store/tables.js';
import type { Users } from '../store/users.js';
import type { Limits } from './limits.js';
import { busy, notFound, refusal, unauthorized } from './problems.js';
import { hashPassword, hashToken, isId, newId, newToken, verifyPassword } from './secrets.js';

/** The token that a request came with. */
export type Caller = TokenRow;

/** Names that differ only in case, spacing or invisible characters are one name. */
export const loginOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

const isApiToken = (token: TokenRow): boolean => token.name !== null;

const wrongCredentials = (): Error => refusal('WRONG_CREDENTIALS', 'The name or the password is wrong.');

function issue(userId: string, name: string | null): { token: string; row: TokenRow } {
  const token = newToken();
  return { token, row: { hash: hashToken(token), id: newId(), user_id: userId, name, created_at: Date.now() } };
}

function showMe({ id, name, login, created_at }: UserRow): Me {
  return { id, name, registered: login !== null, createdAt: new Date(created_at).toISOString() };
}

function showToken({ id, name, created_at }: TokenRow): ApiToken {
  return { id, name: name!, createdAt: new Date(created_at).toISOString() };
}

export class Accounts {
  readonly #users: Users;
  readonly #limits: Limits;
  #hashing = 0;

  constructor(users: Users, limits: Limits) {
    this.#users = users;
    this.#limits = limits;
  }

  /** Whose `Authorization` header this is. */
  authenticate(header = ''): Promise<Caller | undefined> | undefined {
    const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
    return token === undefined ? undefined : this.#users.token(hashToken(token));
  }

  async createGuest(name: string): Promise<Session> {
    const id = newId();
    const { token, row } = issue(id, null);
    await this.#users.create({ id, name, login: null, password: null, created_at: row.created_at }, row);
    return { id, name, token };
  }

  async user(id: string): Promise<User> {
    const user = isId(id) && (await this.#users.find('id', id));
    if (!user) throw notFound('user');
    return { id, name: user.name };
  }

  async me(caller: Caller): Promise<Me> {
    return showMe(await this.#own(caller));
  }

  async rename(caller: Caller, name: string): Promise<Me> {
    const user = await this.#own(caller);
    return this.#update(user, user.login === null ? { name } : { name, login: loginOf(name) });
  }

  async register(caller: Caller, name: string, password: string): Promise<Me> {
    const user = await this.#own(caller);
    if (user.login !== null) throw refusal('ALREADY_REGISTERED', 'You have a password already; change it instead.');
    const hash = await this.#slowly(() => hashPassword(password));
    return this.#update(user, { name, login: loginOf(name), password: hash });
  }

  async signIn(name: string, password: string): Promise<Session> {
    const login = loginOf(name);
    const user = await this.#users.find('login', login);
    if (!(await this.#verify(login, password, user?.password))) throw wrongCredentials();
    const { id, name: ownName, password: hash } = user!;
    const { token, row } = issue(id, null);
    const sessions = (await this.#users.tokensOf(id)).filter((own) => !isApiToken(own));
    if (!(await this.#users.addSession(row, hash!))) throw wrongCredentials();
    if (sessions.length >= this.#limits.tokensPerUser) await this.#users.revokeToken(sessions[0]!.hash);
    return { id, name: ownName, token };
  }

  signOut(caller: Caller): Promise<void> {
    return this.#users.revokeToken(caller.hash);
  }

  async changePassword(caller: Caller, current: string, password: string): Promise<void> {
    const user = await this.#own(caller);
    if (user.login === null) throw refusal('NOT_REGISTERED', 'A guest has no password; choose a name and one first.');
    if (!(await this.#verify(user.login, current, user.password))) {
      throw refusal('WRONG_PASSWORD', 'The current password is wrong.');
    }
    await this.#users.setPassword(user.id, await this.#slowly(() => hashPassword(password)), caller.hash);
  }

  async apiTokens(caller: Caller): Promise<ApiToken[]> {
    return (await this.#users.tokensOf(caller.user_id)).filter(isApiToken).map(showToken);
  }

  async createApiToken(caller: Caller, name: string): Promise<NewApiToken> {
    const most = this.#limits.tokensPerUser;
    if ((await this.apiTokens(caller)).length >= most) {
      throw refusal('TOO_MANY_TOKENS', `A user has at most ${most} API tokens; revoke one first.`);
    }
    const { token, row } = issue(caller.user_id, name);
    if (!(await this.#users.addToken(row))) throw unauthorized();
    return { ...showToken(row), token };
  }

  async revokeApiToken(caller: Caller, id: string): Promise<void> {
    const token = (await this.#users.tokensOf(caller.user_id)).find((own) => own.id === id && isApiToken(own));
    if (!token) throw notFound('token');
    await this.#users.revokeToken(token.hash);
  }

  async #own(caller: Caller): Promise<UserRow> {
    const user = await this.#users.find('id', caller.user_id);
    if (!user) throw unauthorized();
    return user;
  }

  async #update(user: UserRow, changes: Partial<UserRow>): Promise<Me> {
    if (changes.login === '') throw refusal('INVALID_REQUEST', 'A name needs a character that can be seen.');
    if (await this.#users.update(user.id, changes)) return showMe({ ...user, ...changes });
    throw refusal('NAME_TAKEN', `The name ${quote(changes.name)} is taken; choose another.`);
  }

  /** Throttled by name and not by address, which a whole class shares and a guesser can change. */
  #verify(login: string, password: string, hash: string | null | undefined): Promise<boolean> {
    return this.#slowly(async () => {
      const now = Date.now();
      const { count, expires_at } = await this.#users.countAttempt(login, now, this.#limits.signInWindowMs);
      if (count > this.#limits.signInAttempts) {
        const retryAfter = Math.ceil((expires_at - now) / 1000);
        throw refusal('TOO_MANY_ATTEMPTS', `Too many wrong passwords; try again in ${retryAfter} s.`, { retryAfter });
      }
      const right = await verifyPassword(password, hash);
      if (right) await this.#users.clearAttempts(login);
      return right;
    });
  }

  /** Hashing is slow on purpose, so only so many may wait for it. */
  async #slowly<T>(work: () => Promise<T>): Promise<T> {
    if (this.#hashing >= this.#limits.waitingPasswords) throw busy();
    this.#hashing++;
    try {
      return await work();
    } finally {
      this.#hashing--;
    }
  }
}
