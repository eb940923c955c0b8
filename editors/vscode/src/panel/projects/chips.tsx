// What a project's agents do and how far its work has got. A chip shows its words whole, or only its icon.

import type { JSX } from 'preact';
import type { AgentState, Project } from '../../generated/protocol';
import { STYLES } from '../../states';
import { Icon } from '../icon';
import { noteWidth } from '../text-width';
import { WorkIcon } from '../work';

/** The width of a chip without its words: its icon and the gaps. */
const BARE_CHIP = 21;
const GAP = 6;
/** A branch is cut no shorter than this. */
const SHORTEST_BRANCH = 48;

/**
 * The most pressing agent keeps its words longest, then the state in git. The branch goes first, and
 * an icon goes before the first chip loses its words.
 */
export function Chips({ project, room }: { project: Project; room: number }): JSX.Element {
  const { agents, git } = project;
  const [work] = git;
  const all = [agents[0], work, ...agents.slice(1)].filter((it) => it !== undefined);
  const firstWidth = noteWidth(all[0]?.label ?? '');
  const forIcons = room - (firstWidth + BARE_CHIP <= room ? firstWidth : 0);
  const chips = all.slice(0, Math.floor(forIcons / BARE_CHIP));
  let left = room - chips.length * BARE_CHIP;
  const labelled = chips.filter(({ label }) => {
    const fits = noteWidth(label) <= left;
    if (fits) left -= noteWidth(label);
    return fits;
  });
  const branch = labelled.length === all.length ? work?.head : undefined;
  return (
    <>
      {agents
        .filter((agent) => chips.includes(agent))
        .map((agent) => (
          <span class={`chip doing ${agent.state}`}>
            <AgentIcon agent={agent} />
            {labelled.includes(agent) && <span class="text">{agent.label}</span>}
          </span>
        ))}
      {work && chips.includes(work) && (
        <span class="chip stage">
          <WorkIcon work={work} />
          {labelled.includes(work) && <span class="text">{work.label}</span>}
        </span>
      )}
      {branch && Math.min(noteWidth(branch), SHORTEST_BRANCH) + GAP <= left && (
        <bdi class="text branch">{branch}</bdi>
      )}
    </>
  );
}

export function AgentIcon({ agent: { state } }: { agent: AgentState }): JSX.Element {
  const { icon } = STYLES[state === 'done' ? 'unseen' : state];
  return <Icon name={icon.replace('~spin', '')} kind="small icon" />;
}
