//! The counts of each transcript, kept so that only what has been appended is read again.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bellboard_agents::history::Counts;
use bellboard_agents::line_content;
use bellboard_core::tokens::SkippedFile;
use bellboard_core::tr;
use bellboard_os::files::{self, Durability};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::catalog::{Catalog, Transcript};
use crate::lines::{self, BLOCK};
use crate::{Progress, parallel};

/// The file starts with this. Another release may count otherwise, so it does not take the file over.
const HEADER: &str = concat!("bellboard counts 1 ", env!("CARGO_PKG_VERSION"), "\n");
const LARGEST_CACHE: u64 = 1 << 30;
/// Threads share a large file in parts of this size.
const PART: u64 = 16 * BLOCK;
/// This many bytes before the end of what was counted must be unchanged for counting to go on from there.
const GUARD: u64 = 256;

#[derive(Default)]
pub struct CountCache {
    /// By a hash of the path, which need not be text.
    files: BTreeMap<u64, CountedFile>,
    has_changed: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct CountedFile {
    length: u64,
    modified: Option<SystemTime>,
    identity: u64,
    /// The end of the last line that has its line break.
    counted_to: u64,
    guard: u64,
    damaged_lines: u64,
    /// It ends in part of a record, which an agent may still be writing.
    ends_in_part: bool,
    counts: Counts,
}

/// Some of a transcript that is to be counted.
struct Part<'a> {
    transcript: &'a Transcript,
    range: Range<u64>,
    /// What has been counted before it, unless its lines are independent.
    earlier: Option<Counts>,
    is_last: bool,
}

#[derive(Default)]
struct CountedPart {
    counts: Counts,
    /// None if no line ends in it.
    counted_to: Option<u64>,
    damaged_lines: u64,
    ends_in_part: bool,
}

fn key_of(transcript: &Transcript) -> u64 {
    xxh3_64(transcript.file.path.as_os_str().as_encoded_bytes())
}

impl CountCache {
    /// One that is missing, damaged or of another release is empty, and everything is counted again.
    pub fn read(path: &Path) -> CountCache {
        let decode = |bytes: Vec<u8>| {
            let (checksum, body) = bytes.strip_prefix(HEADER.as_bytes())?.split_first_chunk()?;
            if u64::from_le_bytes(*checksum) != xxh3_64(body) {
                return None;
            }
            postcard::from_bytes(body).ok()
        };
        let files = files::read_small(path, LARGEST_CACHE).ok().and_then(decode);
        CountCache { files: files.unwrap_or_default(), has_changed: false }
    }

    pub fn write_if_changed(&self, path: &Path) -> io::Result<()> {
        if !self.has_changed {
            return Ok(());
        }
        let mut bytes = [HEADER.as_bytes(), &[0; 8]].concat();
        let body_start = bytes.len();
        bytes = postcard::to_extend(&self.files, bytes).map_err(io::Error::other)?;
        let checksum = xxh3_64(&bytes[body_start..]).to_le_bytes();
        bytes[HEADER.len()..body_start].copy_from_slice(&checksum);
        if let Some(folder) = path.parent() {
            files::create_private_folder(folder)?;
        }
        files::replace(path, &bytes, Durability::SurvivesCrash)
    }

    pub fn forget_all_but(&mut self, catalog: &Catalog) {
        let listed: HashSet<_> = catalog.transcripts.iter().map(key_of).collect();
        let before = self.files.len();
        self.files.retain(|key, _| listed.contains(key));
        self.has_changed |= self.files.len() != before;
    }

    pub(crate) fn counts(&self, transcript: &Transcript) -> Option<&Counts> {
        Some(&self.files.get(&key_of(transcript))?.counts)
    }

    /// Counts what is new in these transcripts, and returns all that the counts leave out.
    pub fn update(
        &mut self,
        catalog: &Catalog,
        mut report: impl FnMut(Progress),
    ) -> Vec<SkippedFile> {
        let parts =
            Vec::from_iter(catalog.transcripts.iter().flat_map(|it| self.parts_to_count(it)));
        self.has_changed |= !parts.is_empty();
        let length = |part: &Part| part.range.end - part.range.start;
        let mut progress = Progress { done: 0, total: parts.iter().map(length).sum() };
        let mut failures = BTreeMap::<PathBuf, io::Error>::new();
        parallel::in_order(&parts, count_part, |part, counted| {
            if let Err(error) = counted.and_then(|counted| self.take_part(part, counted)) {
                self.files.remove(&key_of(part.transcript));
                failures.insert(part.transcript.file.path.clone(), error);
            }
            progress.done += length(part);
            report(progress);
            ControlFlow::Continue(())
        });
        let failures = failures.iter().filter(|(_, error)| error.kind() != io::ErrorKind::NotFound);
        let mut skipped = catalog.skipped.clone();
        skipped.extend(failures.map(|(path, error)| SkippedFile::new(path, error)));
        skipped.extend(catalog.transcripts.iter().filter_map(|it| self.damage_of(it)));
        skipped
    }

