//! What a conversation is called, where it took place and when, from the two ends of its transcript.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use bellboard_agents::history::Entry;
use bellboard_agents::{Address, line_content};
use bellboard_core::search::Part;
use bellboard_core::{Titles, name_by_titles};
use jiff::Timestamp;
use memchr::memmem;

use crate::catalog::{Catalog, Transcript};
use crate::lines::{self, BLOCK};

/// The first prompt is searched for within this many bytes, in steps. It may follow long instructions.
const HEAD: u64 = 4 * BLOCK;
const HEAD_STEP: u64 = 32 << 10;
/// An agent that renames a conversation repeats the title near the end.
const TAIL: u64 = BLOCK;
const TIME_FIELD: &[u8] = b"\"timestamp\":";

#[derive(Default)]
pub(crate) struct Heading {
    pub titles: Titles,
    /// The folder that it started in.
    pub cwd: Option<String>,
    pub branch: Option<String>,
    pub is_of_subagent: bool,
}

impl Heading {
    pub fn read(
        transcript: &Transcript,
        outside: Option<&Titles>,
        buffer: &mut Vec<u8>,
    ) -> io::Result<Heading> {
        let file = transcript.open()?;
        let length = transcript.metadata.len();
        let rules = transcript.rules();
        let mut heading = Heading {
            titles: outside.cloned().unwrap_or_default(),
            cwd: transcript.file.cwd.clone(),
            ..Heading::default()
        };
        for range in lines::blocks(0..length.min(HEAD), HEAD_STEP) {
            let block = lines::read_block(&file, range, buffer)?;
            for line in block.bytes.split(|byte| *byte == b'\n') {
                if heading.titles.first_prompt.is_none() && !heading.is_of_subagent {
                    heading.take((rules.read_entry)(line_content(line)));
                }
            }
            if heading.titles.first_prompt.is_some() || heading.is_of_subagent {
                break;
            }
        }
        let Some(mark) = rules.title_mark else { return Ok(heading) };
        // The later title counts, so the end is read last.
        for range in
            [0..length.min(BLOCK), length.saturating_sub(TAIL).max(BLOCK.min(length))..length]
        {
            let bytes =
                if range.is_empty() { &[] } else { lines::read_block(&file, range, buffer)?.bytes };
            for at in memmem::find_iter(bytes, mark) {
                heading
                    .take((rules.read_entry)(line_content(&bytes[lines::line_around(bytes, at)])));
            }
        }
        Ok(heading)
    }

    pub fn name(&self, id: &str) -> String {
        name_by_titles(&self.titles).unwrap_or_else(|| bellboard_core::text::one_line(id, 36))
    }

    fn take(&mut self, entry: Option<Entry>) {
        let Some(entry) = entry else { return };
        // A fork's first line is its own, and its second that of the thread that it came from.
        if self.cwd.is_none() {
            self.is_of_subagent = entry.is_of_subagent;
            self.cwd = entry.cwd;
        }
        self.branch = self.branch.take().or(entry.branch);
        match entry.words {
            Some((Part::Title, title)) if entry.is_given => self.titles.given = Some(title),
            Some((Part::Title, title)) => self.titles.generated = Some(title),
            Some((Part::Prompt, prompt)) if !prompt.is_empty() => {
                self.titles.first_prompt.get_or_insert(prompt);
            }
            _ => {}
        }
    }
}

/// The time of the last record that has one. That of the file changes when it is copied.
pub(crate) fn last_activity(transcript: &Transcript, buffer: &mut Vec<u8>) -> Timestamp {
    let mut in_tail = |mut file: &File, tail: u64| {
        file.seek(SeekFrom::Start(transcript.metadata.len().saturating_sub(tail))).ok()?;
        buffer.clear();
        buffer.reserve(tail as usize);
        file.take(tail).read_to_end(buffer).ok()?;
        memmem::rfind_iter(buffer, TIME_FIELD).find_map(|at| {
            let value = buffer[at + TIME_FIELD.len()..].trim_ascii_start().strip_prefix(b"\"")?;
            str::from_utf8(&value[..memchr::memchr(b'"', value)?]).ok()?.parse().ok()
        })
    };
    let recorded = transcript
        .open()
        .ok()
        .and_then(|file| [8 << 10, BLOCK].into_iter().find_map(|tail| in_tail(&file, tail)));
    recorded.or(transcript.stamp().time()).unwrap_or_default()
}

/// A worktree that Claude Code has made counts for its repository.
pub(crate) fn project_folder(cwd: &str) -> &str {
    ["/.claude/worktrees/", "\\.claude\\worktrees\\"]
        .iter()
        .find_map(|it| Some(cwd.split_once(it)?.0))
        .unwrap_or(cwd)
}

/// What leads to the conversation with this id. Of several copies, the one that was last written to.
pub fn find_conversation(catalog: &Catalog, id: &str) -> Option<Address> {
    let own =
        catalog.transcripts.iter().filter(|it| it.file.session == id && !it.file.is_of_subagent);
    let transcript = own.max_by_key(|it| it.stamp().modified)?;
    let heading = Heading::read(transcript, None, &mut Vec::new()).ok()?;
    Some(Address {
        agent: transcript.kind.agent,
        id: id.into(),
        account: transcript.account.to_path_buf(),
        cwd: heading.cwd?.into(),
    })
}
