//! The threads' names, from `session_index.jsonl`. The last line for an id counts.

use std::collections::HashMap;

use serde::Deserialize;

use crate::json::{Loose, take_record};
use crate::jsonl::Digest;
use crate::transcript::label;

#[derive(Debug, Default)]
pub(super) struct Names(HashMap<String, Option<String>>);

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Line<'a> {
    id: Loose<'a>,
    thread_name: Loose<'a>,
}

impl Names {
    pub fn of(&self, id: &str) -> Option<&str> {
        self.0.get(id)?.as_deref()
    }
}

impl Digest for Names {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| {
            let line: Line = serde_json::from_str(json)?;
            if let Some(id) = line.id.string() {
                self.0.insert(id, label(line.thread_name.text()));
            }
            Ok(())
        })
    }

    fn is_enough(&self) -> bool {
        false
    }
}
