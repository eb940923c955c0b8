//! Follows a file of JSON lines that another program appends to, in bounded memory.

use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use bellboard_os::files::{self, BYTE_ORDER_MARK, Stamp};
use serde::de::IgnoredAny;

use crate::json::with_repair;

/// A longer line is skipped without being held in memory. Real ones reach several megabytes.
pub const LONGEST_LINE: u64 = 64 << 20;
const CHUNK: u64 = 128 << 10;
/// Reading from the end starts with this many bytes, and takes four times more until it has enough.
const FIRST_TAIL: u64 = 256 << 10;
const LONGEST_TAIL: u64 = 4 * LONGEST_LINE;
/// The most that is read of a growing file in one go.
const LARGEST_STEP: u64 = 16 << 20;
/// This many bytes before the cursor must be unchanged for reading to go on from there.
const GUARD: usize = 256;

/// What is kept of a file's lines.
pub(crate) trait Digest: Default {
    /// Takes in a line that is not blank, and returns whether it was well formed.
    fn take(&mut self, line: &[u8]) -> bool;
    /// Whether the lines so far, from the end of a file, make a full enough picture.
    fn is_enough(&self) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Growth {
    None,
    Appended,
    /// The file shrank or is another one, so what was read no longer holds.
    Replaced,
    /// It grew by too much to read at once, and nothing was read.
    Leapt,
}

#[derive(Debug)]
pub(crate) struct Follower<D> {
    path: PathBuf,
    pub digest: D,
    pub skipped_lines: u64,
    /// Where reading began.
    origin: u64,
    /// The start of the line that is not complete yet; none while that is before `origin`.
    line_start: Option<u64>,
    /// How far the file has been searched for the end of that line.
    scanned: u64,
    /// The last bytes before `scanned`.
    guard: Vec<u8>,
    stamp: Option<Stamp>,
}

impl<D: Digest> Follower<D> {
    /// One that has read nothing yet.
    pub fn new(path: &Path) -> Follower<D> {
        Follower::at(path, 0)
    }

    /// One that has read nothing yet, and will skip all but the last part of the file.
    pub fn near_end(path: &Path) -> Follower<D> {
        Follower::at(path, Stamp::of(path).map_or(0, |stamp| stamp.len.saturating_sub(FIRST_TAIL)))
    }

    fn at(path: &Path, origin: u64) -> Follower<D> {
        Follower {
            path: path.to_owned(),
            digest: D::default(),
            skipped_lines: 0,
            origin,
            line_start: if origin == 0 { Some(0) } else { None },
            scanned: origin,
            guard: Vec::new(),
            stamp: None,
        }
    }

    /// Reads only as much of the end as the digest needs.
    pub fn from_end(path: &Path) -> io::Result<Follower<D>> {
        let length = Stamp::of(path)?.len;
        let mut tail = FIRST_TAIL;
        loop {
            let mut follower = Follower::<D>::at(path, length.saturating_sub(tail));
            follower.catch_up()?;
            if follower.is_whole() || follower.digest.is_enough() || tail >= LONGEST_TAIL {
                return Ok(follower);
            }
            tail *= 4;
        }
    }

