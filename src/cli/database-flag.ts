import { Option } from 'commander';

/** The flag of every command that works on the server's database. */
export function databaseFlag(): Option {
  const about = 'a SQLite file or a postgres:// address (default: quadrille.db in your data folder)';
  return new Option('--database <where>', about).env('QUADRILLE_DATABASE');
}
