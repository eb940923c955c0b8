//! Which desktop each editor window is on.
//!
//! The system's window that is in front while an editor window has the focus is taken to be that
//! window, and is followed from then on.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use bellboard_core::catalog::label;
use bellboard_core::text::one_line;
use bellboard_core::tr;
use bellboard_os::Paths;
use bellboard_os::desktop::spaces::{
    self, DesktopAction, Failure, Mover, Question, Reading, Window,
};
use bellboard_os::process::ProcessId;
use bellboard_protocol::WindowCommand;
use bellboard_store::{Access, Durability, Format, Persisted};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::rpc::{ClientId, has_desktop};
use crate::tasks::Task;

const FORMAT: Format<KnownWindows> = Format::new("desktops.json", Durability::SurvivesCrash);
/// While the projects are shown.
const PERIOD: Duration = Duration::from_secs(5);
/// A window manager may be slower to tell of a new window than the window is.
const RETRY: Duration = Duration::from_secs(1);
const MOST_TRIES: u32 = 3;
/// The process that is asked has a shorter one.
const TIMEOUT: Duration = Duration::from_secs(120);

/// An editor window goes by its extension host here, which outlasts an engine.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct KnownWindows {
    windows: Vec<(ProcessId, Window)>,
}

/// A time in which one editor window has the focus.
#[derive(Clone, Copy, PartialEq)]
struct FocusPeriod {
    extension_host: ProcessId,
    since: Instant,
}

#[derive(Clone, Copy)]
struct Move {
    asker: ClientId,
    window: Window,
    from: u32,
    to: u32,
}

/// Where a window is, or will be after a move that is under way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub desktop: u32,
    /// It is the one that moves.
    pub is_moving: bool,
}

struct PendingReading {
    /// The one whose window is taken to be in front.
    focus: Option<FocusPeriod>,
    is_move: bool,
    task: Task<Result<Reading, Failure>>,
}

pub(super) struct Desktops {
    pub mover: Option<Mover>,
    known: Persisted<KnownWindows>,
    desktops: BTreeMap<Window, Option<u32>>,
    focus: Option<FocusPeriod>,
    /// The readings that have been taken in this period of focus.
    tries: u32,
    asked_at: Option<Instant>,
    pending: Option<PendingReading>,
    /// It waits for the reading that is under way.
    action: Option<DesktopAction>,
    moving: Option<Move>,
}

impl Desktops {
    pub fn open(paths: &Paths, access: Access) -> Desktops {
        Desktops {
            mover: None,
            known: Persisted::open(&paths.run, &FORMAT, access),
            desktops: BTreeMap::new(),
            focus: None,
            tries: 0,
            asked_at: None,
            pending: None,
            action: None,
            moving: None,
        }
    }

    pub fn window(&self, extension_host: ProcessId) -> Option<Window> {
        let found = self.known.windows.iter().find(|(known, _)| *known == extension_host);
        found.map(|(_, window)| *window)
    }

    pub fn place(&self, extension_host: ProcessId) -> Option<Place> {
        let window = self.window(extension_host)?;
        let desktop = (*self.desktops.get(&window)?)?;
        Some(match self.moving {
            Some(Move { window: moved, from, to, .. }) => {
                Place { desktop: spaces::shifted(desktop, from, to), is_moving: moved == window }
            }
            None => Place { desktop, is_moving: false },
        })
    }

    pub fn is_settled(&self) -> bool {
        self.pending.is_none()
    }

    pub fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    pub fn demand(&mut self) {
        self.asked_at = None;
    }

    pub fn raise(&mut self, window: Window) {
        self.action.get_or_insert(DesktopAction::Raise(window));
    }

    /// Both are extension hosts. None if the window of either is not known.
    pub fn start_move(&mut self, asker: ClientId, moved: ProcessId, onto: ProcessId) -> Option<()> {
        let window = self.window(moved)?;
        let from = self.place(moved)?.desktop;
        let to = self.place(onto)?.desktop;
        self.action = Some(DesktopAction::Move { window, onto: self.window(onto)? });
        self.moving = Some(Move { asker, window, from, to });
        Some(())
    }

