//! The difference between two texts.

use std::time::Duration;

use bellboard_core::changes::Lines;
use similar::{ChangeTag, TextDiff};

/// After this long a diff is made coarser, and stays right.
const TIMEOUT: Duration = Duration::from_millis(500);

/// Those of a unified diff.
pub fn hunks(old: &str, new: &str) -> String {
    TextDiff::configure().timeout(TIMEOUT).diff_lines(old, new).unified_diff().to_string()
}

pub(crate) fn count_lines(old: &str, new: &str) -> Lines {
    let diff = TextDiff::configure().timeout(TIMEOUT).diff_lines(old, new);
    let count = |tag| diff.iter_all_changes().filter(|change| change.tag() == tag).count() as u64;
    Lines { added: count(ChangeTag::Insert), removed: count(ChangeTag::Delete) }
}
