//! Alerts: tells the announcer where the user is, and delivers what that decides.

mod command;
mod diagnosis;
mod failure;
mod picture;
pub mod self_test;
mod sinks;
pub mod sounds;
mod toasts;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};
use bellboard_core::alerts::sound::SoundKind;
use bellboard_core::alerts::{
    AlertSubject, Announcement, Announcer, Item, Route, Toast, UserLocation,
};
use bellboard_core::catalog::moment;
use bellboard_core::hosts::RemoteSession;
use bellboard_core::projects::Badge;
use bellboard_core::{Agent, Alert, AlertKind, Place, SessionKey, State, tr};
use bellboard_os::Paths;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::diagnosis::DoctorLine;
use bellboard_protocol::window::AlertChannels;
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::{SignedDuration, Timestamp};

use super::attention::Attention;
use super::followers::Followers;
use super::hosts::{HostNews, Hosts};
use super::projects::Projects;
use crate::autosave::Autosaved;
use crate::clock::{Now, earliest};
use crate::context::{Change, Context, Role};
use crate::feature::{Feature, ShutdownReason};
use crate::reply::Reply;
use crate::rpc::{ClientId, Window, has_desktop};
use crate::sessions::LiveSession;
use crate::tasks::Tasks;
use diagnosis::AlertCheck;
use sinks::{AlertSinks, SNOOZE, SinkEvent};
use sounds::SoundContext;
use toasts::Toasts;

/// It changes often, and tells only of what a restart of the machine ends.
const FORMAT: Format<Announcer> = Format::new("alerts.json", Durability::SurvivesCrash);
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(7 * 24);

pub(crate) struct Alerts {
    announcer: Autosaved<Announcer>,
    sinks: AlertSinks,
    toasts: Toasts,
    started_at: Timestamp,
    /// How many finishes of agents that have exited there were in the last round.
    ended_finishes: usize,
    /// The waits that their hosts have told of themselves, by the session's id and their start.
    told_by_hosts: BTreeSet<(String, Timestamp)>,
    /// The sessions of the notifications that were clicked, and that no window is to open.
    clicked: Vec<SessionKey>,
    /// Wakes the self-test that waits for a click.
    test_click: Option<Sender<()>>,
    /// A simulation keeps here what it would have delivered.
    delivered: Vec<Announcement>,
}

/// What other machines add to a round.
pub(crate) struct Remote<'a> {
    pub hosts: &'a Hosts,
    pub news: &'a HostNews,
    pub followers: &'a Followers,
    /// Those that a follower was to announce, and may never have got.
    pub orphaned: Vec<Alert>,
}

impl Alerts {
    pub fn open(paths: &Paths, access: Access, tasks: &Tasks, now: Now) -> Alerts {
        Alerts {
            announcer: Autosaved::new(Persisted::open(&paths.run, &FORMAT, access)),
            sinks: AlertSinks::new(paths, tasks),
            toasts: Toasts::default(),
            started_at: now.time,
            ended_finishes: 0,
            told_by_hosts: BTreeSet::new(),
            clicked: Vec::new(),
            test_click: None,
            delivered: Vec::new(),
        }
    }

    pub fn paused_until(&self, now: Now) -> Option<Timestamp> {
        self.announcer.paused_until(now.time)
    }

    /// Those of the announcements that still hold.
    pub fn current_toast(&self, cx: &Context) -> Option<Toast> {
        self.toasts.current(cx, &self.announcer)
    }

    /// Returns the alerts for the clients: of this machine, of the hosts, and those that only time raises.
    pub fn update(
        &mut self,
        cx: &Context,
        change: &Change,
        remote: Remote,
        projects: &Projects,
        attention: &Attention,
    ) -> Vec<Alert> {
        self.announcer.get_mut_without_saving().tick(cx.now.time);
        let has_sink_events = self.take_sink_events(cx);
        self.ring_bells(cx, &change.rows.alerts);
        let mut raised = [&change.rows.alerts[..], &remote.news.alerts].concat();
        let ended = cx.sessions.finishes_without_agent().count();
        let has_other_ended = std::mem::replace(&mut self.ended_finishes, ended) != ended;
        let needs_review = change.is_general()
            || has_sink_events
            || has_other_ended
            || self.needs_fresh_files(cx.now)
            || remote.news.has_changed
            || !remote.orphaned.is_empty()
            || change.rows.has_new_state && !self.note_changed(cx, change, &remote);
        if needs_review {
            let announcement =
                self.review(cx, &[&remote.orphaned[..], &raised].concat(), &remote, attention);
            raised.extend(announcement.iter().flat_map(reminders));
            self.deliver(cx, announcement, projects);
            self.toasts.send_waiting(cx, &self.announcer);
        }
        self.announcer.update(cx.tasks, cx.now);
        raised
    }

