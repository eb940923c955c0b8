//! Adds a turn's recorded edits up to one net change for each file. A record that has only the changed
//! lines is undone in the file as it is now, which gives the text from before it.

use std::collections::BTreeMap;
use std::path::Path;

use bellboard_core::changes::{Changes, FileChange, LARGEST_FILE, LARGEST_TOTAL};
use bellboard_core::text::relative_path;
use bellboard_core::tr;
use bellboard_os::files;

use crate::diff::count_lines;

pub(crate) enum Edit {
    /// None stands for no file.
    Whole {
        before: Option<String>,
        after: Option<String>,
    },
    Replacements(Vec<Replacement>),
}

pub(crate) struct Replacement {
    pub old: String,
    pub new: String,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// Where the new text starts, counted from 1.
    Line(usize),
    Once,
    Everywhere,
}

#[derive(Default)]
pub(crate) struct TurnEdits {
    /// Each with its file's path, in the order in which they were made.
    pub edits: Vec<(String, Edit)>,
    /// The path that each file which was moved had at first, by the one that it has now.
    pub moves: BTreeMap<String, String>,
    pub has_run_commands: bool,
}

impl TurnEdits {
    pub fn into_changes(self, cwd: &Path) -> Changes {
        let mut by_file: BTreeMap<String, Vec<Edit>> = BTreeMap::new();
        for (path, edit) in self.edits {
            by_file.entry(cwd.join(path).display().to_string()).or_default().push(edit);
        }
        let mut files = Vec::new();
        let mut total = 0;
        for (path, edits) in by_file {
            let origin = self.moves.iter().find(|(target, _)| cwd.join(target) == Path::new(&path));
            let name = relative_path(&path, cwd.to_str()).to_owned();
            let mut file = FileChange { name, ..net_change(path, &edits) };
            if let Some((_, origin)) = origin {
                let moved = tr!("changes-moved", path = relative_path(origin, cwd.to_str()));
                file.note = Some(Vec::from_iter([moved].into_iter().chain(file.note)).join(" "));
            } else if file.before == file.after {
                continue;
            }
            let [before, after] =
                [&file.before, &file.after].map(|it| it.as_deref().unwrap_or_default());
            file.lines = count_lines(before, after);
            if before.len().max(after.len()) as u64 > LARGEST_FILE {
                file.leave_out_texts(tr!("changes-not-compared"));
            } else if total + file.length() > LARGEST_TOTAL {
                file.leave_out_texts(tr!("changes-too-much"));
            }
            total += file.length();
            files.push(file);
        }
        Changes { files, base: tr!("changes-base-turn"), may_be_incomplete: self.has_run_commands }
    }
}

fn net_change(path: String, edits: &[Edit]) -> FileChange {
    let after = text_after(&path, edits);
    let before = match (edits.first(), &after) {
        (Some(Edit::Whole { before, .. }), _) => Some(before.clone()),
        (_, Some(after)) => undo(edits, after.clone()),
        (_, None) => None,
    };
    match before.zip(after) {
        Some((before, after)) => FileChange { path, before, after, ..FileChange::default() },
        None => FileChange { path, ..fragments(edits) },
    }
}

/// The outer None means that it is not known. The file as it is now counts only if no record has it whole.
fn text_after(path: &str, edits: &[Edit]) -> Option<Option<String>> {
    let mut known = None;
    for edit in edits {
        known = match edit {
            Edit::Whole { after, .. } => Some(after.clone()),
            Edit::Replacements(all) => known.flatten().and_then(|text| apply(all, text)).map(Some),
        };
    }
    known.or_else(|| {
        let bytes = files::read_small(Path::new(path), LARGEST_FILE).ok()?;
        String::from_utf8(bytes).ok().map(Some)
    })
}

pub(crate) fn apply(replacements: &[Replacement], text: String) -> Option<String> {
    replacements.iter().try_fold(text, |text, it| replace(text, &it.old, &it.new, it.place))
}

/// None if the file no longer has what an edit wrote.
fn undo(edits: &[Edit], mut text: Option<String>) -> Option<Option<String>> {
    for edit in edits.iter().rev() {
        text = match edit {
            Edit::Whole { before, .. } => before.clone(),
            Edit::Replacements(all) => Some(revert(all, text?)?),
        };
    }
    Some(text)
}

/// The text from before these replacements.
pub(crate) fn revert(replacements: &[Replacement], text: String) -> Option<String> {
    replacements.iter().rev().try_fold(text, undo_one)
}

