//! One chat that a program may have open.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bellboard_core::report::{Evidence, FolderReport};
use bellboard_core::{Activity, Agent, Details, Observation, Outcome, Reason, Titles, Wait};
use bellboard_os::files::Stamp;
use bellboard_os::process::ProcessId;
use jiff::{SignedDuration, Timestamp};

use super::chat::Chat;
use super::files::{self, ChatFile};
use crate::transcript::{Transcript, Turn};
use crate::{model, modified_at};

/// A reply that calls a tool is first written without the call, so a finish counts only after this long.
const REPLY_SETTLES: SignedDuration = SignedDuration::from_millis(700);
/// Nearly every reply with no text goes on to call a tool.
const EMPTY_REPLY_SETTLES: SignedDuration = SignedDuration::from_secs(3);
/// Some turns end with no record, as when Esc stops half of a reply's calls. Its program then stays still.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_secs(5);
const REST_OF_MINUTE: SignedDuration = SignedDuration::from_secs(59);

pub(super) struct Session {
    pub id: String,
    file: ChatFile,
    stamp: Option<Stamp>,
    chat: Transcript<Chat>,
    /// They are read only while the turn waits for one.
    subagents: BTreeMap<PathBuf, Transcript<Chat>>,
    /// It stays when the file is deleted or comes back without its header.
    started_at: Option<Timestamp>,
    pub taken_at: Timestamp,
    /// Its open turn has ended with no record. That holds until the next one, although typing draws.
    is_abandoned: bool,
    /// The programs that drew nothing while it moved on, since it was taken up.
    pub silent: Vec<ProcessId>,
}

impl Session {
    pub fn new(file: ChatFile) -> Session {
        Session {
            id: file.id_start.clone(),
            stamp: None,
            chat: Transcript::new(file.path.clone()),
            subagents: BTreeMap::new(),
            started_at: None,
            taken_at: file.minute,
            is_abandoned: false,
            silent: Vec::new(),
            file,
        }
    }

    /// Returns whether its turn has moved on.
    pub fn refresh(&mut self) -> bool {
        let before = self.step();
        let stamp = Stamp::of(&self.file.path).ok().filter(Stamp::is_reliable);
        if stamp.is_none() || stamp != self.stamp {
            self.stamp = stamp;
            self.chat.refresh();
            self.read_identity();
        }
        self.refresh_subagents();
        let has_moved_on = self.step() != before;
        self.is_abandoned &= !has_moved_on;
        has_moved_on
    }

    pub fn note_still_since(&mut self, since: Timestamp, now: Timestamp) {
        self.is_abandoned |=
            self.last_call_at().is_none() && now.duration_since(since) >= ABANDONED_AFTER;
    }

    /// When its turn last moved on, if that is open.
    pub fn open_step_at(&self) -> Option<Timestamp> {
        self.chat.end()?.turn.opened()?;
        self.last_call_at().or(self.last_at())
    }

    fn step(&self) -> (Option<Timestamp>, Vec<(Timestamp, Wait)>) {
        (self.last_at(), self.open_calls().map(|(at, wait)| (at, wait.clone())).collect())
    }

    fn read_identity(&mut self) {
        if self.id == self.file.id_start
            && let Some(id) = self.file.read_id()
        {
            self.id = id;
        }
        let Some((start, end)) = self.chat.start().zip(self.chat.end()) else { return };
        let end_of_minute = self.file.minute.checked_add(REST_OF_MINUTE).ok();
        let without_header = start.first_at.min(end_of_minute);
        self.started_at = self.started_at.or(start.started_at).or(without_header);
        // A file that was written a moment ago has no stamp, and may be half way through compressing.
        let written_at = self.stamp.and_then(|stamp| stamp.time());
        let resumed_at = written_at.filter(|_| end.ends_in_resume()).or(end.resumed_at);
        if let Some(at) = resumed_at.max(self.started_at).filter(|at| *at > self.taken_at) {
            self.taken_at = at;
            self.silent.clear();
        }
    }

    /// The mark of a resume may lie before the part of a long file that was read.
    pub fn note_active_since(&mut self, since: Timestamp) {
        let prompted_at = self.chat.end().and_then(|chat| chat.prompted_at);
        if let Some(at) = prompted_at.filter(|at| self.taken_at < since && *at > since) {
            self.taken_at = at;
        }
    }

    fn refresh_subagents(&mut self) {
        let Some(chat) = self.chat.end().filter(|chat| chat.has_subagent) else {
            return self.subagents.clear();
        };
        let called_at = chat.calls.iter().next().map(|(at, _)| at);
        for path in files::subagents_of(&self.file.path, &self.id) {
            if modified_at(&path) >= called_at {
                let new = Transcript::new(path.clone());
                self.subagents.entry(path).or_insert(new).refresh();
            }
        }
    }

    /// Those of its subagents stand for the call that runs them.
    fn open_calls(&self) -> impl Iterator<Item = (Timestamp, &Wait)> {
        let mut chats = Vec::from_iter(self.subagents.values().filter_map(Transcript::end));
        chats.retain(|chat| chat.calls.iter().next().is_some());
        if chats.is_empty() {
            chats.extend(self.chat.end());
        }
        chats.into_iter().flat_map(|chat| chat.calls.iter())
    }

