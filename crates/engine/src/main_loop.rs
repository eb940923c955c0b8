//! The engine's state and its loop: events, refresh, rows, features, publish, replies. Nothing calls
//! back into it. Whoever changes something notes what has become stale, for the next round.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bellboard_core::Language;
use bellboard_core::alerts::Announcement;
use bellboard_os::Paths;
use bellboard_os::desktop::Desktop;
use bellboard_os::process::Processes;
use bellboard_protocol::{Folder, Refresh};
use bellboard_store::Access;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use lsp_server::RequestId;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::clock::{Clock, Now, earliest};
use crate::config::Config;
use crate::context::{Change, Context, Role};
use crate::dispatch;
use crate::feature::ShutdownReason;
use crate::features::{Features, StartContext};
use crate::reply::{Progress, Reply};
use crate::rpc::{ClientEvent, ClientId, Clients, Outbox, RawRequest};
use crate::sessions::{Inputs, RowDraft, Sessions, WatchOptions};
use crate::tasks::Tasks;

/// A round or a handler that takes longer is logged.
const SLOW: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy)]
pub struct Options {
    /// How long the engine outlives its last client.
    pub linger: Duration,
    /// How often it checks everything, whatever events have or have not come.
    pub sweep: Duration,
    pub watch_files: bool,
}

/// What one engine leaves for a newer one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Handover {
    pub at: Timestamp,
    folders: BTreeSet<Folder>,
    stays: bool,
    #[serde(default)]
    desktop: Desktop,
}

pub(crate) struct Engine {
    role: Role,
    options: Options,
    clock: Clock,
    paths: Paths,
    config: Config,
    tasks: Tasks,
    sessions: Sessions,
    clients: Clients,
    features: Features,
    replies: Vec<HeldReply>,
    /// What the features are to be told in the next round.
    change: Change,
    feature_deadline: Option<Instant>,
    reply_deadline: Option<Instant>,
    next_sweep: Instant,
    /// While the system has no watch left, the files are read between the sweeps too.
    extra_read: Option<Instant>,
    /// Since when there has been no client.
    alone_since: Option<Instant>,
}

struct HeldReply {
    reply: Reply<Value>,
    id: Option<RequestId>,
    outbox: Arc<Outbox>,
    language: Language,
}

impl Engine {
    pub fn new(
        role: Role,
        options: Options,
        clock: Clock,
        paths: Paths,
        tasks: Tasks,
        handover: Option<Handover>,
    ) -> Engine {
        let now = clock.now();
        let access = if role == Role::Simulation { Access::ReadOnly } else { Access::ReadWrite };
        let watching = WatchOptions {
            file_events: options.watch_files,
            exits: role != Role::OneOff,
            totals: role != Role::OneOff,
        };
        let watching_since = handover.as_ref().map_or(now.time, |handover| handover.at);
        let mut sessions = Sessions::open(&paths, access, &tasks, watching, watching_since);
        let is_after_handover = handover.is_some();
        let mut features = Features::open(StartContext {
            paths: &paths,
            access,
            role,
            tasks: &tasks,
            now,
            is_after_handover,
        });
        sessions.folders.note_new_settings();
        sessions.folders.add(features.resume.folders(), now);
        sessions.folders.add(features.fixes.folders(), now);
        let mut desktop = Desktop::default();
        if let Some(handover) = handover {
            sessions.folders.add(handover.folders.clone(), now);
            if handover.stays {
                features.lifetime.keep_staying();
                sessions.folders.pin(handover.folders);
            }
            desktop = handover.desktop;
        }
        let config = Config::for_log(paths.config_file());
        config.log_problems();
        Engine {
            role,
            options,
            clock,
            config,
            paths,
            tasks,
            sessions,
            clients: Clients::new(desktop),
            features,
            replies: Vec::new(),
            change: Change { has_input: true, ..Change::default() },
            feature_deadline: None,
            reply_deadline: None,
            next_sweep: now.instant + options.sweep,
            extra_read: Some(now.instant + options.sweep / 2),
            alone_since: Some(now.instant),
        }
    }

