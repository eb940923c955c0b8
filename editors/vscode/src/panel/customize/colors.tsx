// The swatches, and a colour of the user's own.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { digitsOf } from '../../badges/words';
import type { BadgeChoices, BadgeColor } from '../../generated/protocol';
import { t } from '../../text';
import { request } from '../to-extension';
import { hue } from '../icon';
import { Grid, type Option } from './grid';

interface Props {
  choices: BadgeChoices;
  onTry: (color: BadgeColor | undefined) => void;
}

function pick(color: string | null): void {
  request({ kind: 'pickColor', color });
}

export function Colors({ choices, onTry }: Props): JSX.Element {
  const { badge, automatic, colors, is_color_picked: isPicked } = choices;
  const swatch = (color: BadgeColor): JSX.Element => (
    <span class="swatch hued" style={hue(color)} />
  );
  const auto: Option<BadgeColor> = {
    id: 'color-auto',
    value: automatic.color,
    name: t('badge-auto-is', { value: automatic.color.name }),
    usedBy: [],
    isPicked: !isPicked,
    isAuto: true,
    content: [swatch(automatic.color), t('badge-auto')],
  };
  const offered = colors.map(({ color, used_by: usedBy }, at) => ({
    id: `color-${at}`,
    value: color,
    name: color.name,
    usedBy,
    isPicked: isPicked && color.id === badge.color.id,
    content: swatch(color),
  }));
  return (
    <>
      <Grid
        label={t('badge-color')}
        sections={[{ options: [auto, ...offered] }]}
        onTry={onTry}
        onPick={({ isAuto, value }) => {
          pick(isAuto ? null : value.id);
        }}
      />
      <Custom color={badge.color} onTry={onTry} />
    </>
  );
}

function Custom({ color, onTry }: { color: BadgeColor; onTry: Props['onTry'] }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const own = digitsOf(color.id);

  function edit(text: string | undefined): void {
    const id = digitsOf(text ?? '');
    setDraft(text);
    setRefused(false);
    onTry(id ? { id, name: id, dark: id, light: id } : undefined);
  }

  function commit({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    const id = digitsOf(value);
    if (id) pick(id);
    else if (value.trim()) setRefused(true);
    else edit(undefined);
    onTry(undefined);
  }

  useLayoutEffect(() => {
    setDraft(undefined);
    setRefused(false);
  }, [color.id]);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    edit(currentTarget.value);
  };
  const typed = digitsOf(draft ?? '');
  return (
    <div class="custom">
      <label>
        <input
          type="color"
          value={typed?.length === 7 ? typed : (own ?? color.dark)}
          onInput={onInput}
          onChange={commit}
          onBlur={() => {
            onTry(undefined);
          }}
        />
        {t('badge-custom')}
      </label>
      <input
        type="text"
        size={9}
        dir="ltr"
        placeholder="#rrggbb"
        spellcheck={false}
        aria-label={t('badge-custom-digits')}
        aria-invalid={isRefused}
        value={draft ?? own ?? ''}
        onInput={onInput}
        onChange={commit}
      />
      {isRefused && <span role="alert">{t('badge-not-a-color', { value: draft ?? '' })}</span>}
    </div>
  );
}