    /// The digest of the lines within the file's first `length` bytes.
    pub fn head(path: &Path, length: u64) -> io::Result<D> {
        let mut follower = Follower::new(path);
        follower.read(&mut files::open(path)?, length)?;
        Ok(follower.digest)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_whole(&self) -> bool {
        self.origin == 0
    }

    /// Like `catch_up`, but gives `Leapt` instead of taking long.
    pub fn read_if_short(&mut self) -> io::Result<Growth> {
        let metadata = fs::metadata(&self.path)?;
        if metadata.len().saturating_sub(self.scanned) > LARGEST_STEP {
            Ok(Growth::Leapt)
        } else {
            self.read_to(&metadata)
        }
    }

    /// Reads what has been appended. After `Replaced`, this follower is of no further use.
    pub fn catch_up(&mut self) -> io::Result<Growth> {
        self.read_to(&fs::metadata(&self.path)?)
    }

    fn read_to(&mut self, metadata: &Metadata) -> io::Result<Growth> {
        let stamp = Stamp::from(metadata);
        if self.stamp == Some(stamp) {
            return Ok(Growth::None);
        }
        let mut file = files::open_with_metadata(&self.path, metadata)?;
        if let Some(before) = self.stamp
            && (before.identity != stamp.identity
                || stamp.len < self.scanned
                || !self.is_guard_intact(&mut file)?)
        {
            return Ok(Growth::Replaced);
        }
        self.read(&mut file, stamp.len)?;

        self.stamp = Some(stamp);
        Ok(Growth::Appended)
    }

    fn read(&mut self, file: &mut File, end: u64) -> io::Result<()> {
        let mut chunk = Vec::new();
        while self.scanned < end {
            let offset = self.scanned;
            read_at(file, offset, CHUNK.min(end - offset), &mut chunk)?;
            if chunk.is_empty() {
                return Ok(());
            }
            for newline in memchr::memchr_iter(b'\n', &chunk) {
                let line_end = offset + newline as u64;
                match self.line_start {
                    Some(start) if start >= offset => {
                        self.take(&chunk[(start - offset) as usize..newline])
                    }
                    Some(start) => match read_line(file, start, line_end)? {
                        Some(line) => self.take(&line),
                        None => self.skipped_lines += 1,
                    },
                    None => {}
                }
                self.line_start = Some(line_end + 1);
            }
            self.scanned = offset + chunk.len() as u64;
            self.extend_guard(&chunk);
        }
        if chunk.trim_ascii_end().ends_with(b"}") {
            self.take_unterminated(file)?;
        }
        Ok(())
    }

    /// A last line without its line break counts once it is a complete record.
    fn take_unterminated(&mut self, file: &mut File) -> io::Result<()> {
        if let Some(start) = self.line_start.filter(|start| *start < self.scanned)
            && let Some(line) = read_line(file, start, self.scanned)?
            && with_repair(line_content(&line), |json| serde_json::from_str::<IgnoredAny>(json))
                .is_ok()
        {
            self.take(&line);
            self.line_start = Some(self.scanned);
        }
        Ok(())
    }

    fn take(&mut self, line: &[u8]) {
        let line = line_content(line);
        if !line.is_empty() && !self.digest.take(line) {
            self.skipped_lines += 1;
        }
    }

    fn extend_guard(&mut self, chunk: &[u8]) {
        self.guard.extend(&chunk[chunk.len().saturating_sub(GUARD)..]);
        self.guard.drain(..self.guard.len().saturating_sub(GUARD));
    }

    fn is_guard_intact(&self, file: &mut File) -> io::Result<bool> {
        let length = self.guard.len() as u64;
        let mut bytes = Vec::new();
        read_at(file, self.scanned - length, length, &mut bytes)?;
        Ok(bytes == self.guard)
    }
}

/// None if the file cannot be read. A longer line is cut.
pub(crate) fn first_line(path: &Path, longest: u64) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    BufReader::new(files::open(path).ok()?.take(longest)).read_until(b'\n', &mut line).ok()?;
    Some(line_content(&line).to_vec())
}

/// A line without what editors and crashes leave around a record.
pub fn line_content(line: &[u8]) -> &[u8] {
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    line[line.iter().take_while(|byte| **byte == 0).count()..].trim_ascii()
}

/// None if the line is too long.
fn read_line(file: &mut File, start: u64, end: u64) -> io::Result<Option<Vec<u8>>> {
    if end - start > LONGEST_LINE {
        return Ok(None);
    }
    let mut line = Vec::new();
    read_at(file, start, end - start, &mut line)?;
    Ok(Some(line))
}

fn read_at(file: &mut File, offset: u64, length: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
    bytes.clear();
    bytes.reserve_exact(length as usize);
    file.seek(SeekFrom::Start(offset))?;
    file.take(length).read_to_end(bytes).map(drop)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::Write;

    use super::*;

    /// Has enough once it has seen the line `{"stop":1}`.
    impl Digest for Vec<String> {
        fn take(&mut self, line: &[u8]) -> bool {
            self.push(String::from_utf8_lossy(&line[..line.len().min(20)]).into());
            true
        }

        fn is_enough(&self) -> bool {
            self.iter().any(|line| line == r#"{"stop":1}"#)
        }
    }

    fn file(bytes: &[u8]) -> tempfile::NamedTempFile {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(bytes).unwrap();
        file
    }

    #[test]
    fn line_ends_marks_and_blank_lines_do_not_matter() {
        let file = file(b"\xef\xbb\xbf{\"a\":1}\r\n\r\n\0\0{\"b\":2}\n  {\"c\":3} ");
        let follower = Follower::<Vec<String>>::from_end(file.path()).unwrap();
        assert_eq!(follower.digest, [r#"{"a":1}"#, r#"{"b":2}"#, r#"{"c":3}"#]);
    }

    #[test]
    fn a_line_past_the_limit_is_skipped() {
        let mut file = file(b"{\"a\":1}\n{");
        file.seek(SeekFrom::Current(LONGEST_LINE as i64)).unwrap();
        file.write_all(b"}\n{\"b\":2}\n").unwrap();
        let follower = Follower::<Vec<String>>::from_end(file.path()).unwrap();
        assert_eq!(follower.digest, [r#"{"a":1}"#, r#"{"b":2}"#]);
        assert_eq!(follower.skipped_lines, 1);
    }

    #[test]
    fn reading_from_the_end_goes_back_only_as_far_as_it_must() {
        let long = format!("{{\"long\":\"{}\"}}\n", "x".repeat(2 * FIRST_TAIL as usize));
        let file =
            file(format!("{{\"first\":1}}\n{}{{\"stop\":1}}\n{long}", long.repeat(4)).as_bytes());
        let follower = Follower::<Vec<String>>::from_end(file.path()).unwrap();
        assert_eq!(follower.digest, [r#"{"stop":1}"#, &long[..20]]);
        assert!(!follower.is_whole());
    }

    #[test]
    fn a_shorter_or_rewritten_file_is_noticed() {
        for replacement in ["{}\n", "{\"other\":1}\n{\"and more\":2}\n"] {
            let file = file(b"{\"first\":1}\n");
            let mut follower = Follower::<Vec<String>>::from_end(file.path()).unwrap();
            assert_eq!(follower.catch_up().unwrap(), Growth::None);
            fs::write(file.path(), replacement).unwrap();
            assert_eq!(follower.catch_up().unwrap(), Growth::Replaced);
        }
    }
}
