//! Reads a file of lines in blocks that can be taken in any order.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use bellboard_agents::LONGEST_LINE;

/// It stays within the processor's cache.
pub(crate) const BLOCK: u64 = 256 << 10;
/// So much is read beyond a block at first, for the end of its last line.
const OVERHANG: u64 = 8 << 10;

/// The lines that start within a range of a file.
pub(crate) struct Block<'a> {
    /// Whole lines. Only the last of the file may lack its line break.
    pub bytes: &'a [u8],
    /// Where they start in the file.
    pub start: u64,
    /// A further line was left out, since it is too long to hold.
    pub has_dropped_line: bool,
}

pub(crate) fn blocks(range: Range<u64>, size: u64) -> impl DoubleEndedIterator<Item = Range<u64>> {
    let count = range.end.saturating_sub(range.start).div_ceil(size);
    (0..count).map(move |number| {
        let start = range.start + number * size;
        start..range.end.min(start + size)
    })
}

pub(crate) fn read_block<'a>(
    mut file: &File,
    range: Range<u64>,
    buffer: &'a mut Vec<u8>,
) -> io::Result<Block<'a>> {
    // The byte before the range says whether a line starts with it.
    let from = range.start.saturating_sub(1);
    let within = (range.end - from) as usize;
    file.seek(SeekFrom::Start(from))?;
    buffer.clear();
    buffer.shrink_to(4 * BLOCK as usize);
    append(file, within as u64 + OVERHANG, buffer)?;
    let own = &buffer[..within.min(buffer.len())];
    let first =
        if range.start == 0 { Some(0) } else { memchr::memchr(b'\n', own).map(|at| at + 1) };
    let Some(first) = first.filter(|first| *first < own.len()) else {
        return Ok(Block { bytes: &[], start: range.end, has_dropped_line: false });
    };
    let start = from + first as u64;
    let last_line = memchr::memrchr(b'\n', own).map_or(0, |at| at + 1);
    let mut searched = own.len() - 1;
    let end = loop {
        if let Some(at) = memchr::memchr(b'\n', &buffer[searched..]) {
            break searched + at + 1;
        }
        searched = buffer.len();
        if (searched - last_line) as u64 > LONGEST_LINE {
            return Ok(Block { bytes: &buffer[first..last_line], start, has_dropped_line: true });
        }
        if append(file, BLOCK, buffer)? == 0 {
            break searched;
        }
    };
    Ok(Block { bytes: &buffer[first..end], start, has_dropped_line: false })
}

fn append(file: &File, length: u64, buffer: &mut Vec<u8>) -> io::Result<usize> {
    buffer.reserve(length as usize);
    file.take(length).read_to_end(buffer)
}

/// The line in which a position lies, without its line break.
pub(crate) fn line_around(bytes: &[u8], at: usize) -> Range<usize> {
    let start = memchr::memrchr(b'\n', &bytes[..at]).map_or(0, |before| before + 1);
    let end = memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |after| at + after);
    start..end
}

/// Each line that has its line break, and then what is left.
pub(crate) fn split(bytes: &[u8], mut take: impl FnMut(&[u8])) -> &[u8] {
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', bytes) {
        take(&bytes[start..end]);
        start = end + 1;
    }
    &bytes[start..]
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn blocks_of_any_size_have_each_line_once() {
        let long = "x".repeat(3 * OVERHANG as usize);
        for text in [format!("a\n\nbc\n{long}\nd\n"), format!("{long}\nlast"), "\n".into()] {
            let mut file = tempfile::tempfile().unwrap();
            file.write_all(text.as_bytes()).unwrap();
            for size in [1, 2, 3, 5000, BLOCK] {
                let mut read = Vec::<u8>::new();
                for range in blocks(0..text.len() as u64, size) {
                    let mut buffer = Vec::new();
                    let block = read_block(&file, range, &mut buffer).unwrap();
                    assert!(block.bytes.is_empty() || block.start == read.len() as u64);
                    read.extend(block.bytes);
                }
                assert_eq!(read, text.as_bytes(), "{size}");
            }
        }
    }
}