    pub fn take_clicked(&mut self) -> Vec<SessionKey> {
        std::mem::take(&mut self.clicked)
    }

    pub fn take_delivered(&mut self) -> Vec<Announcement> {
        std::mem::take(&mut self.delivered)
    }

    /// Returns a sentence that says how things stand.
    pub fn pause(&mut self, cx: &Context, seconds: f64) -> Result<String> {
        let length = SignedDuration::try_from_secs_f64(seconds).unwrap_or(SignedDuration::MAX);
        ensure!(length <= LONGEST_PAUSE, tr!("pause-too-long"));
        let until = if length.is_positive() { Some(cx.now.time + length) } else { None };
        self.announcer.edit_or_fail(cx.now, |announcer| announcer.pause(until))?;
        Ok(match until {
            Some(until) => tr!("pause-begun", time = moment(until, cx.now.time, cx.zone)),
            None => tr!("pause-ended"),
        })
    }

    pub fn snooze(&mut self, cx: &Context, toast: u64) -> Result<()> {
        for id in self.toasts.ids_until(toast) {
            self.announcer.get_mut().snooze(id, cx.now.time);
        }
        Ok(())
    }

    pub fn dismiss(&mut self, toast: u64) -> Result<()> {
        for id in self.toasts.ids_until(toast) {
            self.announcer.get_mut().dismiss(id);
        }
        Ok(())
    }

    pub fn preview(&mut self, cx: &Context, client: ClientId, cues: &[SoundKind]) -> Result<()> {
        if cx.clients.window(client).is_some_and(|window| window.reach.is_remote) {
            let Some(terminal) = cx.sessions.terminals.of_window(client).next() else {
                bail!(tr!("sound-no-terminal"));
            };
            terminal.ring_bell(cx.tasks);
        } else {
            self.sinks.preview(client, cues.iter().map(|cue| sound_context(cx).sample(*cue)));
        }
        Ok(())
    }

    pub fn diagnose(&self, cx: &Context, client: ClientId) -> Reply<Vec<DoctorLine>> {
        let desktop = cx.clients.desktop_for(client);
        let may_notify = cx.settings.system_notifications && has_desktop(&reach(cx), &desktop);
        let check = AlertCheck {
            notifications: if may_notify {
                Some(self.sinks.check_notifications(desktop.clone()))
            } else {
                None
            },
            settings: cx.settings.clone(),
            paths: cx.paths.clone(),
            desktop,
            reach: reach(cx),
            failures: self.sinks.failures(),
        };
        Reply::task(cx, "check alerts", || check.run())
    }

    /// Returns false if all the sessions have to be reviewed.
    fn note_changed(&mut self, cx: &Context, change: &Change, remote: &Remote) -> bool {
        let changed = Vec::from_iter(
            cx.sessions.table.select(&change.rows.rebuilt).map(|it| subject(it, self.started_at)),
        );
        remote.followers.is_empty()
            && self.announcer.get_mut().note_changed(&changed, &change.rows.alerts, cx.render())
    }

    fn review(
        &mut self,
        cx: &Context,
        raised: &[Alert],
        remote: &Remote,
        attention: &Attention,
    ) -> Option<Announcement> {
        let own = cx.sessions.table.all().filter(|it| !remote.followers.announce(&it.row.id));
        let own = own.map(|session| subject(session, self.started_at));
        let wait_of = |it: &RemoteSession| (it.session.id.clone(), it.session.since);
        let waiting =
            remote.hosts.rows().map(|(_, it)| it).filter(|it| it.session.state == State::NeedsYou);
        let told = waiting.filter(|it| !it.is_yours || self.told_by_hosts.contains(&wait_of(it)));
        self.told_by_hosts = told.map(wait_of).collect();
        let theirs = remote.hosts.rows().map(|(_, it)| it).filter(|it| it.is_yours);
        let theirs = theirs.map(|it| AlertSubject {
            session: &it.session,
            ending: it.ending.as_ref(),
            was_out_of_sight: !self.told_by_hosts.contains(&wait_of(it)),
        });
        let ended = cx.sessions.finishes_without_agent().map(|(session, observation)| {
            AlertSubject { session, ending: observation.ending.as_ref(), was_out_of_sight: false }
        });
        let subjects = Vec::from_iter(own.chain(ended).chain(theirs));
        let focused = cx.clients.focused_window();
        let user_location = UserLocation {
            has_focused_window: focused.is_some(),
            is_in_editor: focused.is_some_and(|window| !window.reach.is_idle),
            attended: &attention.attended(cx),
            has_desktop: has_desktop(&reach(cx), cx.clients.desktop()),
        };
        self.announcer.get_mut().review(&subjects, raised, user_location, cx.render())
    }

