import type { JSX } from 'preact';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** It is not called while the field is empty. Shift+Enter starts a new line. */
  onEnter: () => void;
}

export function TextField({ label, value, onChange, onEnter }: Props): JSX.Element {
  return (
    <textarea
      rows={1}
      dir="auto"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => {
        onChange(currentTarget.value);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        if (value.trim()) onEnter();
      }}
    />
  );
}
