// Choosing a board: the presets, and a dialog for anything else.
import { type ReactNode, useState } from 'react';
import { parseOptions } from '../../core/match.js';
import { presets } from '../../games/minesweeper/presets.js';
import { rules } from '../../games/minesweeper/rules.js';
import { type FirstClick, MAX_SIDE, type Options } from '../../games/minesweeper/schemas.js';
import { Button } from '../shell/Button.js';
import { FormDialog } from '../shell/Dialog.js';
import { CheckField, type Choice, NumberField, Segmented, SelectField } from '../shell/fields.js';
import { useAction } from '../shell/hooks.js';
import { Problem } from '../shell/states.js';

const SIZES = presets.filter(({ options }) => !options.noGuess);

export const BEGINNER: Options = parseOptions(rules, SIZES[0]!.options);
export const INTERMEDIATE: Options = parseOptions(rules, SIZES[1]!.options);

const FIRST_CLICKS: readonly Choice<FirstClick>[] = [
  { value: 'safe', label: 'Never a mine' },
  { value: 'opening', label: 'Always opens an area' },
  { value: 'any', label: 'Left to chance' },
];

interface SetupProps {
  options: Options;
  onChange(options: Options): void;
}

export function SizeFields<S extends Pick<Options, 'width' | 'height' | 'mines'>>(props: {
  size: S;
  onChange(size: NoInfer<S>): void;
}): ReactNode {
  const { size, onChange } = props;
  const side = { min: 1, max: MAX_SIDE };
  return (
    <div className="fields">
      <NumberField label="Columns" {...side} value={size.width} onChange={(width) => onChange({ ...size, width })} />
      <NumberField label="Rows" {...side} value={size.height} onChange={(height) => onChange({ ...size, height })} />
      <NumberField
        label="Mines"
        min={0}
        max={MAX_SIDE ** 2}
        value={size.mines}
        onChange={(mines) => onChange({ ...size, mines })}
      />
    </div>
  );
}

function CustomDialog({ options, onChange, onClose }: SetupProps & { onClose(): void }): ReactNode {
  const [draft, setDraft] = useState(options);
  return (
    <FormDialog
      title="Custom board"
      submit="Start"
      onSubmit={() => onChange(parseOptions(rules, draft))}
      onClose={onClose}
    >
      <SizeFields size={draft} onChange={setDraft} />
      <SelectField
        label="First click"
        value={draft.firstClick}
        choices={FIRST_CLICKS}
        onChange={(firstClick) => setDraft({ ...draft, firstClick })}
      />
    </FormDialog>
  );
}

export function Setup({ options: { layout: _, ...options }, onChange }: SetupProps): ReactNode {
  const [custom, setCustom] = useState(false);
  const change = useAction((changes: Partial<Options>) => onChange(parseOptions(rules, { ...options, ...changes })));
  const size = SIZES.find(
    ({ options: { width, height, mines } }) =>
      width === options.width && height === options.height && mines === options.mines,
  );
  return (
    <>
      <div className="row minesweeper-presets">
        <Segmented
          label="Board"
          value={size?.name ?? ''}
          choices={SIZES.map(({ name, title }) => ({ value: name, label: title }))}
          onChange={(name) =>
            change.run({ ...SIZES.find((preset) => preset.name === name)!.options, firstClick: 'safe' })
          }
        />
        <Button onClick={() => setCustom(true)}>
          {size ? 'Custom' : `Custom: ${options.width}×${options.height}`}
        </Button>
        <CheckField label="No guessing" value={options.noGuess} onChange={(noGuess) => change.run({ noGuess })} />
      </div>
      <Problem error={change.error} />
      {custom && <CustomDialog options={options} onChange={onChange} onClose={() => setCustom(false)} />}
    </>
  );
}
