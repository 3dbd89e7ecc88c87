import { join } from 'node:path';
import { dataFolder } from '../node/files.js';

/** The server's database, unless it is told another. */
export const defaultDatabase = (): string => join(dataFolder(), 'quadrille.db');
