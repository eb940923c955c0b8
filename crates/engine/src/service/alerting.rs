//! The engine's part in alerts: it tells the announcer where the user is, and delivers what that decides.

use anyhow::{Result, anyhow, bail, ensure};
use bellboard_core::alerts::sound::Cue;
use bellboard_core::alerts::{Announcement, Audience, Item, Route, Subject};
use bellboard_core::catalog::moment;
use bellboard_core::projects::Badge;
use bellboard_core::{Action, Alert, AlertKind, RenderContext, Session, SessionKey, tr};
use bellboard_protocol::{Call, Reach, Request, WindowCommand};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::engine::Engine;
use super::{Answer, ClientId, Event};
use crate::Observer;
use crate::alerts::diagnosis::Examination;
use crate::alerts::sounds::{self, Stage};
use crate::alerts::{SNOOZE, has_desktop};

const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(7 * 24);

impl Engine {
    /// Of the window that the user is in, or was in last.
    fn reach(&self) -> Reach {
        self.clients.foremost_window().map(|window| window.reach.clone()).unwrap_or_default()
    }

    /// Returns what is to be delivered once the snapshot is out, and adds the alerts that only time raises.
    pub(super) fn review_alerts(
        &mut self,
        rows: &[Session],
        raised: &mut Vec<Alert>,
        now: Timestamp,
    ) -> Vec<Announcement> {
        let is_ours = |it: &Subject| !self.followers.tell_of(&it.session.id);
        let mut subjects = subjects(rows, &self.observer);
        subjects.retain(is_ours);
        let remote_sessions = self.hosts.remote_sessions().filter(|remote| remote.is_yours);
        subjects.extend(
            remote_sessions.map(|it| Subject { session: &it.session, ending: it.ending.as_ref() }),
        );
        let focused = self.clients.focused_window();
        let audience = Audience {
            focused_window: focused.map(|window| window.pid),
            is_active: focused.is_some_and(|window| !window.reach.is_idle),
            has_desktop: has_desktop(&self.reach(), self.clients.desktop()),
        };
        let render =
            RenderContext { settings: &self.config.settings, zone: &TimeZone::system(), now };
        let announcements = self.announcer.value.review(&subjects, raised, audience, render);
        let items = announcements.iter().flat_map(|it| &it.message.sessions);
        let timed =
            items.filter(|item| matches!(item.kind, AlertKind::Reminder | AlertKind::Parked));
        raised.extend(timed.map(|it| Alert {
            session: it.id.clone(),
            kind: it.kind,
            worked_seconds: None,
        }));
        announcements
    }

    pub(super) fn deliver(&mut self, announcements: Vec<Announcement>) {
        // Stored first, so that a kill at any moment repeats nothing. A failure is kept for `doctor`.
        let _ = self.announcer.save();
        let standing = self.announcer.value.standing();
        self.clients.keep_toasts(standing);
        self.outlets.keep(standing);
        for announcement in announcements {
            let (Announcement { toast, route, message, .. }, reach) = (&announcement, self.reach());
            tracing::debug!(
                "announced {:?} of {} by {route:?}",
                message.kind,
                message.sessions.len()
            );
            self.outlets.command.run(message, self.clients.desktop(), &self.config.settings);
            if let Some((cue, item)) = &announcement.cue {
                self.sound(toast.id, *cue, item, &reach);
            }
            let rang = reach.is_remote && announcement.cue.is_some();
            match route {
                Route::Toast => self.toast(toast.id, rang),
                Route::Notification => {
                    let (events, id) = (self.events.clone(), toast.id);
                    let on_failure = move || drop(events.send(Event::NotNotified(id)));
                    let desktop = self.clients.desktop().clone();
                    let (link, badge) = (reach.link.as_deref(), self.badge_of(&message.sessions));
                    self.outlets.notify(&announcement, desktop, link, badge, on_failure);
                }
                Route::CommandOnly => {}
            }
        }
    }

    /// That of their project, if they all have the same.
    fn badge_of(&self, items: &[Item]) -> Option<Badge> {
        let mut paths = items.iter().map(|item| {
            self.row(&SessionKey { id: item.id.clone(), pid: item.pid })?.project_path.as_ref()
        });
        let first = paths.next()??;
        self.projects.badge(first).filter(|_| paths.all(|path| path == Some(first)))
    }

    /// Shows an announcement in the foremost window, if it still holds.
    pub(super) fn toast(&self, id: u64, rang: bool) {
        let toast = self.announcer.value.standing().iter().find(|toast| toast.id == id).cloned();
        if let Some((toast, window)) = toast.zip(self.clients.foremost_window()) {
            self.clients.send(window.client, WindowCommand::Toast { toast, rang });
        }
    }

