// The same starter bots that `quadrille new-bot` writes.
const files = import.meta.glob<string>('../../../templates/bots/*.js', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const starterOf = (game: string): string =>
  files[`../../../templates/bots/${game}.js`] ?? 'function move(view) {\n}\n';
