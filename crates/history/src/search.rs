//! Finds the conversations whose titles, prompts and replies have all the words, the newest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;

use bellboard_agents::history::Counts;
use bellboard_agents::line_content;
use bellboard_core::search::{Hit, Part, snippet};
use bellboard_core::text::one_line;
use bellboard_core::tokens::SkippedFile;
use bellboard_core::{Titles, project_name, tr};
use jiff::Timestamp;

use crate::catalog::{Catalog, Transcript, outside_titles};
use crate::heading::{Heading, last_activity, project_folder};
use crate::lines::{self, BLOCK};
use crate::query::{Query, Word};
use crate::{Progress, parallel};

const LONGEST_BRANCH: usize = 100;

pub enum SearchEvent {
    Hit(Hit),
    Skipped(SkippedFile),
    Progress(Progress),
}

/// A rewind of Codex goes on in another file, and a conversation may have been copied.
struct Conversation<'a> {
    /// The latest first.
    transcripts: Vec<&'a Transcript>,
    at: Timestamp,
}

/// What has been found in one conversation so far.
struct Findings<'a> {
    query: &'a Query,
    /// For each word of the query.
    is_found: Vec<bool>,
    best: Option<Match>,
    skipped: Vec<SkippedFile>,
}

struct Match {
    words: usize,
    part: Part,
    snippet: String,
    branch: Option<String>,
}

/// It ends early if `take` breaks.
pub fn search(
    catalog: &Catalog,
    query: &Query,
    mut take: impl FnMut(SearchEvent) -> ControlFlow<()>,
) {
    for skipped in &catalog.skipped {
        let _ = take(SearchEvent::Skipped(skipped.clone()));
    }
    let conversations = newest_first(catalog);
    let titles = outside_titles(conversations.iter().map(|it| it.transcripts[0]));
    let length = |it: &Conversation| it.transcripts.iter().map(|it| it.metadata.len()).sum::<u64>();
    let mut progress = Progress { done: 0, total: conversations.iter().map(length).sum() };
    let work = |conversation: &Conversation, buffer: &mut Vec<u8>| {
        let titles = titles.get(&conversation.transcripts[0].file.session);
        search_conversation(conversation, titles, query, buffer)
    };
    parallel::in_order(&conversations, work, |conversation, (hit, skipped)| {
        progress.done += length(conversation);
        let events = hit
            .map(SearchEvent::Hit)
            .into_iter()
            .chain(skipped.into_iter().map(SearchEvent::Skipped));
        events.chain([SearchEvent::Progress(progress)]).try_for_each(&mut take)
    });
}

fn newest_first(catalog: &Catalog) -> Vec<Conversation<'_>> {
    let own = Vec::from_iter(catalog.transcripts.iter().filter(|it| !it.file.is_of_subagent));
    let mut buffer = Vec::new();
    let mut dated = Vec::from_iter(own.into_iter().map(|it| (last_activity(it, &mut buffer), it)));
    dated.sort_by_key(|(at, _)| Reverse(*at));
    let mut conversations = Vec::<Conversation>::new();
    let mut places = BTreeMap::new();
    for (at, transcript) in dated {
        let name = (transcript.kind.agent, &transcript.file.session);
        let place = *places.entry(name).or_insert(conversations.len());
        if place == conversations.len() {
            conversations.push(Conversation { transcripts: Vec::new(), at });
        }
        conversations[place].transcripts.push(transcript);
    }
    conversations
}

fn search_conversation(
    conversation: &Conversation,
    titles: Option<&Titles>,
    query: &Query,
    buffer: &mut Vec<u8>,
) -> (Option<Hit>, Vec<SkippedFile>) {
    let mut findings = Findings {
        query,
        is_found: vec![false; query.words.len()],
        best: None,
        skipped: Vec::new(),
    };
    for title in titles.iter().flat_map(|it| [&it.given, &it.generated]).flatten() {
        findings.take(Part::Title, title, None);
    }
    for (number, word) in query.words.iter().enumerate() {
        for transcript in &conversation.transcripts {
            if findings.is_enough_for(number) {
                break;
            }
            match findings.scan(transcript, number, word, buffer) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    findings.skip(transcript, error)
                }
                _ => {}
            }
        }
        if !findings.is_found[number] {
            return (None, findings.skipped);
        }
    }
    let transcript = conversation.transcripts[0];
    let heading = Heading::read(transcript, titles, buffer).unwrap_or_default();
    let hit = findings.best.filter(|_| !heading.is_of_subagent).map(|best| Hit {
        id: transcript.file.session.clone(),
        agent: transcript.kind.agent,
        account: transcript.account.display().to_string(),
        name: heading.name(&transcript.file.session),
        project: project_name(None, heading.cwd.as_deref().map(project_folder)),
        cwd: heading.cwd,
        branch: best.branch.or(heading.branch).map(|branch| one_line(&branch, LONGEST_BRANCH)),
        at: conversation.at,
        snippet: best.snippet,
        part: best.part,
    });
    (hit, findings.skipped)
}

impl Findings<'_> {
    /// The search for the first word goes on until a text has them all, which makes the best snippet.
    fn is_enough_for(&self, word: usize) -> bool {
        match &self.best {
            Some(best) if word == 0 => best.words == self.is_found.len(),
            _ => self.is_found[word],
        }
    }

    /// From the end, since what was said last is the likeliest to be sought.
    fn scan(
        &mut self,
        transcript: &Transcript,
        number: usize,
        word: &Word,
        buffer: &mut Vec<u8>,
    ) -> io::Result<()> {
        let file = transcript.open()?;
        // Threads that shared one pattern would wait for each other's turn at its memory.
        let pattern = word.in_json.clone();
        for range in lines::blocks(0..transcript.metadata.len(), BLOCK).rev() {
            let block = lines::read_block(&file, range, buffer)?;
            let mut has_damage = block.has_dropped_line;
            let mut searched = 0;
            while let Some(found) = pattern.find_at(block.bytes, searched) {
                let line = lines::line_around(block.bytes, found.start());
                searched = line.end;
                let is_being_written =
                    line.end == block.bytes.len() && !transcript.stamp().is_reliable();
                let line = line_content(&block.bytes[line]);
                let is_sound = (transcript.rules().count)(line, &mut Counts::default());
                has_damage |= !is_being_written && !is_sound;
                let Some(entry) = (transcript.rules().read_entry)(line) else { continue };
                if let Some((part, text)) = &entry.words {
                    self.take(*part, text, entry.branch);
                }
                if self.is_enough_for(number) {
                    return Ok(());
                }
            }
            if has_damage {
                self.skip(transcript, tr!("search-damaged-line"));
            }
        }
        Ok(())
    }

    fn take(&mut self, part: Part, text: &str, branch: Option<String>) {
        let matches = Vec::from_iter(self.query.words.iter().map(|word| word.in_text.find(text)));
        for (is_found, found) in self.is_found.iter_mut().zip(&matches) {
            *is_found |= found.is_some();
        }
        let words = matches.iter().flatten().count();
        if let Some(first) = matches.iter().flatten().next()
            && self.best.as_ref().is_none_or(|best| best.words < words)
        {
            self.best = Some(Match { words, part, snippet: snippet(text, first.range()), branch });
        }
    }

    fn skip(&mut self, transcript: &Transcript, cause: impl ToString) {
        let skipped = SkippedFile::new(&transcript.file.path, cause);
        if !self.skipped.contains(&skipped) {
            self.skipped.push(skipped);
        }
    }
}