    fn deliver(&mut self, cx: &Context, announcement: Option<Announcement>, projects: &Projects) {
        if announcement.is_some() {
            // Stored first, so that a kill at any moment repeats nothing. A failure is kept for `doctor`.
            let _ = self.announcer.save_now(cx.now);
        }
        if self.toasts.withdraw_outdated(cx, &self.announcer) {
            self.sinks.keep(self.announcer.open_toasts(), cx.clients.desktop());
        }
        let Some(announcement) = announcement else { return };
        if cx.role == Role::Simulation {
            self.delivered.push(announcement);
            return;
        }
        let Announcement { toast, route, message, cue, .. } = &announcement;
        tracing::debug!("announced {:?} of {} by {route:?}", message.kind, message.sessions.len());
        self.sinks.run_command(cx, message);
        let reach = reach(cx);
        match cue {
            Some((_, item)) if reach.is_remote => ring_for(cx, item),
            Some((cue, item)) => {
                let project = item.project.as_ref().unwrap_or(&item.discreet_name);
                let has_failed = item.kind == AlertKind::Failed;
                self.sinks.play(toast.id, sound_context(cx).sound(*cue, project, has_failed));
            }
            None => {}
        }
        match route {
            Route::Toast => self.toasts.show(toast.id, reach.is_remote && cue.is_some()),
            Route::Notification => {
                let badge = common_badge(cx, &message.sessions, projects);
                let desktop = cx.clients.desktop().clone();
                let window = window_for(cx, &toast.session).map(|window| &window.reach);
                let link = window.and_then(|it| it.link_to(&format!("open/{}", toast.session.id)));
                self.sinks.notify(&announcement, desktop, link, badge);
                self.toasts.note_notification(toast.id);
            }
        }
    }

    fn toast(&self, id: u64) -> Option<&Toast> {
        self.announcer.open_toasts().iter().find(|toast| toast.id == id)
    }

    /// Each new wait or finish rings its own terminal at once, if the user has asked for that.
    fn ring_bells(&self, cx: &Context, raised: &[Alert]) {
        let is_wanted = cx.settings.alerts && rings_own_terminal(cx);
        if raised.is_empty() || !is_wanted || self.paused_until(cx.now).is_some() {
            return;
        }
        for terminal in cx.sessions.terminals.all() {
            let mut shown = terminal.shown.iter().map(|it| cx.sessions.table.get(it.index));
            if shown.any(|it| raised.iter().any(|alert| alert.session == it.row.id)) {
                terminal.ring_bell(cx.tasks);
            }
        }
    }

    /// Returns whether there were any.
    fn take_sink_events(&mut self, cx: &Context) -> bool {
        let events = self.sinks.take_events();
        let has_any = !events.is_empty();
        for event in events {
            match event {
                SinkEvent::Clicked { id: self_test::ID, .. } => drop(self.note_test_click()),
                SinkEvent::Clicked { id, action } if action == SNOOZE => {
                    self.announcer.get_mut().snooze(id, cx.now.time);
                }
                SinkEvent::Clicked { id, .. } => self.go_to_session(cx, id),
                SinkEvent::NotConfirmed { id } => self.toasts.show(id, false),
                SinkEvent::PreviewFailed { client, message } => {
                    cx.clients.send(client, WindowCommand::Warn { message });
                }
            }
        }
        has_any
    }

