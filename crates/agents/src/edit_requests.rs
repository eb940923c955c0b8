//! What an edit that waits for a permission would do to its file as that is now.

use std::io;
use std::path::Path;

use bellboard_core::reading::{Detail, FileEdit, Subject};
use bellboard_core::tr;
use bellboard_os::files;

use crate::diff::hunks;

/// A larger file is not compared with what is to replace it.
const LARGEST_COMPARED: u64 = 1 << 20;

/// The detail says whether the file is new.
pub(crate) fn whole_file(path: &str, cwd: &Path, content: &str) -> (Subject, Detail) {
    let present = present_text(&cwd.join(path));
    let effect = match &present {
        Ok(_) => "request-file-replaced",
        Err(error) if error.kind() == io::ErrorKind::NotFound => "request-file-new",
        Err(_) => "request-file-uncompared",
    };
    let subject = edit(path, hunks(&present.unwrap_or_default(), content));
    (subject, Detail { name: tr!("request-file"), value: tr!(effect) })
}

/// The file gives the lines around the change, and their numbers. `old_in` is given the file's text, and
/// returns the text that is replaced.
pub(crate) fn replacement(
    path: &str,
    cwd: &Path,
    old_in: impl FnOnce(&str) -> String,
    new: &str,
    is_everywhere: bool,
) -> Subject {
    let present = present_text(&cwd.join(path)).unwrap_or_default().replace("\r\n", "\n");
    let old = &old_in(&present);
    let places = if old.is_empty() { 0 } else { present.matches(old).count() };
    let stays_small = places.saturating_mul(new.len()) as u64 <= LARGEST_COMPARED;
    if stays_small && (places == 1 || places > 1 && is_everywhere) {
        edit(path, hunks(&present, &present.replace(old, new)))
    } else {
        edit(path, hunks(old, new))
    }
}

pub(crate) fn present_text(path: &Path) -> io::Result<String> {
    String::from_utf8(files::read_small(path, LARGEST_COMPARED)?).map_err(io::Error::other)
}

fn edit(path: &str, hunks: String) -> Subject {
    Subject::Edit(vec![FileEdit { path: path.into(), hunks }])
}
