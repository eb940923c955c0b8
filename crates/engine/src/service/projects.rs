//! The engine's part in projects: it joins them to the windows, and answers what those ask.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use bellboard_core::catalog::label;
use bellboard_core::projects::Listing;
use bellboard_core::projects::order::Move;
use bellboard_core::text::one_line;
use bellboard_core::{Alert, RenderContext, Session, tr};
use bellboard_os::desktop::spaces::{Failure, Mover};
use bellboard_os::process::ProcessId;
use bellboard_protocol::projects::Request;
use bellboard_protocol::{Call, WindowCommand};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::engine::Engine;
use super::{Answer, ClientId, server};
use crate::alerts::has_desktop;
use crate::projects::{Demand, theme};

/// For how long a request for the list waits for the folders.
const PATIENCE: Duration = Duration::from_secs(3);

impl Engine {
    pub(super) fn answer_about_projects(
        &mut self,
        client: ClientId,
        request: Request,
    ) -> Result<Answer> {
        match request {
            Request::Hold { opening } => {
                self.projects.hold(client, opening);
                self.todo.update = true;
                Answer::now(!self.projects.register().has_imported())
            }
            Request::Show { view, is_shown } => {
                self.clients.show(client, view, is_shown);
                self.todo.projects = true;
                Answer::now(())
            }
            Request::List => self.list_projects(client),
            Request::Glance => {
                self.todo.projects = true;
                self.round();
                Answer::now((
                    self.listing(),
                    self.projects.is_settled() && self.desktops.is_settled(),
                ))
            }
            Request::Tag { request } => {
                let path = self.projects.of_window(client).map(Path::to_owned);
                let (register, palette) =
                    (self.projects.register().clone(), self.projects.palette.clone());
                Answer::later(move || {
                    let in_file = theme::bar(request.bar.theme_file.as_deref());
                    Ok(path.and_then(|path| register.tag(&path, &palette, &request, &in_file)))
                })
            }
            Request::Choices { path } => {
                let choices = self.projects.register().choices(&path, &self.projects.palette);
                Answer::now(choices.context(tr!("project-unknown"))?)
            }
            Request::Seed => Answer::now(self.projects.register().seed()),
            Request::Change { change } => {
                self.todo.update = true;
                Answer::now(self.projects.change(change)?)
            }
            Request::GoTo { path } => Answer::now(self.go_to_project(client, &path)?),
            Request::Duplicate { path } => {
                let window = self.projects.windows_of(&path).max_by_key(|it| *it == client);
                Answer::now(
                    window.map(|it| self.clients.send(it, WindowCommand::Duplicate)).is_some(),
                )
            }
            Request::Move { path, onto, is_explained } => {
                let has_begun = self.move_project(client, &path, &onto, is_explained);
                self.todo.projects = true;
                // The asker has drawn the move already, and needs the listing that follows it.
                self.round();
                Answer::now(has_begun?)
            }
        }
    }

    fn list_projects(&mut self, asker: ClientId) -> Result<Answer> {
        let (deadline, events) = (Instant::now() + PATIENCE, self.events.clone());
        self.listed_until = Some(deadline);
        self.projects.demand();
        self.desktops.demand();
        self.catch_up();
        Answer::later(move || {
            loop {
                let glance = server::ask(asker, Call::Projects(Request::Glance), &events)?;
                let mut glance = glance.map_err(|refusal| anyhow!(refusal))?;
                if glance[1] == true || Instant::now() > deadline {
                    return Ok(glance[0].take());
                }
                thread::sleep(Duration::from_millis(25));
            }
        })
    }

    fn host_of(&self, window: ClientId) -> Option<ProcessId> {
        self.clients.window(window)?.host
    }

    fn listing(&self) -> Listing {
        let render = RenderContext {
            settings: &self.config.settings,
            zone: &TimeZone::system(),
            now: Timestamp::now(),
        };
        let desktop = |window| self.desktops.place(self.host_of(window)?);
        self.projects.listing(&self.clients.snapshot().sessions, desktop, render)
    }

