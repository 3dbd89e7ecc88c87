import { Option } from 'commander';
import { defaultDatabase } from '../store/default-database.js';

export interface DatabaseFlags {
  database: string;
  json?: boolean;
}

/** The flag of every command that works on the server's database. */
export function databaseFlag(): Option {
  return new Option('--database <where>', 'a SQLite file or a postgres:// address')
    .default(defaultDatabase())
    .env('QUADRILLE_DATABASE');
}