    /// Does all that these events, the tasks, the files and the time call for.
    pub fn step(&mut self, events: Vec<ClientEvent>, processes: &dyn Processes) {
        self.follow_time(processes);
        // All these requests have arrived by now, so one reading is fresh enough for them all.
        let mut has_read_files = self.role == Role::OneOff;
        for event in events {
            match event {
                ClientEvent::Joined(client, outbox, pid) => self.clients.join(client, outbox, pid),
                ClientEvent::Left(client) => self.remove_client(client, processes),
                ClientEvent::Request(client, request) => {
                    let refresh = dispatch::refresh_for(&request.method);
                    if refresh == Refresh::Files && !has_read_files {
                        self.sessions.request_full_read();
                        has_read_files = true;
                    }
                    if refresh == Refresh::Files {
                        self.sessions.show_activity_now();
                    }
                    if refresh != Refresh::Nothing {
                        self.run_rounds(processes);
                    }
                    self.handle(client, request, processes);
                }
            }
        }
        loop {
            self.run_rounds(processes);
            self.release_replies(processes);
            if !self.sessions.has_pending_work() {
                break;
            }
        }
        self.follow_clients(processes);
    }

    /// When `step` is to be called even if nothing wakes the loop.
    pub fn next_deadline(&self) -> Instant {
        let now = self.clock.now();
        let retirement = self.alone_since.map(|since| since + self.options.linger);
        let others = earliest([
            self.sessions.next_deadline(now),
            self.feature_deadline,
            self.reply_deadline,
            self.extra_read,
            // Past that time something keeps the engine running, and each sweep asks again.
            retirement.filter(|at| now.instant < *at),
        ]);
        others.map_or(self.next_sweep, |deadline| deadline.min(self.next_sweep))
    }

    pub fn is_sweep_due(&self) -> bool {
        self.next_sweep <= self.clock.now().instant
    }

    /// Why the engine is to end now, if it is.
    pub fn shutdown_reason(&self) -> Option<ShutdownReason> {
        self.features.lifetime.shutdown_reason()
    }

    /// Reads everything once more, as soon as a finish that is about to settle has done so.
    pub fn await_settling(&mut self, longest: Duration, processes: &dyn Processes) {
        if let Some(wait) = self.sessions.time_until_due(self.clock.now())
            && wait <= longest
        {
            std::thread::sleep(wait);
            self.sessions.request_full_read();
            self.step(Vec::new(), processes);
        }
    }

    /// Returns what a newer engine should know, if one follows.
    pub fn shut_down(
        &mut self,
        reason: ShutdownReason,
        processes: &dyn Processes,
    ) -> Option<Handover> {
        let now = self.clock.now();
        if reason != ShutdownReason::Displaced {
            // A failure goes to whoever waits for the look.
            let _ = self.sessions.looks.save_now(now);
        }
        self.with_context(now, processes, |features, cx| {
            for feature in features.all_mut() {
                feature.shut_down(cx, reason);
            }
        });
        self.release_replies(processes);
        self.clients.drain();
        if reason != ShutdownReason::Handover {
            return None;
        }
        Some(Handover {
            at: now.time,
            folders: self.sessions.folders.known(),
            stays: self.features.lifetime.stays(),
            desktop: self.clients.desktop().clone(),
        })
    }

    /// For an engine in the caller's process, as are the next two.
    pub fn sessions_mut(&mut self) -> &mut Sessions {
        self.change.has_input = true;
        &mut self.sessions
    }

    pub fn clock_mut(&mut self) -> &mut Clock {
        &mut self.clock
    }

    pub fn take_announcements(&mut self) -> Vec<Announcement> {
        self.features.alerts.take_delivered()
    }

    fn follow_time(&mut self, processes: &dyn Processes) {
        let now = self.clock.now();
        if self.extra_read.take_if(|at| *at <= now.instant).is_some() {
            self.sessions.request_full_read();
        }
        if now.instant < self.next_sweep {
            return;
        }
        self.next_sweep = now.instant + self.options.sweep;
        if self.sessions.watch_failure().is_some() {
            self.extra_read = Some(now.instant + self.options.sweep / 2);
        }
        self.change.is_sweep = true;
        self.sessions.sweep(processes, now);
    }

    fn follow_clients(&mut self, processes: &dyn Processes) {
        let now = self.clock.now();
        if !self.clients.is_empty() {
            self.alone_since = None;
            return;
        }
        if now.since(*self.alone_since.get_or_insert(now.instant)) < self.options.linger {
            return;
        }
        self.with_context(now, processes, |features, cx| {
            if !features.all().any(|feature| feature.keeps_engine_running(cx)) {
                features.lifetime.retire();
            }
        });
    }

