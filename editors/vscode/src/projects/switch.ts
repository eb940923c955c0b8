// A quick pick of the projects, which follows their states while it is open.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import { Showing } from '../engine/showing';
import type { Project, ProjectListing } from '../generated/protocol';
import { t, withoutIcons } from '../text';
import { dotted } from '../words';
import { ownPath } from '../workspace';
import { goTo, openFolder } from './open';
import { GROUPS, standing } from './words';

interface Item extends vscode.QuickPickItem {
  project?: Project;
}

export function switchProject(engine: Engine): Promise<void> {
  if (engine.presence !== 'ready') throw new Error(t('status-bar-away'));
  const pick = vscode.window.createQuickPick<Item>();
  const showing = Showing.projects(engine, draw);
  pick.placeholder = t('projects-switch');
  pick.busy = pick.matchOnDescription = pick.matchOnDetail = pick.keepScrollPosition = true;

  function draw({ projects }: ProjectListing): void {
    const active = pick.activeItems[0]?.project?.path;
    pick.busy = false;
    pick.items = GROUPS.flatMap((group): Item[] => [
      { label: t(`projects-${group}`), kind: vscode.QuickPickItemKind.Separator },
      ...projects.filter((it) => it.group === group).map(item),
    ]);
    // Enter goes to another project at once, unless the user has moved or typed.
    const isWanted = ({ project }: Item): boolean =>
      !!project && (active ? project.path === active : !pick.value && project.path !== ownPath());
    const wanted = pick.items.find(isWanted);
    if (wanted) pick.activeItems = [wanted];
  }

  showing.set(true);
  pick.show();
  return new Promise((resolve) => {
    pick.onDidAccept(() => {
      const project = pick.selectedItems[0]?.project;
      if (project) resolve(goTo(engine, project));
      pick.hide();
    });
    pick.onDidTriggerItemButton(({ item: { project } }) => {
      if (project) resolve(openFolder(engine, project.path, 'new_window'));
      pick.hide();
    });
    pick.onDidHide(() => {
      resolve();
      showing.dispose();
      pick.dispose();
    });
  });
}

function item(project: Project): Item {
  const isOwn = project.path === ownPath();
  return {
    project,
    label: withoutIcons(project.name),
    description: withoutIcons(dotted(isOwn && t('project-this-window'), project.path)),
    detail: withoutIcons(standing(project)) || undefined,
    iconPath: new vscode.ThemeIcon(project.repository ? 'git-branch' : project.badge.icon),
    buttons: [{ iconPath: new vscode.ThemeIcon('empty-window'), tooltip: t('project-new-window') }],
  };
}
