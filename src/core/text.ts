// Text as people save it, and words as people read them.

// A web standard that Node and browsers share, but that the bare language's types leave out.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** A file's content, as the readers take it. */
export type FileContent = string | Uint8Array;

function decodeBytes(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** UTF-8, UTF-16 or Windows-1252 as clean text: no byte order mark, and every line ending in `\n`. */
export function decodeText(content: FileContent): string {
  const text = typeof content === 'string' ? content : decodeBytes(content);
  return text.replace(/^\uFEFF/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** "1 mine", "2 mines". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** A chance in words that never round a risk to 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  if (chance < 1 && chance >= 0.995) return 'over 99%';
  return `${Math.round(chance * 100)}%`;
}

/** A duration as a clock shows it: "0:41", "1:02:03". */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const pad = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
