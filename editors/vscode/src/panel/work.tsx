// How far the work in a checkout has got, as both views draw it.

import type { JSX } from 'preact';
import type { Stage, Work } from '../generated/protocol';
import { dotted } from '../words';
import { Icon } from './icon';

const ICONS: Record<Stage, string> = {
  not_committed: 'diff-modified',
  not_pushed: 'arrow-up',
  not_merged: 'git-pull-request',
  clean: 'check',
};

export function WorkIcon({ work: { stage } }: { work: Work }): JSX.Element {
  return <Icon name={stage ? ICONS[stage] : 'circle-slash'} kind={`small ${stage ?? ''}`} />;
}

export function WorkDetails({ work, folder }: { work: Work; folder?: string }): JSX.Element {
  return (
    <div class="details">
      <p>
        <WorkIcon work={work} />
        <bdi>{dotted(folder, work.label, work.head)}</bdi>
      </p>
      {work.details.map((line) => (
        <bdi class="faint">{line}</bdi>
      ))}
    </div>
  );
}