    /// Gives the rows their projects, and notes what has finished in those.
    pub(super) fn join_projects(&mut self, rows: &mut [Session], alerts: &[Alert], now: Timestamp) {
        let window = |session: &Session| {
            let holder = self.clients.windows().find(|it| Some(it.pid) == session.window_pid);
            holder.map(|window| window.client)
        };
        self.projects.annotate(rows, window, &self.config.settings);
        let focused = self.clients.focused_window().map(|window| window.client);
        self.projects.note_finishes(rows, alerts, focused, now);
        self.todo.projects = true;
    }

    /// Looks at what is due, and tells the windows what has changed.
    pub(super) fn tend_projects(&mut self) {
        let shown = self.clients.demand();
        let is_listed = self.listed_until.is_some_and(|until| Instant::now() < until);
        let demand = Demand { projects: shown.projects || is_listed, ..shown };
        let (sessions, settings) = (&self.clients.snapshot().sessions, &self.config.settings);
        self.projects.follow_settings(settings);
        self.projects.save_finishes();
        self.todo.update |=
            self.projects.probe(sessions, demand, settings, self.clients.variable("PATH"));

        let focused = self.clients.focused_window();
        let local = focused.filter(|window| has_desktop(&window.reach, self.clients.desktop()));
        self.desktops.set_focused(local.and_then(|window| window.host));
        if let Some((asker, failure)) =
            self.desktops.follow(self.clients.desktop(), demand.projects)
        {
            let message = match failure {
                Failure::Other(cause) => tr!("move-failed", cause = one_line(&cause, 200)),
                known => label("move", known),
            };
            self.clients.send(asker, WindowCommand::Warn { message });
        }
        if std::mem::take(&mut self.projects.have_badges_changed) {
            self.clients
                .windows()
                .for_each(|it| self.clients.send(it.client, WindowCommand::RedrawBadges));
        }
        if shown.projects {
            self.clients.publish_projects(self.listing());
        }
    }

    fn go_to_project(&mut self, asker: ClientId, path: &Path) -> Result<Option<String>> {
        let windows = self.projects.windows_of(path).filter_map(|it| self.clients.window(it));
        let window = windows.max_by_key(|it| it.client == asker).context(tr!("project-closed"))?;
        if window.client == asker {
            return Ok(None);
        }
        self.clients.send(window.client, WindowCommand::Raise);
        // Two tabs of a browser are one window to the system.
        let place = |host: Option<ProcessId>| self.desktops.window(host?);
        let is_apart = place(window.host) != place(self.host_of(asker));
        let is_raised = is_apart && window.host.is_some_and(|host| self.desktops.raise(host));
        self.todo.projects = true;
        let name = self.projects.register().get(path).map(|record| record.name.as_str());
        Ok(name.filter(|_| !is_raised).map(|name| tr!("project-other-tab", name = name)))
    }

    fn move_project(
        &mut self,
        asker: ClientId,
        path: &Path,
        onto: &Path,
        is_explained: bool,
    ) -> Result<bool> {
        ensure!(!self.desktops.is_moving(), tr!("move-busy"));
        let mover = self
            .desktops
            .mover
            .filter(|it| *it != Mover::MissionControl || self.config.settings.move_spaces);
        let listing = self.listing();
        match listing.plan_move(path, onto, mover.is_some()).map_err(|refusal| anyhow!(refusal))? {
            Move::Desktop { .. } if mover == Some(Mover::MissionControl) && !is_explained => {
                return Ok(false);
            }
            Move::Desktop { from, to } => {
                let host = |path, desktop| {
                    let mut hosts =
                        self.projects.windows_of(path).filter_map(|it| self.host_of(it));
                    hosts.find(|host| self.desktops.place(*host) == Some((desktop, false)))
                };
                let hosts = host(path, from).zip(host(onto, to));
                let begun =
                    hosts.and_then(|(host, onto)| self.desktops.start_move(asker, host, onto));
                begun.context(tr!("project-closed"))?;
            }
            Move::Rows { order, sort } => {
                self.projects.edit(|register, _, _| register.set_order(order)).1?;
                if sort != self.config.settings.project_sort {
                    self.config.set("project_sort", &serde_json::to_value(sort)?)?;
                    self.todo.read_everything = true;
                }
            }
        }
        Ok(true)
    }
}
