//! A transcript that is read from its end and then followed, and what agents' transcripts share.

use std::io;
use std::path::{Path, PathBuf};

use bellboard_core::headline::gist;
use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::text::{excerpt, one_line};
use bellboard_core::{Ending, Outcome, Reason, Verb, Wait, tr};
use jiff::Timestamp;

use crate::jsonl::{Digest, Follower, Growth};
use crate::prompt::written_by_person;
use crate::{LONGEST_EXCERPT, LONGEST_SUBJECT, LONGEST_TITLE};

/// It holds the records that open a session, and the first prompt.
const HEAD: u64 = 512 << 10;

/// The file need not exist yet, and may shrink or be replaced.
pub(crate) struct Transcript<D> {
    path: PathBuf,
    follower: Option<Follower<D>>,
    /// The digest of the file's start, if the follower has skipped that.
    head: Option<D>,
    /// That of an earlier file's start, where this one continues it.
    earlier_head: Option<D>,
    error: Option<String>,
}

impl<D: Digest> Transcript<D> {
    /// One that has read nothing yet.
    pub fn new(path: PathBuf) -> Transcript<D> {
        Transcript { path, follower: None, head: None, earlier_head: None, error: None }
    }

    pub fn read_end(path: PathBuf) -> io::Result<Transcript<D>> {
        let mut transcript = Transcript::new(path);
        transcript.start_over()?;
        Ok(transcript)
    }

    pub fn read_whole(path: &Path) -> io::Result<Transcript<D>> {
        let mut follower = Follower::new(path);
        follower.catch_up()?;
        Ok(Transcript { follower: Some(follower), ..Transcript::new(path.into()) })
    }

    /// The conversation has begun in this other file.
    pub fn continue_from(&mut self, first: Option<&PathBuf>) {
        self.earlier_head = first.and_then(|path| Follower::head(path, HEAD).ok());
    }

    /// A failure leaves what was read as it is.
    pub fn refresh(&mut self) {
        let read = match self.follower.as_mut().map(Follower::read_if_short) {
            Some(Ok(Growth::None | Growth::Appended)) => Ok(()),
            Some(Err(error)) => Err(error),
            Some(Ok(Growth::Replaced | Growth::Leapt)) | None => self.start_over(),
        };
        let failure = read.err().filter(|error| error.kind() != io::ErrorKind::NotFound);
        self.error = failure.map(|error| error.to_string());
    }

    fn start_over(&mut self) -> io::Result<()> {
        let follower = Follower::from_end(&self.path)?;
        self.head =
            if follower.is_whole() { None } else { Some(Follower::head(&self.path, HEAD)?) };
        self.follower = Some(follower);
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn end(&self) -> Option<&D> {
        self.follower.as_ref().map(|follower| &follower.digest)
    }

    pub fn start(&self) -> Option<&D> {
        self.earlier_head.as_ref().or(self.head.as_ref()).or(self.end())
    }

    pub fn skipped_lines(&self) -> u64 {
        self.follower.as_ref().map_or(0, |follower| follower.skipped_lines)
    }

    pub fn add_to(&self, report: &mut FolderReport) {
        let path = self.path.display().to_string();
        if self.skipped_lines() > 0 {
            report.skipped_lines.insert(path.clone(), self.skipped_lines());
        }
        if let Some(cause) = self.error.clone() {
            report.unreadable.push(Unreadable { path, cause });
        }
    }

    /// `turn` gives the latest turn, and how many tool calls have no result.
    pub fn evidence(&self, turn: impl Fn(&D) -> (&Turn, usize)) -> Evidence {
        let (says, at) = match (&self.error, self.end().map(turn)) {
            (Some(cause), _) => (tr!("evidence-unreadable", cause = cause), None),
            (None, None) => (tr!("evidence-no-transcript"), None),
            (None, Some((Turn::None, _))) => (tr!("evidence-no-turn"), None),
            (None, Some((Turn::Open(at), calls))) => {
                (tr!("evidence-turn-open", calls = calls), Some(*at))
            }
            (None, Some((Turn::Ended(end), _))) => (outcome_text(end.outcome), Some(end.at)),
        };
        Evidence { source: self.path.display().to_string(), says, at }
    }
}

pub(crate) fn outcome_text(outcome: Outcome) -> String {
    tr!(match outcome {
        Outcome::Replied => "evidence-replied",
        Outcome::Asked => "evidence-asked",
        Outcome::Failed => "evidence-failed",
        Outcome::OutOfQuota => "evidence-quota",
    })
}

/// A session's latest turn.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Turn {
    /// There has been none, or it was cut short.
    #[default]
    None,
    /// Since this time.
    Open(Timestamp),
    Ended(Ending),
}

impl Turn {
    pub fn opened(&self) -> Option<Timestamp> {
        if let Turn::Open(at) = self { Some(*at) } else { None }
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Turn::Ended(ending) = self { Some(ending) } else { None }
    }
}

/// What was said.
#[derive(Debug, Default)]
pub(crate) struct Words {
    pub first_prompt: Option<String>,
    pub last_prompt: Option<String>,
    /// In full.
    pub last_reply: Option<String>,
    /// Of the latest turn that has ended.
    pub gist: Option<String>,
}

impl Words {
    pub fn prompt(&mut self, text: &str) {
        let text = &written_by_person(text);
        if !text.is_empty() {
            self.first_prompt.get_or_insert_with(|| one_line(text, LONGEST_TITLE));
            self.last_prompt = Some(excerpt(text, LONGEST_EXCERPT));
        }
    }

    pub fn reply(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.last_reply = Some(text.to_owned());
        }
    }

    /// `text` is the turn's last reply, or its error.
    pub fn end_turn(&mut self, text: Option<&str>, outcome: Outcome) {
        self.gist = text.and_then(|text| gist(text, outcome));
    }

    pub fn reply_excerpt(&self) -> Option<String> {
        self.last_reply.as_deref().map(|reply| excerpt(reply, LONGEST_EXCERPT))
    }
}

/// What the user is or may be asked, each under the id of its call or request, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Waits(Vec<(String, Timestamp, Wait)>);

impl Waits {
    const MOST: usize = 64;

    pub fn open(&mut self, id: Option<&str>, at: Timestamp, wait: Wait) {
        if self.0.len() == Waits::MOST {
            self.0.remove(0);
        }
        self.0.push((id.unwrap_or_default().to_owned(), at, wait));
    }

    pub fn close(&mut self, id: Option<&str>) {
        self.0.retain(|(open, ..)| open != id.unwrap_or_default());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Timestamp, &Wait)> {
        self.0.iter().map(|(_, at, wait)| (*at, wait))
    }
}

pub(crate) fn wait(reason: Reason, subject: Option<&str>) -> Wait {
    let subject = subject.map(|subject| one_line(subject, LONGEST_SUBJECT));
    Wait {
        reason: Some(reason),
        subject: subject.filter(|subject| !subject.is_empty()),
        verb: None,
    }
}

/// A call that may need a permission.
pub(crate) fn call(verb: Verb, subject: &str) -> Wait {
    Wait { verb: Some(verb), ..wait(Reason::Permission, Some(subject)) }
}

pub(crate) fn command(line: &str) -> Wait {
    call(Verb::run(line, LONGEST_SUBJECT), line)
}

/// A name, a folder or a version from a record.
pub(crate) fn label(text: Option<&str>) -> Option<String> {
    text.map(|text| one_line(text, LONGEST_TITLE)).filter(|text| !text.is_empty())
}