    /// Takes a reading if one is due. Returns whether one has come.
    pub fn update(&mut self, cx: &Context, are_projects_shown: bool) -> bool {
        self.follow_focus(cx);
        let has_reading = self.take_reading(cx);
        if self.pending.is_some() {
            return has_reading;
        }
        let has_waited = |time| self.asked_at.is_none_or(|at| cx.now.since(at) >= time);
        let is_for_focus =
            self.focus.is_some_and(|focus| match self.window(focus.extension_host) {
                None => self.tries == 0 || self.tries < MOST_TRIES && has_waited(RETRY),
                Some(_) => self.tries == 0 && are_projects_shown,
            });
        let is_due = are_projects_shown && !self.known.windows.is_empty() && has_waited(PERIOD);
        if self.action.is_some()
            || (is_for_focus || is_due) && spaces::may_exist(cx.clients.desktop())
        {
            self.ask(cx);
        }
        has_reading
    }

    fn follow_focus(&mut self, cx: &Context) {
        let focused = cx.clients.focused_window();
        let local = focused.filter(|window| has_desktop(&window.reach, cx.clients.desktop()));
        let extension_host = local.and_then(|window| window.extension_host);
        if self.focus.map(|focus| focus.extension_host) != extension_host {
            let since = cx.now.instant;
            self.focus = extension_host.map(|extension_host| FocusPeriod { extension_host, since });
            self.tries = 0;
        }
    }

    fn ask(&mut self, cx: &Context) {
        let windows = self.known.windows.iter().map(|(_, window)| *window).collect();
        let question = Question { windows, action: self.action.take() };
        let is_move = matches!(question.action, Some(DesktopAction::Move { .. }));
        // An action changes what is in front, and only the first readings are about the focused window.
        let is_unknown = |focus: FocusPeriod| self.window(focus.extension_host).is_none();
        let is_about_focus =
            question.action.is_none() && (self.tries == 0 || self.focus.is_some_and(is_unknown));
        let focus = if is_about_focus { self.focus } else { None };
        let desktop = cx.clients.desktop().clone();
        let task = cx.tasks.spawn("desktops", TIMEOUT, move || spaces::ask(&desktop, &question));
        self.pending = Some(PendingReading { focus, is_move, task });
        self.asked_at = Some(cx.now.instant);
        self.tries = self.tries.saturating_add(1);
    }

    fn take_reading(&mut self, cx: &Context) -> bool {
        let Some(result) = self.pending.as_ref().and_then(|pending| pending.task.result()) else {
            return false;
        };
        let Some(PendingReading { focus, is_move, .. }) = self.pending.take() else { return false };
        let moved = if is_move { self.moving.take() } else { None };
        match result.unwrap_or_else(|failure| Err(Failure::Other(failure.to_string()))) {
            Ok(reading) => self.apply(cx, reading, focus),
            Err(failure) => {
                tracing::debug!("no reading of the desktops: {failure:?}");
                if let Some(moved) = moved {
                    if failure == Failure::NoPermission {
                        cx.clients.send(moved.asker, WindowCommand::OpenAccessibilitySettings);
                    }
                    cx.clients
                        .send(moved.asker, WindowCommand::Warn { message: sentence(failure) });
                }
            }
        }
        true
    }

    fn apply(&mut self, cx: &Context, reading: Reading, focus: Option<FocusPeriod>) {
        self.desktops.extend(reading.places);
        self.mover = reading.mover;
        let windows = &mut self.known.get_mut().windows;
        if let Some((focus, front)) = focus.zip(reading.front)
            && Some(focus) == self.focus
        {
            windows.retain(|(extension_host, _)| *extension_host != focus.extension_host);
            windows.push((focus.extension_host, front));
            windows.sort();
        }
        windows.retain(|(extension_host, _)| cx.processes.current(*extension_host).is_some());
        self.desktops.retain(|known, _| windows.iter().any(|(_, window)| window == known));
        // Without the file, each window is learnt again when it next has the focus.
        let _ = self.known.save();
    }
}

fn sentence(failure: Failure) -> String {
    match failure {
        Failure::Other(cause) => tr!("move-failed", cause = one_line(&cause, 200)),
        known => label("move", known),
    }
}
