//! What the commands share that read all conversations.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use bellboard_core::tokens::SkippedFile;
use bellboard_core::{catalog, tr};
use bellboard_engine::user_setup;
use bellboard_history::{Catalog, Progress};
use bellboard_os::Paths;
use bellboard_protocol::history::HistoryLine;

use crate::view;

/// Work that takes less shows no progress.
const PROGRESS_PERIOD: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Json,
    /// A [`HistoryLine`] for each line.
    Stream,
}

impl Form {
    pub fn of(json: bool, stream: bool) -> Form {
        match (json, stream) {
            (_, true) => Form::Stream,
            (true, _) => Form::Json,
            _ => Form::Text,
        }
    }
}

pub fn catalog(paths: &Paths) -> Catalog {
    Catalog::of_folders(
        user_setup::watched_folders(paths).into_iter().map(|it| (it.agent, it.path)),
    )
}

pub fn warn_of(skipped: &SkippedFile) {
    view::warn(&tr!("history-skipped", path = &skipped.path, cause = &skipped.cause));
}

/// One line of the terminal, or lines for the extension.
pub struct ProgressDisplay {
    form: Form,
    shown_at: Instant,
    is_on_screen: bool,
}

impl ProgressDisplay {
    pub fn new(form: Form) -> ProgressDisplay {
        ProgressDisplay { form, shown_at: Instant::now(), is_on_screen: false }
    }

    pub fn show(&mut self, progress: Progress) {
        if self.shown_at.elapsed() < PROGRESS_PERIOD {
            return;
        }
        self.shown_at = Instant::now();
        let percent = progress.percent();
        if self.form == Form::Stream {
            let _ = view::print_json(&HistoryLine::Progress { percent });
        } else if io::stderr().is_terminal() {
            let text = tr!("history-progress", percent = catalog::percent(percent as f64));
            let _ = write!(anstream::stderr(), "\r{text}");
            self.is_on_screen = true;
        }
    }

    /// Before anything else is printed.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.is_on_screen) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
