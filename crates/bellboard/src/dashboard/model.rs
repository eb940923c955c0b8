//! What the dashboard shows: the sessions, and the user's filter and selection.

use std::path::PathBuf;

use bellboard_core::catalog::label;
use bellboard_core::{Session, SessionKey, tr};

use super::reader::Reader;
use crate::feed::Update;
use crate::view::sessions::muted_label;

pub struct Model {
    pub home: PathBuf,
    pub is_demo: bool,
    /// The sessions in the engine's order, or the reason that there are none to show.
    pub sessions: Result<Vec<Session>, String>,
    /// A line for each host whose sessions are missing.
    pub absent_hosts: Vec<String>,
    /// Of the limits that will not last.
    pub limit_warnings: Vec<String>,
    pub filter: String,
    pub is_typing: bool,
    pub shows_peek: bool,
    /// It takes the place of the list.
    pub reader: Option<Reader>,
    /// The result of the last key, which is shown until the next key.
    pub message: Option<String>,
    /// The first line of the list that is on the screen.
    pub scroll: usize,
    /// How many rows a page key moves by.
    pub page: usize,
    selection: Option<SessionKey>,
    is_disconnected: bool,
}

impl Model {
    pub fn new(home: PathBuf, is_demo: bool) -> Model {
        Model {
            home,
            is_demo,
            sessions: Err(tr!("view-connecting")),
            absent_hosts: Vec::new(),
            limit_warnings: Vec::new(),
            filter: String::new(),
            is_typing: false,
            shows_peek: true,
            reader: None,
            message: None,
            scroll: 0,
            page: 1,
            selection: None,
            is_disconnected: false,
        }
    }

    pub fn take(&mut self, update: Update) {
        self.is_disconnected = matches!(update, Update::Lost);
        match update {
            Update::Snapshot(mut snapshot) => {
                snapshot.sessions.append(&mut snapshot.ended_unseen);
                snapshot.sessions.sort_by_cached_key(Session::list_key);
                let position = self.position();
                self.absent_hosts = crate::view::sessions::absent_hosts(&snapshot);
                self.limit_warnings =
                    snapshot.limits.into_iter().filter_map(|it| it.warning).collect();
                self.sessions = Ok(snapshot.sessions);
                self.keep_selection(position);
            }
            Update::Failed(error) | Update::Stalled(error) => {
                self.sessions = Err(format!("{} {error:#}", tr!("view-away")))
            }
            Update::Lost => {}
        }
    }

    /// Shows that the engine is gone. This waits for a tick, because a restart takes less than that
    /// and should not empty the screen.
    pub fn tick(&mut self) {
        if self.is_disconnected {
            self.sessions = Err(tr!("view-away"));
        }
    }

    /// The sessions that match every word of the filter.
    pub fn shown(&self) -> Vec<&Session> {
        let filter = self.filter.to_lowercase();
        let has_words = |session: &&Session| {
            let text = searched_text(session);
            filter.split_whitespace().all(|word| text.contains(word))
        };
        self.sessions.iter().flatten().filter(|it| filter.is_empty() || has_words(it)).collect()
    }

    pub fn selected(&self) -> Option<&Session> {
        self.selection.as_ref()?.follow(self.shown())
    }

    fn position(&self) -> Option<usize> {
        let selected = self.selected()?.key();
        self.shown().iter().position(|session| session.key() == selected)
    }

    pub fn step(&mut self, by: isize) {
        self.select(self.position().unwrap_or(0).saturating_add_signed(by));
    }

    /// Selects the row at `position`, or the last row if there are fewer.
    pub fn select(&mut self, position: usize) {
        let shown = self.shown();
        if let Some(session) = shown.get(position).or(shown.last()) {
            self.selection = Some(session.key());
        }
    }

    pub fn edit_filter(&mut self, edit: impl FnOnce(&mut String)) {
        edit(&mut self.filter);
        self.keep_selection(None);
    }

    /// The selection stays with its session. If that has gone, it goes to `position`.
    fn keep_selection(&mut self, position: Option<usize>) {
        self.select(self.position().or(position).unwrap_or(0));
    }
}

fn searched_text(session: &Session) -> String {
    let words = [
        Some(session.name.clone()),
        Some(label("agent", session.agent)),
        session.project_and_host(),
        session.account_label.clone(),
        session.details.model_label.clone(),
        session.waits_for.clone(),
        session.headline.as_ref().map(|headline| headline.text.clone()),
        Some(label("state", session.state)),
        muted_label(session),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(" ").to_lowercase()
}
