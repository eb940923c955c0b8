//! The settings files that are tinted, and `tints.json`, which records them. The record learns of a tint
//! before the file has it and forgets it afterwards, so a kill at any moment loses track of none.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Result, anyhow, bail, ensure};
use bellboard_core::tint::{Colors, THEME_SCOPE};
use bellboard_core::tr;
use bellboard_os::files::{Durability, Stamp};
use bellboard_os::{Paths, users_file};
use bellboard_store::{Access, Format, Persisted, unwritable};
use serde::{Deserialize, Serialize};

use super::{
    Kind, LegacyTintMarker, Original, SettingsFile, legacy, may_have_tint, text, without_any_tint,
};
use crate::file;
use crate::jsonc::Document;

const FORMAT: Format<Record> = Format::new("tints.json", Durability::SurvivesPowerLoss);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    /// By real path.
    files: BTreeMap<PathBuf, Entry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    kind: Kind,
    original: Original,
    made_folder: bool,
}

/// An error: another program seems to be writing the file just now. It is worth trying again, and no
/// word to the user.
#[derive(Debug)]
pub struct FileBeingWritten;

impl fmt::Display for FileBeingWritten {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&tr!("tint-file-busy"))
    }
}

impl std::error::Error for FileBeingWritten {}

pub struct TintedFiles {
    path: PathBuf,
    record: Persisted<Record>,
    /// Why the record cannot be used. Nothing is tinted then.
    refusal: Option<String>,
    /// The settings files that have unsaved changes in an editor, by real path. They are not written.
    pub unsaved: Vec<PathBuf>,
}

impl TintedFiles {
    /// `folder` is an engine's own, and only who holds its lock may use the result.
    pub fn open(folder: &Path) -> TintedFiles {
        let path = folder.join(FORMAT.name);
        let record = Persisted::open(folder, &FORMAT, Access::ReadWrite);
        let refusal = record.check().err().map(|error| error.to_string());
        TintedFiles { path, record, refusal, unsaved: Vec::new() }
    }

    /// Their real paths.
    pub fn tinted(&self) -> Vec<PathBuf> {
        self.record.files.keys().cloned().collect()
    }

    fn is_tinted(&self, path: &Path) -> bool {
        self.record.files.contains_key(path)
    }

    /// Whether the file still has the tint that it was given. The user or git may have taken it out.
    pub fn holds_tint(&self, path: &Path) -> bool {
        let text = || file::decode(&file::read(path).ok()??).ok();
        self.is_tinted(path) && text().is_some_and(|text| text.contains(THEME_SCOPE))
    }

    /// Gives a file this tint in the place of any that it has. `markers` name the files by which a tool
    /// marks a folder as its own.
    pub fn apply(
        &mut self,
        file: &SettingsFile,
        colors: &Colors,
        markers: &[String],
    ) -> Result<()> {
        if let Some(refusal) = &self.refusal {
            bail!("{refusal}");
        }
        if let Some(refusal) = file::validate([&file.name, &file.path], markers) {
            bail!(refusal);
        }
        let content = Content::read(&file.path)?;
        if content.text.is_none() {
            ensure_may_be_made(file)?;
        }
        let recorded = self.record.files.get(&file.path);
        let untinted = match (recorded, &content.text) {
            (Some(entry), Some(text)) => text::remove(text, file.kind, &entry.original),
            _ => Ok(content.text.clone()),
        };
        let (tinted, original) = untinted
            .and_then(|untinted| text::add(untinted.as_deref(), file.kind, colors))
            .map_err(|error| uneditable(&file.path, &error))?;
        let made_folder = recorded.is_some_and(|entry| entry.made_folder)
            || file.path.parent().is_some_and(|folder| !folder.exists());
        if content.text.as_ref() != Some(&tinted) {
            // A tint that cannot be written is not recorded.
            self.ensure_saved(&file.path)?;
            content.encode(&tinted)?;
        }
        self.set_entry(&file.path, Some(Entry { kind: file.kind, original, made_folder }))?;
        self.write(&content, Some(&tinted))
    }

