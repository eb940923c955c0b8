//! What a client can ask about projects, or do to one.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, ensure};
use bellboard_core::projects::order::Move;
use bellboard_core::projects::{Change, Choices, Listing, OpenedWorkspace, tag};
use bellboard_core::tr;
use bellboard_os::desktop::spaces::Mover;
use bellboard_os::process::ProcessId;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::projects::ProjectMove;

use super::{Projects, theme};
use crate::context::Context;
use crate::reply::Reply;
use crate::rpc::ClientId;

/// For how long a request for the list waits for the folders.
const LIST_TIMEOUT: Duration = Duration::from_secs(3);

impl Projects {
    /// Returns whether the editor's recent list is still to be imported.
    pub fn set_open(
        &mut self,
        cx: &mut Context,
        window: ClientId,
        opening: Option<OpenedWorkspace>,
    ) -> bool {
        // A failure to store is kept for `doctor`.
        match opening {
            Some(opening) if opening.path.is_absolute() => {
                self.windows.insert(window, opening.clone());
                let _ =
                    self.edit(cx, |registry, palette, open| registry.open(&opening, palette, open));
            }
            _ => match self.windows.remove(&window) {
                Some(left) if left.folders.len() > 1 && !self.is_open(&left.path) => {
                    let _ = self.edit(cx, |registry, _, _| registry.close(&left.path));
                }
                Some(_) => {
                    self.index();
                    cx.sessions.invalidate();
                }
                None => {}
            },
        }
        !self.registry.has_imported()
    }

    pub fn show_sessions_git(&mut self, window: ClientId, is_shown: bool) -> Result<()> {
        if is_shown {
            self.showing_git.insert(window);
        } else {
            self.showing_git.remove(&window);
        }
        Ok(())
    }

    pub fn list_afresh(&mut self, cx: &Context) -> Reply<Listing> {
        self.folders.demand(cx.now);
        self.desktops.demand();
        let (responder, reply) = Reply::deferred();
        self.awaiting_list.push((responder, cx.now.instant + LIST_TIMEOUT));
        reply
    }

    pub fn tag(
        &self,
        cx: &Context,
        window: ClientId,
        request: tag::Request,
    ) -> Reply<Option<tag::Tag>> {
        let Some(path) = self.of_window(window).map(Path::to_owned) else {
            return Reply::ready(None);
        };
        let registry = self.registry().clone();
        let palette = self.palette.clone();
        Reply::task(cx, "theme", move || {
            let in_file = theme::bar(request.bar.theme_file.as_deref());
            Ok(registry.tag(&path, &palette, &request, &in_file))
        })
    }

    pub fn badge_choices(&self, path: &Path) -> Result<Choices> {
        self.registry.choices(path, &self.palette).context(tr!("project-unknown"))
    }

    pub fn change(&mut self, cx: &mut Context, change: Change) -> Result<usize> {
        let (changed, saved) =
            self.edit(cx, |registry, palette, open| registry.change(change, palette, open));
        let count = changed.map_err(|refusal| anyhow!(refusal))?;
        saved?;
        Ok(count)
    }

    /// Returns what to tell a user whose window cannot be raised.
    pub fn go_to(&mut self, cx: &Context, asker: ClientId, path: &Path) -> Result<Option<String>> {
        let windows = self.windows_of(path).filter_map(|window| cx.clients.window(window));
        let window = windows.max_by_key(|it| it.client == asker).context(tr!("project-closed"))?;
        if window.client == asker {
            return Ok(None);
        }
        cx.clients.send(window.client, WindowCommand::Raise);
        // Two tabs of a browser are one window to the system.
        let system_window = |client| self.desktops.window(extension_host(cx, client)?);
        if let Some(target) = system_window(window.client)
            && Some(target) != system_window(asker)
        {
            self.desktops.raise(target);
            return Ok(None);
        }
        Ok(self.registry.get(path).map(|record| tr!("project-other-tab", name = &record.name)))
    }

    /// Returns whether the project has a window.
    pub fn duplicate_window(&self, cx: &Context, asker: ClientId, path: &Path) -> bool {
        let Some(window) = self.windows_of(path).max_by_key(|window| *window == asker) else {
            return false;
        };
        cx.clients.send(window, WindowCommand::Duplicate);
        true
    }

    /// Returns false if the user is first to be offered to move desktops.
    pub fn move_project(
        &mut self,
        cx: &mut Context,
        asker: ClientId,
        request: &ProjectMove,
    ) -> Result<bool> {
        let ProjectMove { path, onto, was_offered } = request;
        ensure!(!self.desktops.is_moving(), tr!("move-busy"));
        let is_turned_off =
            self.desktops.mover == Some(Mover::MissionControl) && !cx.settings.move_spaces;
        let can_move = self.desktops.mover.is_some() && !(is_turned_off && *was_offered);
        let planned = self.listing(cx).plan_move(path, onto, can_move);
        match planned.map_err(|refusal| anyhow!(refusal))? {
            Move::Desktop { .. } if is_turned_off => {
                return Ok(false);
            }
            Move::Desktop { from, to } => {
                let moved = self.window_on(cx, path, from).context(tr!("project-closed"))?;
                let target = self.window_on(cx, onto, to).context(tr!("project-closed"))?;
                self.desktops.start_move(asker, moved, target).context(tr!("project-closed"))?;
            }
            Move::Rows { order, sort } => {
                let ((), saved) = self.edit(cx, |registry, _, _| registry.set_order(order));
                saved?;
                if sort != cx.settings.project_sort {
                    cx.config.set("project_sort", &serde_json::to_value(sort)?)?;
                    cx.sessions.request_full_read();
                }
            }
        }
        Ok(true)
    }

    /// The extension host of the window of the project, or of a worktree of it, that is on this desktop.
    fn window_on(&self, cx: &Context, path: &Path, desktop: u32) -> Option<ProcessId> {
        let worktrees =
            self.registry.all().filter(|(_, it)| it.repository.as_deref() == Some(path));
        let windows =
            self.windows_of(path).chain(worktrees.flat_map(|(it, _)| self.windows_of(it)));
        let mut hosts = windows.filter_map(|window| extension_host(cx, window));
        hosts.find(|host| self.desktops.place(*host).is_some_and(|place| place.desktop == desktop))
    }
}

fn extension_host(cx: &Context, window: ClientId) -> Option<ProcessId> {
    cx.clients.window(window)?.extension_host
}
