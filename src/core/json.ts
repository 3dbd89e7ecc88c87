import { fileError } from './errors.js';
import { decodeText, type FileContent } from './text.js';

const TOKEN = /\s+|"[^\n]*?(?<!\\)"|-?\d[\d.eE+-]*|true|false|null|[{}[\],:]/y;

/** The first thing that is no JSON token, for the faults that an engine gives no position for. */
function firstStray(text: string): number | undefined {
  let end = 0;
  for (TOKEN.lastIndex = 0; TOKEN.test(text); ) end = TOKEN.lastIndex;
  return end < text.length ? end : undefined;
}

/** A JSON file's value. A broken one is refused with this message and its line. */
export function readJson(content: FileContent, message: string): unknown {
  const text = decodeText(content);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1] ?? firstStray(text);
    throw fileError(message, position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length);
  }
}
