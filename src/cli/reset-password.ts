import type { Command } from 'commander';
import { printable } from '../node/printable.js';
import { type DatabaseFlags, databaseFlag } from './database-flag.js';
import { print, printJson } from './output.js';

export function define(command: Command): void {
  command
    .description('Give a user a new password, and revoke all their tokens; the server may be running.')
    .argument('<name>', 'the name that they sign in with')
    .addOption(databaseFlag())
    .option('--json', 'print the user and the password as JSON')
    .action(async (name: string, flags: DatabaseFlags) => {
      const { resetPassword } = await import('../server/reset-password.js');
      const user = await resetPassword(flags.database, name);
      if (flags.json) return printJson(user);
      print(`The new password of ${printable(user.name)} is ${user.password}`);
    });
}