    fn go_to_session(&mut self, cx: &Context, toast: u64) {
        let Some(session) = self.toast(toast).map(|toast| toast.session.clone()) else { return };
        // An editor that came forward for such a session would only hide its terminal.
        let is_outside = cx.sessions.table.find(&session).is_some_and(|it| {
            it.placement.place == Place::Terminal && it.placement.terminal.is_none()
        });
        match window_for(cx, &session) {
            Some(window) if !is_outside => {
                cx.clients.send(window.client, WindowCommand::GoTo { session });
            }
            _ => self.clicked.push(session),
        }
    }
}

impl Feature for Alerts {
    fn next_deadline(&self, now: Now) -> Option<Instant> {
        let review = self.announcer.due().and_then(|due| now.instant_of(due));
        earliest([review, self.announcer.next_deadline(now)])
    }

    /// An alert is to go out only for what the files still say.
    fn needs_fresh_files(&self, now: Now) -> bool {
        now.has_reached(self.announcer.due())
    }

    /// The user's own command is to be told of alerts with no editor open too.
    fn keeps_engine_running(&self, cx: &Context) -> bool {
        cx.settings.runs_alert_command()
            && cx.sessions.table.rows().iter().any(|row| row.agent != Agent::Other)
    }

    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        self.toasts.window_left(client);
    }

    fn problems(&self) -> Vec<String> {
        self.announcer.problems()
    }

    fn shut_down(&mut self, cx: &mut Context, reason: ShutdownReason) {
        if reason != ShutdownReason::Displaced {
            let _ = self.announcer.save_now(cx.now);
        }
        self.sinks.close(cx.clients.desktop());
    }
}

pub(crate) fn check_sound(cx: &Context, path: PathBuf) -> Reply<()> {
    Reply::task(cx, "check sound", move || match sounds::check(&path) {
        Ok(_) => Ok(()),
        Err(refusal) => Err(anyhow!(refusal)),
    })
}

fn subject(session: LiveSession, engine_started_at: Timestamp) -> AlertSubject {
    AlertSubject {
        session: session.row,
        ending: session.observation.ending.as_ref(),
        was_out_of_sight: session.row.since < engine_started_at,
    }
}

fn reminders(announcement: &Announcement) -> impl Iterator<Item = Alert> {
    let items =
        announcement.message.sessions.iter().filter(|item| item.kind == AlertKind::Reminder);
    items.map(|item| Alert { session: item.id.clone(), kind: item.kind, worked_seconds: None })
}

/// Of the window that the user is in, or was in last.
fn reach(cx: &Context) -> AlertChannels {
    cx.clients.foremost_window().map(|window| window.reach.clone()).unwrap_or_default()
}

/// The window that holds a session, else the foremost.
fn window_for<'a>(cx: &'a Context, session: &SessionKey) -> Option<&'a Window> {
    let holder = cx.sessions.table.find(session).and_then(|it| it.placement.window);
    holder.and_then(|client| cx.clients.window(client)).or(cx.clients.foremost_window())
}

fn sound_context<'a>(cx: &'a Context) -> SoundContext<'a> {
    SoundContext { settings: cx.settings, paths: cx.paths, desktop: cx.clients.desktop() }
}

fn rings_own_terminal(cx: &Context) -> bool {
    cx.settings.ring_bell && cx.settings.mark_tabs
}

fn session_of<'a>(cx: &'a Context, item: &Item) -> Option<LiveSession<'a>> {
    cx.sessions.table.find(&SessionKey {
        id: item.id.clone(),
        pid: item.pid,
        host: item.host.clone(),
    })
}

/// In a remote window an alert's sound is a terminal's bell: the session's own, else any.
fn ring_for(cx: &Context, item: &Item) {
    let in_window = session_of(cx, item).filter(|session| session.placement.window.is_some());
    let own = in_window.and_then(|it| cx.sessions.terminals.get(it.placement.terminal?.pid));
    if own.is_some() && rings_own_terminal(cx) {
        return;
    }
    let any = || cx.sessions.terminals.of_window(cx.clients.foremost_window()?.client).next();
    if let Some(terminal) = own.or_else(any) {
        terminal.ring_bell(cx.tasks);
    }
}

/// That of their project, if they all have the same.
fn common_badge(cx: &Context, items: &[Item], projects: &Projects) -> Option<Badge> {
    let mut paths = items.iter().map(|item| session_of(cx, item)?.row.project_path.as_ref());
    let first = paths.next()??;
    if paths.all(|path| path == Some(first)) { projects.badge(first) } else { None }
}
