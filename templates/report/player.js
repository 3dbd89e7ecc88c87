// Drives the replays of an HTML report; src/arena/output/replay.ts writes them.
const FRAME_MS = 120;

for (const player of document.querySelectorAll('.player')) {
  const [board, button, slider, caption, data] = ['pre', 'button', 'input', 'figcaption', 'script'].map((tag) =>
    player.querySelector(tag),
  );
  let replay;
  let timer;

  const show = (index) => {
    replay ??= JSON.parse(data.textContent);
    const frame = replay.frames[index];
    board.innerHTML = frame.lines.map((number) => replay.lines[number]).join('\n');
    caption.textContent = frame.caption;
    slider.value = index;
  };
  const atEnd = () => slider.value === slider.max;
  const pause = () => {
    clearInterval(timer);
    timer = undefined;
    button.textContent = 'Play';
  };
  const play = () => {
    if (atEnd()) show(0);
    timer = setInterval(() => (atEnd() ? pause() : show(slider.valueAsNumber + 1)), FRAME_MS);
    button.textContent = 'Pause';
  };

  button.addEventListener('click', () => (timer ? pause() : play()));
  slider.addEventListener('input', () => {
    pause();
    show(slider.valueAsNumber);
  });
}
