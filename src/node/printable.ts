/** Users' text, safe for a terminal: control characters, escapes among them, become "?". */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '?');
