//! All the work in a checkout against its base, committed or not. Only git's plumbing is run, which
//! writes nothing, not even the index.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use bellboard_core::changes::{
    Changes, FileChange, LARGEST_FILE, LARGEST_TOTAL, Lines, MOST_FILES,
};
use bellboard_core::projects::work::GitError;
use bellboard_core::tr;
use bellboard_os::files;
use jiff::Timestamp;

use crate::Git;
use crate::merged::{REMOTES, USUAL_DEFAULTS};

struct Base {
    /// A commit or a tree.
    id: String,
    label: String,
}

/// A file that differs from the base.
struct Listed {
    name: String,
    /// None if it is no text.
    lines: Option<Lines>,
    /// git stores it through a filter, as LFS does, so what it has cannot be compared with the file.
    is_filtered: bool,
}

/// So many names go on one command line.
const NAMES_AT_ONCE: usize = 50;

impl Git {
    /// `started_at` is when the session started.
    pub fn changes(
        &self,
        checkout: &Path,
        started_at: Option<Timestamp>,
    ) -> Result<Changes, GitError> {
        let base = self.base(checkout, started_at)?;
        let listed = self.list_changes(checkout, &base)?;
        let in_base =
            self.blobs(checkout, &base, &Vec::from_iter(listed.iter().map(|it| &*it.name)))?;
        let mut files = Vec::new();
        let mut total = 0;
        for Listed { name, lines, is_filtered } in listed {
            let path = checkout.join(&name).display().to_string();
            let is_new = !in_base.contains_key(&name);
            let mut file = FileChange {
                path,
                name,
                lines: lines.unwrap_or_default(),
                ..FileChange::default()
            };
            if total > LARGEST_TOTAL {
                file.leave_out_texts(tr!("changes-too-much"));
            } else if is_repository(Path::new(&file.path)) {
                file.leave_out_texts(tr!("changes-repository"));
            } else if is_filtered {
                file.leave_out_texts(tr!("changes-filtered"));
            } else if lines.is_none()
                || self.read_texts(checkout, &base, is_new, &mut file).is_none()
            {
                file.leave_out_texts(tr!("changes-not-compared"));
            }
            total += file.length();
            files.push(file);
        }
        Ok(Changes { files, base: base.label, may_be_incomplete: false })
    }

    /// The same as the sum of [`Git::changes`].
    pub fn changed_lines(
        &self,
        checkout: &Path,
        started_at: Option<Timestamp>,
    ) -> Result<Lines, GitError> {
        let listed = self.list_changes(checkout, &self.base(checkout, started_at)?)?;
        Ok(listed.iter().filter_map(|file| file.lines).sum())
    }

    /// Where the head has left the default branches. With none, the commit that the session started on.
    fn base(&self, checkout: &Path, started_at: Option<Timestamp>) -> Result<Base, GitError> {
        let line =
            |arguments: &[&str]| self.run(checkout, arguments).map(|it| it.trim().to_owned());
        let own = line(&["symbolic-ref", "--quiet", "HEAD"]).unwrap_or_default();
        let local = USUAL_DEFAULTS.map(|name| format!("refs/heads/{name}"));
        let mut defaults = Vec::from_iter(
            self.default_branches(checkout)?.values().map(|it| format!("{REMOTES}{it}")),
        );
        if !local.contains(&own) {
            let arguments = [
                &["for-each-ref", "--format=%(refname)"],
                &local.each_ref().map(String::as_str)[..],
            ]
            .concat();
            defaults.extend(line(&arguments)?.lines().map(String::from));
        }
        // Of several, the one with the fewest commits beyond it.
        let counted =
            defaults.iter().filter_map(|it| Some((self.count_beyond(checkout, it).ok()?, it)));
        if let Some((_, default)) = counted.min_by_key(|(count, _)| *count)
            && let Ok(id) = line(&["merge-base", default, "HEAD"])
        {
            let branch = default.trim_start_matches(REMOTES).trim_start_matches("refs/heads/");
            return Ok(Base { id, label: tr!("changes-base-branch", branch = branch) });
        }
        let before =
            format!("--before=@{} +0000", started_at.unwrap_or_else(Timestamp::now).as_second());
        let id = match line(&["rev-list", "-1", &before, "HEAD", "--"]) {
            Ok(commit) if !commit.is_empty() => commit,
            _ => line(&["hash-object", "-t", "tree", "--stdin"])?,
        };
        Ok(Base { id, label: tr!("changes-base-start") })
    }

    fn list_changes(&self, checkout: &Path, base: &Base) -> Result<Vec<Listed>, GitError> {
        let filters_off = self.options_against_filters(checkout);
        let mut arguments = Vec::from_iter(filters_off.iter().map(String::as_str));
        arguments.extend(["diff-index", "-z", "--numstat", "--no-renames"]);
        arguments.extend(["--ignore-submodules=none", &base.id, "--"]);
        let tracked = self.run(checkout, &arguments)?;
        let untracked =
            self.run(checkout, &["ls-files", "-z", "--others", "--exclude-standard"])?;
        // A repository within this one is listed as its folder. A worktree is not this checkout's work.
        let is_worktree =
            |name: &&str| name.ends_with('/') && checkout.join(name).join(".git").is_file();
        let untracked =
            Vec::from_iter(untracked.split_terminator('\0').filter(|it| !is_worktree(it)));
        let mut listed = Vec::from_iter(tracked.split_terminator('\0').filter_map(parse_count));
        self.drop_touched(checkout, base, &mut listed)?;
        if !filters_off.is_empty() {
            self.note_filtered(checkout, &mut listed)?;
        }
        if listed.len() + untracked.len() > MOST_FILES {
            return Err(GitError::Failed(tr!("changes-too-many", count = MOST_FILES)));
        }
        for name in untracked {
            let text = present_text(&checkout.join(name)).ok();
            let lines = text.map(|text| Lines { added: text.lines().count() as u64, removed: 0 });
            listed.retain(|file| file.name != name);
            listed.push(Listed { name: name.into(), lines, is_filtered: false });
        }
        for file in listed.iter_mut().filter(|file| is_repository(&checkout.join(&file.name))) {
            file.lines = None;
        }
        listed.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(listed)
    }