    pub fn id_start(&self) -> &str {
        &self.file.id_start
    }

    fn last_call_at(&self) -> Option<Timestamp> {
        self.open_calls().map(|(at, _)| at).max()
    }

    pub fn last_at(&self) -> Option<Timestamp> {
        self.chat.end()?.last_at
    }

    pub fn subagent_folder(&self) -> Option<PathBuf> {
        self.chat.end()?.has_subagent.then(|| self.file.path.with_file_name(&self.id))
    }

    /// When its newest reply comes to count as the turn's last.
    pub fn settles_at(&self) -> Option<Timestamp> {
        let chat = self.chat.end()?;
        let ending = chat.turn.ending().filter(|it| it.outcome != Outcome::Failed)?;
        let delay = if chat.is_reply_empty { EMPTY_REPLY_SETTLES } else { REPLY_SETTLES };
        ending.at.checked_add(delay).ok()
    }

    /// `still_since` is when its program stopped drawing, if it has.
    pub fn observe(
        &self,
        account: &Path,
        cwd: &Path,
        still_since: Option<Timestamp>,
        now: Timestamp,
    ) -> Observation {
        let mut observation = describe(&self.id, Some(account), Some(cwd), &self.chat);
        // What an earlier program left open does not run, and what it finished has been seen.
        let chat = self.chat.end().filter(|chat| chat.began_at >= Some(self.taken_at));
        let (activity, since) = chat
            .map_or((Activity::Resting, self.taken_at), |it| self.activity(it, still_since, now));
        observation.ending.take_if(|_| chat.is_none() || activity.is_in_turn());
        observation.prompted_at = chat.and_then(|chat| chat.prompted_at);
        observation.is_at_prompt = !activity.is_in_turn();
        observation.activity = activity;
        observation.activity_since = since;
        observation.details.started_at = Some(self.taken_at);
        observation.details.last_activity_at = self.last_at().max(Some(since));
        observation
    }

    fn activity(
        &self,
        chat: &Chat,
        still_since: Option<Timestamp>,
        now: Timestamp,
    ) -> (Activity, Timestamp) {
        let began_at = chat.began_at.unwrap_or(self.taken_at);
        let is_settling = self.settles_at().is_some_and(|at| is_shortly_before(now, at));
        match &chat.turn {
            Turn::Open(_) if !self.is_abandoned => {
                self.wait(still_since).unwrap_or((Activity::Running, began_at))
            }
            Turn::Ended(_) if is_settling => (Activity::Running, began_at),
            Turn::Ended(ending) => (Activity::Resting, ending.at),
            Turn::Open(_) | Turn::None => (Activity::Resting, chat.last_at.unwrap_or(began_at)),
        }
    }

    fn wait(&self, still_since: Option<Timestamp>) -> Option<(Activity, Timestamp)> {
        let calls = Vec::from_iter(self.open_calls().map(|(_, wait)| wait));
        let wait = Wait::among(&calls)?;
        // A question and a plan always wait.
        let since = match wait.reason {
            Some(Reason::Question | Reason::Plan) => self.last_call_at()?,
            _ => still_since?,
        };
        Some((Activity::Blocked(wait), since))
    }

    pub fn evidence(&self) -> Evidence {
        self.chat.evidence(|chat| (&chat.turn, chat.calls.iter().count()))
    }

    pub fn add_to(&self, report: &mut FolderReport) {
        self.chat.add_to(report);
    }
}

/// A time that is further ahead comes from a clock that has been set back.
pub(super) fn is_shortly_before(now: Timestamp, at: Timestamp) -> bool {
    now < at && at.duration_since(now) <= EMPTY_REPLY_SETTLES
}

/// All that the file says by itself, which cannot show that anything still runs.
pub(super) fn describe(
    id: &str,
    account: Option<&Path>,
    cwd: Option<&Path>,
    chat: &Transcript<Chat>,
) -> Observation {
    let none = Chat::default();
    let start = chat.start().unwrap_or(&none);
    let end = chat.end().unwrap_or(&none);
    Observation {
        titles: Titles {
            given: None,
            generated: end.summary.clone().or(start.summary.clone()),
            first_prompt: start.words.first_prompt.clone(),
        },
        ending: end.turn.ending().cloned(),
        gist: end.words.gist.clone(),
        open_call: end.calls.iter().next_back().map(|(_, call)| call.clone()),
        details: Details {
            account: account.map(|it| it.display().to_string()),
            cwd: cwd.map(|it| it.display().to_string()),
            started_at: start.started_at.or(start.first_at),
            last_activity_at: end.last_at,
            last_prompt: end.words.last_prompt.clone(),
            last_reply: end.words.reply_excerpt(),
            context: end.context,
            ..model::details(end.model.as_deref())
        },
        ..Observation::new(Agent::Gemini, id.into(), end.last_at.unwrap_or_default())
    }
}
