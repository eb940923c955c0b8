// The Projects view. Its page is in ../panel/projects; this side feeds it and carries out what it asks.

import * as vscode from 'vscode';
import { Showing } from '../engine/showing';
import type { Feature } from '../feature';
import type { ProjectGroup, ProjectListing, ProjectSort } from '../generated/protocol';
import { notePeek } from '../peeking';
import { windowSetting } from '../settings/window';
import { onChangeOfFrame, sideView } from '../side-view';
import { t } from '../text';
import { ownPath } from '../workspace';
import type { ProjectsPicture, ProjectsRequest } from './messages';
import { moveProject } from './move';
import { goTo, openFolder } from './open';

export const VIEW = 'bellboard.projects';
const FOLDED = 'foldedProjects.v1';

export const view: Feature = ({ context, engine }) => {
  const { commands } = vscode;
  const showing = Showing.projects(engine, take);
  const folded = new Set(context.globalState.get<ProjectGroup[]>(FOLDED, []));
  let view: vscode.WebviewView | undefined;
  let listing: ProjectListing | null = null;
  let answeredMove = 0;
  let isMoving = false;
  let sort: ProjectSort | undefined;

  function draw(): void {
    showing.set(view?.visible ?? false);
    noteSort(view?.visible ? listing?.sort : undefined);
    // The page has drawn a move already, and would make it again in a listing that has it.
    if (!view?.visible || isMoving) return;
    const picture: ProjectsPicture = {
      kind: 'picture',
      presence: engine.presence,
      listing,
      now: Date.now(),
      own: ownPath() ?? null,
      folded: [...folded],
      showsPeek: windowSetting('showPeek') !== false,
      answeredMove,
    };
    void view.webview.postMessage(picture);
  }

  /** The menu greys the one in effect, which is known only while the view is shown. */
  function noteSort(next: ProjectSort | undefined): void {
    if (next === sort) return;
    sort = next;
    void commands.executeCommand('setContext', 'bellboard.projectSort', sort);
    if (view && sort) view.description = t(`sort-${sort}`);
  }

  function take(next: ProjectListing): void {
    listing = next;
    draw();
  }

  async function receive(request: ProjectsRequest): Promise<unknown> {
    switch (request.kind) {
      case 'picture':
        draw();
        return;
      case 'peek':
        return view && notePeek(view.webview, request.isOpen);
      case 'go': {
        const project = listing?.projects.find(({ path }) => path === request.path);
        return project && goTo(engine, project);
      }
      case 'openInNewWindow':
        return openFolder(engine, request.path, 'new_window');
      case 'fold':
        if (request.isFolded) folded.add(request.group);
        else folded.delete(request.group);
        draw();
        return context.globalState.update(FOLDED, [...folded]);
      case 'move':
        isMoving = true;
        return moveProject({ context, engine }, request.path, request.onto).finally(() => {
          isMoving = false;
          answeredMove = request.id;
          draw();
        });
      case 'openFolder':
        return commands.executeCommand('vscode.openFolder');
      case 'importHistory':
        return commands.executeCommand('bellboard.importHistory');
    }
  }

  function changed(next: vscode.WebviewView | undefined): void {
    view = next;
    // Old states are never shown: the engine sends a listing as soon as it is told of the view.
    if (view?.visible) showing.set(true);
    else draw();
  }

  return [
    showing,
    sideView(VIEW, context.extensionUri, 'projects', { receive, changed }),
    onChangeOfFrame(engine, draw),
  ];
};