    /// To compare a file, git would run its filter, and that of LFS writes to the repository.
    fn options_against_filters(&self, checkout: &Path) -> Vec<String> {
        let pattern = r"^filter\..*\.(clean|process|required)$";
        // git fails if there is none.
        let keys = self.run(checkout, &["config", "-z", "--name-only", "--get-regexp", pattern]);
        let keys = keys.unwrap_or_default();
        keys.split_terminator('\0').flat_map(|key| ["-c".into(), format!("{key}=")]).collect()
    }

    fn note_filtered(&self, checkout: &Path, listed: &mut [Listed]) -> Result<(), GitError> {
        for files in listed.chunks_mut(NAMES_AT_ONCE) {
            let mut arguments = vec!["check-attr", "-z", "filter", "--"];
            arguments.extend(files.iter().map(|file| file.name.as_str()));
            let answers = self.run(checkout, &arguments)?;
            // Each answer is a name, the attribute and its value.
            for (file, value) in files.iter_mut().zip(answers.split('\0').skip(2).step_by(3)) {
                file.is_filtered = !matches!(value, "unspecified" | "unset");
                if file.is_filtered {
                    file.lines = None;
                }
            }
        }
        Ok(())
    }

    /// git lists a file that is no text as soon as its time differs from that in the index.
    fn drop_touched(
        &self,
        checkout: &Path,
        base: &Base,
        listed: &mut Vec<Listed>,
    ) -> Result<(), GitError> {
        let doubtful =
            listed.iter().filter(|it| it.lines.is_none() && checkout.join(&it.name).is_file());
        let names = Vec::from_iter(doubtful.map(|it| it.name.as_str()));
        let in_base = self.blobs(checkout, base, &names)?;
        let mut unchanged = BTreeSet::new();
        for names in names.chunks(NAMES_AT_ONCE) {
            let ids =
                self.run(checkout, &[&["hash-object", "--no-filters", "--"], names].concat())?;
            for (&name, id) in names.iter().zip(ids.lines()) {
                if in_base.get(name).is_some_and(|it| it == id) {
                    unchanged.insert(name.to_owned());
                }
            }
        }
        listed.retain(|file| !unchanged.contains(&file.name));
        Ok(())
    }

    /// The ids of those of these files that the base has, by their names.
    fn blobs(
        &self,
        checkout: &Path,
        base: &Base,
        names: &[&str],
    ) -> Result<BTreeMap<String, String>, GitError> {
        let mut blobs = BTreeMap::new();
        for names in names.chunks(NAMES_AT_ONCE) {
            let entries =
                self.run(checkout, &[&["ls-tree", "-z", &base.id, "--"], names].concat())?;
            for (about, name) in entries.split('\0').filter_map(|entry| entry.split_once('\t')) {
                if let [_mode, "blob", id] = Vec::from_iter(about.split(' '))[..] {
                    blobs.insert(name.into(), id.into());
                }
            }
        }
        Ok(blobs)
    }

    /// None if either text cannot be had.
    fn read_texts(
        &self,
        checkout: &Path,
        base: &Base,
        is_new: bool,
        file: &mut FileChange,
    ) -> Option<()> {
        file.after = match present_text(Path::new(&file.path)) {
            Ok(text) => Some(text),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(_) => return None,
        };
        if is_new {
            return Some(());
        }
        let before = self
            .run(checkout, &["cat-file", "blob", &format!("{}:{}", base.id, file.name)])
            .ok()?;
        // git may keep a file with other line ends than it checks out.
        if !before.contains('\r') {
            file.after = file.after.take().map(|after| after.replace("\r\n", "\n"));
        }
        if file.after.as_ref() == Some(&before) {
            file.note = Some(tr!("changes-same-text"));
        }
        let is_small = before.len() as u64 <= LARGEST_FILE;
        file.before = Some(before);
        if is_small { Some(()) } else { None }
    }
}

fn is_repository(path: &Path) -> bool {
    !path.is_symlink() && path.join(".git").exists()
}

/// `-` stands for the counts of a file that is no text.
fn parse_count(record: &str) -> Option<Listed> {
    let (added, rest) = record.split_once('\t')?;
    let (removed, name) = rest.split_once('\t')?;
    let counts = added.parse().ok().zip(removed.parse().ok());
    Some(Listed {
        name: name.into(),
        lines: counts.map(|(added, removed)| Lines { added, removed }),
        is_filtered: false,
    })
}

/// A link is its target's name, as it is to git, and is not followed.
fn present_text(path: &Path) -> io::Result<String> {
    if path.is_symlink() {
        return Ok(fs::read_link(path)?.display().to_string());
    }
    let text =
        String::from_utf8(files::read_small(path, LARGEST_FILE)?).map_err(io::Error::other)?;
    if text.contains('\0') { Err(io::ErrorKind::InvalidData.into()) } else { Ok(text) }
}