    fn stage(&self) -> Stage<'_> {
        Stage {
            settings: &self.config.settings,
            paths: &self.paths,
            desktop: self.clients.desktop(),
        }
    }

    fn sound(&mut self, id: u64, cue: Cue, item: &Item, reach: &Reach) {
        if !reach.is_remote {
            let project = item.project.as_ref().unwrap_or(&item.discreet_name);
            let sound = self.stage().sound(cue, project, item.kind == AlertKind::Failed);
            return self.outlets.sound(id, sound);
        }
        let row = self.row(&SessionKey { id: item.id.clone(), pid: item.pid });
        let own = row.filter(|it| it.window_pid.is_some()).and_then(|it| it.terminal_pid);
        let has_rung =
            own.is_some() && self.config.settings.ring_bell && self.config.settings.mark_tabs;
        let any = || self.tabs.any_of(self.clients.foremost_window()?.client);
        own.or_else(any)
            .filter(|_| !has_rung)
            .into_iter()
            .for_each(|it| self.tabs.ring_terminal(it));
    }

    pub(super) fn row(&self, key: &SessionKey) -> Option<&Session> {
        self.clients.snapshot().sessions.iter().find(|session| session.key() == *key)
    }

    pub(super) fn preview(&mut self, client: ClientId, cues: &[Cue]) -> Result<()> {
        let reach = self.clients.window(client).map(|it| it.reach.clone()).unwrap_or_default();
        if reach.is_remote {
            let Some(terminal) = self.tabs.any_of(client) else { bail!(tr!("sound-no-terminal")) };
            self.tabs.ring_terminal(terminal);
            return Ok(());
        }
        let (sender, troubles) = std::sync::mpsc::channel();
        for sound in Vec::from_iter(cues.iter().map(|cue| self.stage().sample(*cue))) {
            let sender = sender.clone();
            self.outlets.preview(sound, move |trouble| drop(sender.send(trouble)));
        }
        let events = self.events.clone();
        // The sounds of a sequence tend to fail alike, so only the first trouble is told.
        let tell = move || {
            if let Ok(message) = troubles.recv() {
                let _ = events.send(Event::WindowCommand(client, WindowCommand::Warn { message }));
            }
        };
        std::thread::Builder::new().spawn(tell)?;
        Ok(())
    }

    pub(super) fn check_sound(&self, path: std::path::PathBuf) -> Result<Answer> {
        Answer::later(move || sounds::check(&path).map(drop).map_err(|refusal| anyhow!(refusal)))
    }

    /// The user has clicked a notification, or one of its buttons.
    pub(super) fn take_click(&mut self, id: u64, key: &str) {
        if key == SNOOZE {
            return self.snooze(id);
        }
        let toast = self.announcer.value.standing().iter().find(|toast| toast.id == id);
        let Some(session) = toast.map(|toast| toast.session.clone()) else { return };
        let holder = self.row(&session).and_then(|row| row.window_pid);
        let window = self.clients.windows().find(|window| Some(window.pid) == holder);
        match window.or(self.clients.foremost_window()) {
            Some(window) => self.clients.send(window.client, WindowCommand::GoTo { session }),
            None => {
                let request =
                    Request { in_passing: Some(true), ..Request::new(session, Action::Open) };
                let afar = self.forward(&Call::Act(request.clone()));
                let answer = afar.unwrap_or_else(|| self.act(None, request));
                self.finish_unasked(answer);
            }
        }
    }

    pub(super) fn snooze(&mut self, id: u64) {
        self.announcer.value.snooze(id, Timestamp::now());
        self.todo.update = true;
    }

    /// Returns a sentence that says how things stand.
    pub(super) fn pause(&mut self, seconds: f64, now: Timestamp) -> Result<String> {
        let length = SignedDuration::try_from_secs_f64(seconds).unwrap_or(SignedDuration::MAX);
        ensure!(length <= LONGEST_PAUSE, tr!("pause-too-long"));
        let until = length.is_positive().then(|| now + length);
        self.announcer.value.pause(until);
        self.todo.update = true;
        self.round();
        self.announcer.save()?;
        let time = until.map(|until| moment(until, now, &TimeZone::system()));
        Ok(time.map_or_else(|| tr!("pause-ended"), |time| tr!("pause-begun", time = time)))
    }

    pub(super) fn examine_alerts(&self, client: ClientId) -> Examination {
        Examination {
            settings: self.config.settings.clone(),
            paths: self.paths.clone(),
            desktop: self.clients.desktop_for(client),
            reach: self.reach(),
            failures: self.outlets.failures(),
        }
    }
}

/// The rows are in the order of the observations.
pub(super) fn subjects<'a>(rows: &'a [Session], observer: &'a Observer) -> Vec<Subject<'a>> {
    let mut observations = observer.sessions().into_iter().map(|(_, observation)| observation);
    let subjects = rows.iter().map(|session| {
        let own = observations.find(|it| it.id == session.id && it.pid == session.pid);
        Subject { session, ending: own.and_then(|it| it.ending.as_ref()) }
    });
    subjects.collect()
}