    fn remove_client(&mut self, client: ClientId, processes: &dyn Processes) {
        let now = self.clock.now();
        self.with_context(now, processes, |features, cx| {
            for feature in features.all_mut() {
                feature.client_left(cx, client);
            }
        });
        if self.clients.window(client).is_some() {
            self.sessions.terminals.window_left(client);
            self.sessions.invalidate();
        }
        self.sessions.folders.client_left(client, now);
        self.clients.leave(client);
        self.alone_since = None;
        self.change.has_input = true;
    }

    fn handle(&mut self, client: ClientId, request: RawRequest, processes: &dyn Processes) {
        let Some(outbox) = self.clients.outbox(client).cloned() else { return };
        let RawRequest { id, method, params } = request;
        self.change.has_input = true;
        let begun_at = Instant::now();
        let (language, reply) = self.with_context(self.clock.now(), processes, |features, cx| {
            let language = cx.language_of(client);
            let _language = language.enter();
            (language, dispatch::handle(features, cx, client, &method, params))
        });
        log_if_slow(&method, begun_at);
        let reply = reply.unwrap_or_else(Reply::failed);
        self.replies.push(HeldReply { reply, id, outbox, language });
    }

    fn release_replies(&mut self, processes: &dyn Processes) {
        let mut replies = std::mem::take(&mut self.replies);
        let mut next_deadline = None;
        self.with_context(self.clock.now(), processes, |_, cx| {
            replies.retain_mut(|held| {
                let _language = held.language.enter();
                match held.reply.poll(cx) {
                    Progress::Done(result) => {
                        held.outbox.respond(held.id.take(), result.map_err(|it| it.to_string()));
                        false
                    }
                    Progress::Pending(deadline) => {
                        next_deadline = earliest([next_deadline, deadline]);
                        true
                    }
                }
            });
        });
        self.replies = replies;
        self.reply_deadline = next_deadline;
    }

    /// A feature can make rows stale, which takes another round.
    fn run_rounds(&mut self, processes: &dyn Processes) {
        loop {
            let begun_at = Instant::now();
            self.run_round(processes);
            log_if_slow("a round", begun_at);
            if !self.sessions.has_pending_work() {
                return;
            }
        }
    }

    fn run_round(&mut self, processes: &dyn Processes) {
        let now = self.clock.now();
        self.change.has_task_news = self.tasks.take_news();
        self.sessions.take_events(now);
        if self.features.all().any(|feature| feature.needs_fresh_files(now)) {
            self.sessions.request_full_read();
        }
        self.follow_settings(now, processes);
        let _language = self.round_language().enter();

        let inputs = Inputs {
            now,
            paths: &self.paths,
            settings: &self.config.settings,
            zone: &TimeZone::system(),
            processes,
            clients: &self.clients,
            tasks: &self.tasks,
        };
        let annotate = |draft: &mut RowDraft| {
            for feature in self.features.all() {
                feature.annotate(draft);
            }
        };
        self.change.rows = self.sessions.refresh(inputs, &annotate);

        let change = std::mem::take(&mut self.change);
        if change.is_empty() && self.feature_deadline.is_none_or(|at| now.instant < at) {
            return;
        }
        self.with_context(now, processes, |features, cx| features.update(cx, &change));
        self.feature_deadline = earliest(self.features.all().map(|it| it.next_deadline(now)));
    }

    fn follow_settings(&mut self, now: Now, processes: &dyn Processes) {
        if self.sessions.may_have_changed(self.config.path()) && self.config.refresh() {
            self.sessions.folders.note_new_settings();
            self.change.has_input = true;
        }
        if !self.change.has_input || self.role != Role::Service {
            return;
        }
        let shared = self.with_context(now, processes, |_, cx| cx.shared_language());
        if shared != Language::usual() {
            shared.make_usual();
            self.sessions.invalidate();
        }
    }

    fn round_language(&self) -> Language {
        if self.role == Role::Service { Language::usual() } else { Language::current() }
    }

    fn with_context<T>(
        &mut self,
        now: Now,
        processes: &dyn Processes,
        run: impl FnOnce(&mut Features, &mut Context) -> T,
    ) -> T {
        let mut cx = Context {
            now,
            role: self.role,
            linger: self.options.linger,
            paths: &self.paths,
            config: &self.config,
            settings: &self.config.settings,
            zone: &TimeZone::system(),
            processes,
            tasks: &self.tasks,
            sessions: &mut self.sessions,
            clients: &mut self.clients,
        };
        run(&mut self.features, &mut cx)
    }
}

fn log_if_slow(what: &str, begun_at: Instant) {
    let took = begun_at.elapsed();
    if took > SLOW {
        tracing::info!("{what} took {} ms", took.as_millis());
    }
}
