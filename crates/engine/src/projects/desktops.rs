//! Which desktop each editor window is on.
//!
//! The system's window that is in front while an editor window has the focus is taken to be that
//! window, and is followed from then on.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bellboard_os::Paths;
use bellboard_os::desktop::Desktop;
use bellboard_os::desktop::spaces::{
    self, DesktopAction, Failure, Mover, Question, Reading, Window,
};
use bellboard_os::process::ProcessId;
use serde::{Deserialize, Serialize};

use crate::kept::Kept;
use crate::probes::Wake;
use crate::service::ClientId;

/// While the projects are shown.
const PERIOD: Duration = Duration::from_secs(5);
/// A window manager may be slower to tell of a new window than the window is.
const RETRY: Duration = Duration::from_secs(1);
const MOST_TRIES: u32 = 3;

/// An editor window goes by its extension host here, which outlasts an engine.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Known {
    windows: Vec<(ProcessId, Window)>,
}

/// One spell in which an editor window has the focus.
#[derive(Clone, Copy, PartialEq)]
struct Spell {
    host: ProcessId,
    since: Instant,
}

#[derive(Clone, Copy)]
struct Move {
    asker: ClientId,
    window: Window,
    from: u32,
    to: u32,
}

struct Answer {
    spell: Option<Spell>,
    action: Option<DesktopAction>,
    reading: Result<Reading, Failure>,
}

pub(crate) struct Desktops {
    known: Kept<Known>,
    places: BTreeMap<Window, Option<u32>>,
    pub mover: Option<Mover>,
    spell: Option<Spell>,
    /// The readings that have been taken in this spell.
    tries: u32,
    asked_at: Option<Instant>,
    is_awaited: bool,
    /// It waits for the reading that is under way.
    action: Option<DesktopAction>,
    moving: Option<Move>,
    sender: Sender<Answer>,
    answers: Receiver<Answer>,
    wake: Wake,
}

impl Desktops {
    pub fn open(paths: &Paths, wake: Wake) -> Desktops {
        let (sender, answers) = mpsc::channel();
        Desktops {
            known: Kept::open_unsynced(paths.run.join("desktops.json")),
            places: BTreeMap::new(),
            mover: None,
            spell: None,
            tries: 0,
            asked_at: None,
            is_awaited: false,
            action: None,
            moving: None,
            sender,
            answers,
            wake,
        }
    }

    pub fn window(&self, host: ProcessId) -> Option<Window> {
        self.known.value.windows.iter().find(|(known, _)| *known == host).map(|(_, window)| *window)
    }

    /// Its desktop, as that will be after a move that is under way, and whether it is the one that moves.
    pub fn place(&self, host: ProcessId) -> Option<(u32, bool)> {
        let window = self.window(host)?;
        let place = (*self.places.get(&window)?)?;
        Some(match self.moving {
            Some(it) => (spaces::shifted(place, it.from, it.to), it.window == window),
            None => (place, false),
        })
    }

    pub fn is_settled(&self) -> bool {
        !self.is_awaited
    }

    pub fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    pub fn demand(&mut self) {
        self.asked_at = None;
    }

    pub fn set_focused(&mut self, host: Option<ProcessId>) {
        if self.spell.map(|spell| spell.host) != host {
            self.spell = host.map(|host| Spell { host, since: Instant::now() });
            self.tries = 0;
        }
    }

    /// Returns whether the window is known.
    pub fn raise(&mut self, host: ProcessId) -> bool {
        let window = self.window(host);
        self.action = self.action.or(window.map(DesktopAction::Raise));
        window.is_some()
    }

    pub fn start_move(&mut self, asker: ClientId, host: ProcessId, onto: ProcessId) -> Option<()> {
        let (window, (from, _), (to, _)) =
            (self.window(host)?, self.place(host)?, self.place(onto)?);
        self.action = Some(DesktopAction::Move { window, onto: self.window(onto)? });
        self.moving = Some(Move { asker, window, from, to });
        Some(())
    }

    /// Takes a reading if one is due. Returns a move that has failed, with who asked for it.
    pub fn follow(&mut self, desktop: &Desktop, is_shown: bool) -> Option<(ClientId, Failure)> {
        let failure = self.answers.try_recv().ok().and_then(|answer| self.take(answer));
        let has_waited = |time| self.asked_at.is_none_or(|at| at.elapsed() >= time);
        let is_for_focus = self.spell.is_some_and(|spell| match self.window(spell.host) {
            None => self.tries == 0 || self.tries < MOST_TRIES && has_waited(RETRY),
            Some(_) => self.tries == 0 && is_shown,
        });
        let is_due = is_shown && !self.known.value.windows.is_empty() && has_waited(PERIOD);
        if !self.is_awaited
            && (self.action.is_some() || (is_for_focus || is_due) && spaces::may_exist(desktop))
        {
            self.ask(desktop.clone());
        }
        failure
    }

    fn ask(&mut self, desktop: Desktop) {
        let windows = self.known.value.windows.iter().map(|(_, window)| *window).collect();
        let question = Question { windows, action: self.action.take() };
        // A deed changes what is in front, and only a spell's first readings are about its window.
        let is_wanted = |it: &Spell| self.tries == 0 || self.window(it.host).is_none();
        let spell = self.spell.filter(|it| question.action.is_none() && is_wanted(it));
        let (sender, wake) = (self.sender.clone(), self.wake.clone());
        let ask = move || {
            let reading = spaces::ask(&desktop, &question);
            let _ = sender.send(Answer { spell, action: question.action, reading });
            wake();
        };
        self.is_awaited = thread::Builder::new().name("desktops".into()).spawn(ask).is_ok();
        self.moving.take_if(|_| !self.is_awaited);
        (self.asked_at, self.tries) = (Some(Instant::now()), self.tries.saturating_add(1));
    }

    fn take(&mut self, Answer { spell, action, reading }: Answer) -> Option<(ClientId, Failure)> {
        self.is_awaited = false;
        let moved = self.moving.take_if(|_| matches!(action, Some(DesktopAction::Move { .. })));
        let reading = match reading {
            Ok(reading) => reading,
            Err(failure) => {
                tracing::debug!("no reading of the desktops: {failure:?}");
                return moved.map(|moved| (moved.asker, failure));
            }
        };
        self.places.extend(reading.places);
        self.mover = reading.mover;
        let windows = &mut self.known.value.windows;
        if let Some((spell, front)) = spell.filter(|it| Some(*it) == self.spell).zip(reading.front)
        {
            windows.retain(|(host, _)| *host != spell.host);
            windows.push((spell.host, front));
            windows.sort();
        }
        windows.retain(|(host, _)| host.current().is_some());
        self.places.retain(|place, _| windows.iter().any(|(_, window)| window == place));
        // Without the file, each window is learnt again when it next has the focus.
        let _ = self.known.save();
        None
    }
}
