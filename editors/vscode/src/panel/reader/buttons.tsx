import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../text';
import { request } from '../to-extension';

interface Props {
  isPrimary?: boolean;
  isDisabled?: boolean;
  shortcut?: string;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ isPrimary, isDisabled, shortcut, onClick, children }: Props): JSX.Element {
  return (
    <button class={isPrimary ? 'primary' : 'secondary'} disabled={isDisabled} onClick={onClick}>
      {children}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}

export function GoToTerminal({
  row,
  isPrimary,
}: {
  row: string;
  isPrimary?: boolean;
}): JSX.Element {
  return (
    <Button
      isPrimary={isPrimary}
      onClick={() => {
        request({ kind: 'goToTerminal', row });
      }}
    >
      {t('reader-go')}
    </Button>
  );
}
