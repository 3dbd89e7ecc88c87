// The reports that go to files.
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { onFile, writeUserFile } from '../../node/files.js';
import type { Run } from '../report.js';
import { csvReport } from './csv.js';
import { htmlReport } from './html.js';

export interface ReportFiles {
  readonly csv?: string;
  readonly html?: string;
}

/** Refuses now what could otherwise be refused only after a long run. */
export function checkReportFiles({ csv, html }: ReportFiles): void {
  for (const path of [csv, html].filter((path) => path !== undefined)) {
    onFile('write', path, () => {
      mkdirSync(dirname(path), { recursive: true });
      if (existsSync(path) && statSync(path).isDirectory()) throw new Error('it is a folder');
      accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    });
  }
}

export function writeReportFiles(run: Run, { csv, html }: ReportFiles): void {
  if (csv !== undefined) writeUserFile(csv, csvReport(run));
  if (html !== undefined) writeUserFile(html, htmlReport(run));
}
