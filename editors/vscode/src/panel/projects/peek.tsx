// A project's details, floating beside its row.

import type { JSX } from 'preact';
import type { Project } from '../../generated/protocol';
import { t } from '../../text';
import { age, dotted } from '../../words';
import { useNow } from '../clock';
import { Floating } from '../floating';
import type { PeekControls } from '../peek-timing';
import { WorkDetails } from '../work';
import { AgentIcon } from './chips';

interface Props {
  row: string;
  project: Project;
  controls: PeekControls;
}

export function ProjectPeek({ row, project, controls }: Props): JSX.Element {
  const { fault, desktop, git, opened_at: openedAt } = project;
  const now = useNow(openedAt);
  const opened = openedAt
    ? t('project-opened', { age: age(now - Date.parse(openedAt)) })
    : t('project-never-opened');
  return (
    <Floating row={row} controls={controls}>
      <bdi class="title">{project.name}</bdi>
      <bdi class="faint">{project.path}</bdi>
      {fault && <p class="fault">{t(`fault-${fault}-detail`)}</p>}
      {project.agents.map((agent) => (
        <div class={`details ${agent.state}`}>
          <p class="doing">
            <AgentIcon agent={agent} />
            {agent.label}
          </p>
          {agent.details.map((line) => (
            <bdi>{line}</bdi>
          ))}
        </div>
      ))}
      {git.map((work) => (
        <WorkDetails
          work={work}
          folder={git.length > 1 ? work.root.split(/[\\/]/).at(-1) : undefined}
        />
      ))}
      {project.muted && <p>{t('project-muted')}</p>}
      <p class="faint">
        {dotted(
          desktop !== null && t('project-desktop', { number: desktop }),
          project.moving ? t('project-moving') : opened,
        )}
      </p>
    </Floating>
  );
}