    fn damage_of(&self, transcript: &Transcript) -> Option<SkippedFile> {
        let file = self.files.get(&key_of(transcript))?;
        let is_cut_short = file.ends_in_part && transcript.stamp().is_reliable();
        let count = file.damaged_lines + u64::from(is_cut_short);
        if count == 0 {
            return None;
        }
        Some(SkippedFile::new(&transcript.file.path, tr!("history-damaged-lines", count = count)))
    }

    fn parts_to_count<'a>(&mut self, transcript: &'a Transcript) -> Vec<Part<'a>> {
        let stamp = transcript.stamp();
        let file = self.files.entry(key_of(transcript)).or_default();
        let is_same_file = file.identity == stamp.identity;
        if is_same_file && file.length == stamp.len && file.modified == stamp.modified {
            return Vec::new();
        }
        let has_same_guard = || {
            transcript.open().and_then(|it| guard(&it, file.counted_to)).ok() == Some(file.guard)
        };
        if !(is_same_file && file.length < stamp.len && has_same_guard()) {
            *file = CountedFile::default();
        }
        let range = file.counted_to..stamp.len;
        if !transcript.rules().has_independent_lines || range.is_empty() {
            let earlier = Some(std::mem::take(&mut file.counts));
            return vec![Part { transcript, range, earlier, is_last: true }];
        }
        let part = |range: Range<u64>| Part {
            transcript,
            is_last: range.end == stamp.len,
            range,
            earlier: None,
        };
        lines::blocks(range, PART).map(part).collect()
    }

    fn take_part(&mut self, part: &Part, counted: CountedPart) -> io::Result<()> {
        // An earlier part has failed.
        let Some(file) = self.files.get_mut(&key_of(part.transcript)) else { return Ok(()) };
        match part.earlier {
            Some(_) => file.counts = counted.counts,
            None => file.counts.append(counted.counts),
        }
        file.damaged_lines += counted.damaged_lines;
        file.counted_to = counted.counted_to.unwrap_or(file.counted_to);
        file.ends_in_part = counted.ends_in_part;
        if part.is_last {
            let stamp = part.transcript.stamp();
            file.length = stamp.len;
            file.modified = stamp.modified;
            file.identity = stamp.identity;
            file.guard = guard(&part.transcript.open()?, file.counted_to)?;
            keep_last_of_each(&mut file.counts);
        }
        Ok(())
    }
}

fn count_part(part: &Part, buffer: &mut Vec<u8>) -> io::Result<CountedPart> {
    let file = part.transcript.open()?;
    let count = part.transcript.rules().count;
    let mut counted =
        CountedPart { counts: part.earlier.clone().unwrap_or_default(), ..CountedPart::default() };
    for range in lines::blocks(part.range.clone(), BLOCK) {
        let block = lines::read_block(&file, range, buffer)?;
        let mut is_sound = |line: &[u8]| {
            let line = line_content(line);
            line.is_empty() || count(line, &mut counted.counts)
        };
        let mut damaged_lines = u64::from(block.has_dropped_line);
        let rest = lines::split(block.bytes, |line| damaged_lines += u64::from(!is_sound(line)));
        // It is counted again once it has its line break, and then takes the place of this one.
        counted.ends_in_part |= !is_sound(rest);
        counted.damaged_lines += damaged_lines;
        if rest.len() < block.bytes.len() {
            counted.counted_to = Some(block.start + (block.bytes.len() - rest.len()) as u64);
        }
    }
    Ok(counted)
}

fn guard(mut file: &File, end: u64) -> io::Result<u64> {
    let start = end.saturating_sub(GUARD);
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.take(end - start).read_to_end(&mut bytes)?;
    Ok(xxh3_64(&bytes))
}

fn keep_last_of_each(counts: &mut Counts) {
    counts.replies.reverse();
    counts.replies.sort_by_key(|reply| reply.key);
    counts.replies.dedup_by_key(|reply| reply.key);
    counts.replies.shrink_to_fit();
}