    /// Takes out the tint that is recorded for this real path, with all that was made for it.
    pub fn remove(&mut self, path: &Path) -> Result<()> {
        let Some(entry) = self.record.files.get(path).cloned() else { return Ok(()) };
        let content = Content::read(path)?;
        if let Some(text) = &content.text {
            let untinted = text::remove(text, entry.kind, &entry.original)
                .map_err(|error| uneditable(path, &error))?;
            self.write(&content, untinted.as_deref())?;
        }
        let _ = fs::remove_file(users_file::draft_of(path));
        if entry.made_folder {
            remove_folder_if_empty(path);
        }
        self.set_entry(path, None)
    }

    /// Takes out the tints that this machine has left in a file, and has no record of here: those of the
    /// first release, and one that came back with a saved buffer, a stash or a moved folder.
    /// `is_committed` is asked about the second kind.
    pub fn remove_leftovers(
        &self,
        file: &SettingsFile,
        note: Option<&LegacyTintMarker>,
        is_committed: impl FnOnce() -> bool,
    ) -> Result<()> {
        let has_old_tint = note.is_some() || file.kind == Kind::Global;
        if let Some(content) = Content::read_if_tinted(&file.path)? {
            let mut text = content.text.clone().unwrap_or_default();
            let is_unrecorded =
                text.contains(THEME_SCOPE) && !self.is_tinted(&file.path) && !is_committed();
            let failed = |error| uneditable(&file.path, &error);
            if is_unrecorded {
                let unknown = Original::unknown(file.kind);
                text =
                    text::remove(&text, file.kind, &unknown).map_err(failed)?.unwrap_or_default();
            }
            if has_old_tint {
                text = legacy::remove(&text, file.kind).map_err(failed)?;
            }
            let was_made = note.is_some_and(|note| note.has_made(&file.name));
            let is_deleted = was_made && file.is_needless(&text);
            self.write(&content, if is_deleted { None } else { Some(&text) })?;
        }
        let Some(note) = note else { return Ok(()) };
        if file.name.parent().is_some_and(|folder| note.has_made(folder)) {
            remove_folder_if_empty(&file.name);
        }
        note.delete()
    }

    /// Takes out every tint, whoever wrote it. `is_tracked` is asked about a file that is left empty.
    pub fn reset(&mut self, file: &SettingsFile, is_tracked: impl FnOnce() -> bool) -> Result<()> {
        self.remove(&file.path)?;
        let Some(content) = Content::read_if_tinted(&file.path)? else { return Ok(()) };
        let before = content.text.as_deref().unwrap_or_default();
        let text =
            without_any_tint(before, file.kind).map_err(|error| uneditable(&file.path, &error))?;
        if file.is_needless(&text) && !is_tracked() {
            self.write(&content, None)?;
            remove_folder_if_empty(&file.name);
            return Ok(());
        }
        self.write(&content, Some(&text))
    }

    fn set_entry(&mut self, path: &Path, entry: Option<Entry>) -> Result<()> {
        let before = self.record.files.clone();
        let files = &mut self.record.get_mut().files;
        match entry {
            Some(entry) => files.insert(path.into(), entry),
            None => files.remove(path),
        };
        // A folder that has been deleted, with the engine's lock in it, is not brought back.
        let is_gone = files.is_empty() && !self.path.exists();
        if is_gone || *files == before {
            return Ok(());
        }
        self.record.mark_unsaved();
        let saved = self.record.save();
        if saved.is_err() {
            self.record.get_mut().files = before;
        }
        saved
    }

    fn ensure_saved(&self, path: &Path) -> Result<()> {
        let is_unsaved = self.unsaved.iter().any(|unsaved| unsaved == path);
        ensure!(!is_unsaved, tr!("tint-unsaved-changes", path = path.display().to_string()));
        Ok(())
    }

