/** The bots as menus show them, weakest first. They stand apart so that a page can list them without loading them. */
export const BOT_CARDS = {
  random: { title: 'Random', about: 'Fires anywhere that it has not fired before.' },
  hunt: { title: 'Hunter', about: 'Searches on a chequerboard, then follows its hits along the line.' },
  density: { title: 'Counter', about: 'Fires where the most placements of the remaining ships cross.' },
  best: { title: 'Admiral', about: 'Weighs the odds, plans its search ahead, and hides its own fleet well.' },
} as const;
