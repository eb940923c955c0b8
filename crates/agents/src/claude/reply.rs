//! The last reply of a transcript, in full. A summary keeps only the start of its last block.

use std::io;
use std::path::Path;

use bellboard_core::text::without_controls;

use super::record::{self, Record, texts};
use crate::json::take_record;
use crate::jsonl::{Digest, Follower};

#[derive(Default)]
struct Reply {
    message: Option<String>,
    blocks: Vec<String>,
    /// An earlier reply has been read, so this one has been read from its start.
    is_whole: bool,
}

pub(super) fn read(path: &Path) -> io::Result<Option<String>> {
    let blocks = Follower::<Reply>::from_end(path)?.digest.blocks;
    if blocks.is_empty() {
        return Ok(None);
    }
    Ok(Some(without_controls(&blocks.join("\n\n"))))
}

impl Digest for Reply {
    fn take(&mut self, line: &[u8]) -> bool {
        record::is_bookkeeping(line)
            || take_record(line, |json| serde_json::from_str(json).map(|it| self.add(&it)))
    }

    fn is_enough(&self) -> bool {
        self.is_whole
    }
}

impl Reply {
    fn add(&mut self, record: &Record) {
        let is_reply = record.kind.is("assistant") && !record.is_sidechain.is_true();
        if !is_reply {
            return;
        }
        let Some(message) = record.message.object() else { return };
        if message.model.is("<synthetic>") && !record.is_api_error_message.is_true() {
            return;
        }
        for text in texts(&message.content).filter(|text| !text.trim().is_empty()) {
            let id = message.id.string().or(record.uuid.string());
            if id.is_none() || id != self.message {
                let is_whole = !self.blocks.is_empty();
                *self = Reply { message: id, blocks: Vec::new(), is_whole };
            }
            self.blocks.push(text.to_owned());
        }
    }
}