    /// With no text, the file is deleted.
    fn write(&self, before: &Content, text: Option<&str>) -> Result<()> {
        if before.text.as_deref() == text {
            return Ok(());
        }
        let path = &before.path;
        self.ensure_saved(path)?;
        if let Some(refusal) = file::validate([path, path], &[]) {
            bail!(refusal);
        }
        let written = before.replace(text);
        if written.is_err() {
            let _ = fs::remove_file(users_file::draft_of(path));
        }
        written
    }
}

/// What each engine of this home has recorded, by real path. It writes nothing.
pub(crate) fn recorded(paths: &Paths) -> BTreeMap<PathBuf, (Kind, Original)> {
    let engines = fs::read_dir(paths.run.with_file_name("")).into_iter().flatten().flatten();
    let mut all = BTreeMap::new();
    for engine in engines {
        let record = Persisted::open(&engine.path(), &FORMAT, Access::ReadOnly);
        for (path, entry) in record.files.clone() {
            all.insert(path, (entry.kind, entry.original));
        }
    }
    all
}

/// A settings file as it was read. None stands for a missing one.
struct Content {
    path: PathBuf,
    bytes: Option<Vec<u8>>,
    text: Option<String>,
}

impl Content {
    fn read(path: &Path) -> Result<Content> {
        let bytes = file::read(path)?;
        let text = bytes.as_deref().map(file::decode).transpose();
        // The editor saves a file by emptying it and then filling it.
        let is_whole = text.as_ref().is_ok_and(|text| {
            text.as_ref().is_none_or(|text| !text.is_empty() && Document::parse(text).is_ok())
        });
        if !is_whole && !Stamp::of(path).is_ok_and(|stamp| stamp.is_reliable()) {
            bail!(FileBeingWritten);
        }
        let text = text.map_err(|error| uneditable(path, &error))?;
        Ok(Content { path: path.into(), bytes, text })
    }

    /// A file that has no tint is no concern of Bellboard's, whatever is wrong with it.
    fn read_if_tinted(path: &Path) -> Result<Option<Content>> {
        let bytes = file::read(path).ok().flatten().unwrap_or_default();
        if !file::decode(&bytes).is_ok_and(|text| may_have_tint(&text)) {
            return Ok(None);
        }
        let content = Content::read(path)?;
        Ok(if content.text.is_some() { Some(content) } else { None })
    }

    fn encode(&self, text: &str) -> Result<Vec<u8>> {
        file::encode(text, self.bytes.as_deref()).map_err(|error| uneditable(&self.path, &error))
    }

    fn replace(&self, text: Option<&str>) -> Result<()> {
        let path = &self.path;
        let failed = |error| unwritable(path, &error);
        if self.bytes.is_some() {
            // A rename would also replace a file that only another user may write.
            fs::File::options().write(true).open(path).map_err(failed)?;
        }
        if let Some(text) = text {
            users_file::write_draft(path, &self.encode(text)?).map_err(failed)?;
        }
        if file::read(path)? != self.bytes {
            bail!(FileBeingWritten);
        }
        match text {
            Some(_) => users_file::adopt_draft(path).map_err(failed),
            None => fs::remove_file(path).map_err(failed),
        }
    }
}

/// A link in a cloned repository must not have a file made wherever it points, and a project that has
/// been deleted is not brought back.
fn ensure_may_be_made(file: &SettingsFile) -> Result<()> {
    let is_broken_link = |path: &Path| path.is_symlink() && !path.exists();
    let has_broken_link = file.name.ancestors().take(2).any(is_broken_link);
    let has_project = file.name.ancestors().nth(2).is_some_and(Path::is_dir);
    let may_be_made = file.kind != Kind::Workspace && has_project && !has_broken_link;
    ensure!(may_be_made, tr!("tint-file-missing", path = file.name.display().to_string()));
    Ok(())
}

fn remove_folder_if_empty(file: &Path) {
    if let Some(folder) = file.parent() {
        let _ = fs::remove_dir(folder);
    }
}

fn uneditable(path: &Path, error: &anyhow::Error) -> anyhow::Error {
    anyhow!(tr!("tint-uneditable", path = path.display().to_string(), cause = error.to_string()))
}
