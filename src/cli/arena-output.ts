// The output that `arena` and `merge` share.
import type { Command } from 'commander';
import { type Run, reportOf } from '../arena/report.js';
import { type ReportFiles, writeReportFiles } from '../arena/reporting/files.js';
import { textReport } from '../arena/reporting/text.js';
import { print, printJson } from './output.js';

export interface OutputFlags extends ReportFiles {
  readonly json?: boolean;
}

export function withOutputFlags(command: Command): Command {
  return command
    .option('--json', 'print the results as JSON')
    .option('--csv <file>', 'write the results for a spreadsheet')
    .option('--html <file>', 'write a report with distributions and replays of the worst games');
}

export function outputRun(run: Run, flags: OutputFlags): void {
  if (flags.json) printJson(reportOf(run));
  else print(textReport(run));
  writeReportFiles(run, flags);
}