/// Nothing tells which places had the new text all along.
fn undo_one(text: String, Replacement { old, new, place }: &Replacement) -> Option<String> {
    replace(text, new, old, if *place == Place::Everywhere { Place::Once } else { *place })
}

fn replace(mut text: String, from: &str, to: &str, place: Place) -> Option<String> {
    if let Place::Line(number) = place {
        let start: usize =
            text.split_inclusive('\n').take(number.saturating_sub(1)).map(str::len).sum();
        if text[start..].starts_with(from) {
            text.replace_range(start..start + from.len(), to);
            return Some(text);
        }
    }
    let count = if from.is_empty() { 0 } else { text.matches(from).count() };
    let is_certain = count == 1 || count > 1 && place == Place::Everywhere;
    if is_certain { Some(text.replace(from, to)) } else { None }
}

/// The recorded texts by themselves.
fn fragments(edits: &[Edit]) -> FileChange {
    let mut before = Vec::new();
    let mut after = Vec::new();
    for edit in edits {
        match edit {
            Edit::Whole { before: old, after: new } => {
                before.push(old.as_deref().unwrap_or_default());
                after.push(new.as_deref().unwrap_or_default());
            }
            Edit::Replacements(all) => {
                before.extend(all.iter().map(|it| it.old.as_str()));
                after.extend(all.iter().map(|it| it.new.as_str()));
            }
        }
    }
    let joined = |texts: Vec<&str>| {
        let lines = texts.iter().map(|text| format!("{}\n", text.trim_end_matches('\n')));
        Some(Vec::from_iter(lines).join("⋮\n"))
    };
    let note = Some(tr!("changes-fragments"));
    FileChange { before: joined(before), after: joined(after), note, ..FileChange::default() }
}

/// The hunks of a unified diff, each as a replacement.
pub(crate) fn replacements(unified_diff: &str) -> Vec<Replacement> {
    let mut hunks: Vec<Replacement> = Vec::new();
    let mut lines = unified_diff.split_inclusive('\n').peekable();
    while let Some(mut line) = lines.next() {
        // Such a line says that the one before it has no line break.
        if lines.next_if(|next| next.starts_with('\\')).is_some() {
            line = line.strip_suffix('\n').unwrap_or(line);
        }
        if let Some(header) = line.strip_prefix("@@ ") {
            let start = header.split(['+', '@']).nth(1).and_then(|it| it.split([',', ' ']).next());
            let place = start.and_then(|it| it.parse().ok()).map_or(Place::Once, Place::Line);
            hunks.push(Replacement { old: String::new(), new: String::new(), place });
        } else if let Some(hunk) = hunks.last_mut()
            && let Some((sign, text)) = line.split_at_checked(1)
        {
            if matches!(sign, " " | "-") {
                hunk.old.push_str(text);
            }
            if matches!(sign, " " | "+") {
                hunk.new.push_str(text);
            }
        }
    }
    hunks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn net(present: &str, diffs: &[&str]) -> Vec<FileChange> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a"), present).unwrap();
        let edits = diffs.iter().map(|diff| ("a".into(), Edit::Replacements(replacements(diff))));
        TurnEdits { edits: edits.collect(), ..TurnEdits::default() }
            .into_changes(folder.path())
            .files
    }

    #[test]
    fn hunks_are_undone_at_their_own_lines() {
        let first = "@@ -1 +1,2 @@\n-a\n+x\n+x\n@@ -3 +4 @@\n-c\n+x\n";
        let [file] = &net("x\nx\nB\nx\n", &[first, "@@ -3 +3 @@\n-b\n+B\n"])[..] else { panic!() };
        assert_eq!((file.before.as_deref(), &file.note), (Some("a\nb\nc\n"), &None));
        assert_eq!((file.lines.added, file.lines.removed), (4, 3));
    }

    #[test]
    fn an_edit_that_was_taken_back_is_no_change() {
        assert_eq!(net("a\n", &["@@ -1 +1 @@\n-a\n+b\n", "@@ -1 +1 @@\n-b\n+a\n"]), []);
    }

    #[test]
    fn a_file_that_has_moved_on_shows_the_recorded_lines_and_says_so() {
        let [file] = &net("other\n", &["@@ -1 +1 @@\n-a\n+b\n"])[..] else { panic!() };
        assert_eq!([file.before.as_deref(), file.after.as_deref()], [Some("a\n"), Some("b\n")]);
        assert!(file.note.is_some());
    }
}
