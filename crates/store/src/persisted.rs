//! A value in memory, and the file that keeps it.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use bellboard_core::tr;
use bellboard_os::files::Stamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format::{Format, Found, aside};
use crate::lock;

/// Another process holds the lock for a few milliseconds.
const LOCK_TIMEOUT: Duration = Duration::from_millis(200);

pub trait Stored: Clone + PartialEq + Serialize + DeserializeOwned + Send + 'static {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + 'static> Stored for T {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// A damaged file is moved aside.
    ReadWrite,
    /// Nothing on the disk changes. A damaged file counts as missing, and changes stay in memory.
    ReadOnly,
}

/// The value works from memory whatever becomes of its file. A file that is of a newer version, or
/// cannot be read, is never replaced.
pub struct Persisted<T: 'static> {
    value: T,
    /// As the file has it. None if it has to be written, whatever the value.
    saved: Option<T>,
    /// The value may differ from `saved`.
    is_touched: bool,
    format: &'static Format<T>,
    path: PathBuf,
    access: Access,
    /// Of the file as it was last read or written. None if there was none that could be used.
    stamp: Option<Stamp>,
    /// Why the file could not be read, or last not be written.
    failure: Option<String>,
    /// Why the value lacks what the file holds.
    read_failure: Option<String>,
    is_damaged: bool,
}

/// A write that can run on any thread.
pub struct Write<T: 'static> {
    pub value: T,
    format: &'static Format<T>,
    path: PathBuf,
    stamp: Option<Stamp>,
    read_failure: Option<String>,
}

/// What came of a [`Write`] that has worked.
pub struct Written<T> {
    stamp: Option<Stamp>,
    /// What another process had stored meanwhile.
    theirs: Option<T>,
}

impl<T: Stored + Default> Persisted<T> {
    pub fn open(folder: &Path, format: &'static Format<T>, access: Access) -> Persisted<T> {
        Persisted::open_or(folder, format, access, T::default())
    }
}

impl<T: Stored> Persisted<T> {
    /// `initial` is the value if there is no file.
    pub fn open_or(
        folder: &Path,
        format: &'static Format<T>,
        access: Access,
        initial: T,
    ) -> Persisted<T> {
        let mut persisted = Persisted {
            saved: Some(initial.clone()),
            value: initial,
            is_touched: false,
            format,
            path: folder.join(format.name),
            access,
            stamp: None,
            failure: None,
            read_failure: None,
            is_damaged: false,
        };
        persisted.reload();
        persisted
    }

    /// Reads the file again if it has changed, and returns whether that gave a value. If it has gone
    /// or is damaged, what is in memory stays.
    pub fn reload(&mut self) -> bool {
        let stamp = Stamp::of(&self.path).ok();
        if stamp.is_some() && stamp == self.stamp {
            return false;
        }
        match self.read() {
            Ok(Some(value)) => {
                self.saved = Some(value.clone());
                self.value = value;
                self.stamp = stamp;
                self.failure = None;
                self.read_failure = None;
                true
            }
            Ok(None) => false,
            Err(error) => {
                self.failure = Some(error.to_string());
                self.read_failure = self.failure.clone();
                false
            }
        }
    }

    fn read(&mut self) -> Result<Option<T>> {
        if self.access == Access::ReadWrite {
            return self.format.read_for_writing(&self.path);
        }
        let found = self.format.read(&self.path)?;
        self.is_damaged = matches!(found, Found::Damaged);
        match found {
            Found::Whole(value) => Ok(Some(value)),
            Found::Nothing | Found::Damaged => Ok(None),
        }
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.is_touched = true;
        &mut self.value
    }

    /// For a change that is not worth a write. It is stored along with the next one that is.
    pub fn get_mut_without_saving(&mut self) -> &mut T {
        &mut self.value
    }

    /// Has the value written even if it has not changed.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
        self.is_touched = true;
    }

    /// Has the value written again if the last write has failed, or the file has been deleted.
    pub fn mark_unsaved_if_lost(&mut self) {
        if self.saved.is_none() || self.stamp.is_some() && !self.path.exists() {
            self.mark_unsaved();
        }
    }

    /// Whether [`Persisted::begin_write`] may have anything to write.
    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    /// Whether a file has been read or written.
    pub fn has_file(&self) -> bool {
        self.stamp.is_some()
    }

    /// The file is of a newer version, or could not be read.
    pub fn is_unreadable(&self) -> bool {
        self.read_failure.is_some()
    }

    /// Only a read-only one can be: any other has moved such a file aside.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    /// Fails if the file could not be read, or the last write has failed.
    pub fn check(&self) -> Result<()> {
        match &self.failure {
            Some(failure) => Err(anyhow!("{failure}")),
            None => Ok(()),
        }
    }

    /// Writes the value if it has changed. A failure is also kept for [`Persisted::problems`].
    pub fn save(&mut self) -> Result<()> {
        self.is_touched |= self.saved.is_none();
        let Some(write) = self.begin_write() else { return Ok(()) };
        self.end_write(write.run());
        self.check()
    }

    /// Makes a change to the file as it is now, for a value that several processes edit. A change that
    /// cannot be stored holds in memory.
    pub fn edit_shared<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> (R, Result<()>) {
        if self.access == Access::ReadOnly {
            return (change(&mut self.value), Ok(()));
        }
        let lock = lock(&self.path, LOCK_TIMEOUT);
        self.reload();
        self.mark_unsaved_if_lost();
        let result = change(self.get_mut());
        let Some(write) = self.begin_write() else { return (result, Ok(())) };
        self.end_write(lock.and_then(|_lock| write.run()));
        (result, self.check())
    }

    /// Like [`Persisted::edit_shared`], but a change that cannot be stored is undone. It is for what
    /// the user asks for, who is then told that it has failed.
    pub fn edit_or_fail<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Result<R> {
        let was_saved = self.saved.as_ref() == Some(&self.value);
        let ((before, result), saved) = self.edit_shared(|value| (value.clone(), change(value)));
        if let Err(error) = saved {
            if was_saved {
                self.saved = Some(before.clone());
            }
            self.value = before;
            return Err(error);
        }
        Ok(result)
    }

    /// Merges in what another process has stored, and returns whether that has changed the value.
    pub fn merge_changes(&mut self) -> bool {
        let Some(merge) = self.format.merge else { return false };
        let stamp = Stamp::of(&self.path).ok();
        if stamp == self.stamp {
            return false;
        }
        let Ok(Found::Whole(theirs)) = self.format.read(&self.path) else { return false };
        self.stamp = stamp;
        let before = self.value.clone();
        merge(&mut self.value, theirs);
        self.value != before
    }

    /// None if there is nothing to write. Only one write may be under way, and its result goes to
    /// [`Persisted::end_write`].
    pub fn begin_write(&mut self) -> Option<Write<T>> {
        let is_touched = std::mem::take(&mut self.is_touched);
        if !is_touched
            || self.access == Access::ReadOnly
            || self.saved.as_ref() == Some(&self.value)
        {
            return None;
        }
        self.saved = Some(self.value.clone());
        Some(Write {
            value: self.value.clone(),
            format: self.format,
            path: self.path.clone(),
            stamp: self.stamp,
            read_failure: self.read_failure.clone(),
        })
    }

    pub fn end_write(&mut self, result: Result<Written<T>>) {
        match result {
            Ok(Written { stamp, theirs }) => {
                self.stamp = stamp;
                self.failure = None;
                self.read_failure = None;
                if let Some((theirs, merge)) = theirs.zip(self.format.merge) {
                    merge(&mut self.value, theirs);
                }
            }
            Err(error) => {
                self.saved = None;
                self.failure = Some(error.to_string());
            }
        }
    }

    /// What is wrong with the file, each as a sentence.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        let is_as_known = self.stamp.is_some() && self.stamp == Stamp::of(&self.path).ok();
        if !is_as_known {
            let error = match self.access {
                Access::ReadWrite => self.format.read_for_writing(&self.path).err(),
                Access::ReadOnly => self.format.read(&self.path).err(),
            };
            problems.extend(error.map(|error| error.to_string()));
        }
        let aside = aside(&self.path);
        if aside.exists() {
            problems.push(tr!("file-damaged", path = aside.display().to_string()));
        }
        if let Some(failure) = &self.failure
            && (self.saved.is_none() || self.read_failure.is_some() && self.path.exists())
            && !problems.contains(failure)
        {
            problems.push(failure.clone());
        }
        problems
    }
}

impl<T> Deref for Persisted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Stored> Write<T> {
    pub fn run(mut self) -> Result<Written<T>> {
        let _lock = match self.format.merge {
            Some(_) => Some(lock(&self.path, LOCK_TIMEOUT)?),
            None => None,
        };
        let mut theirs = None;
        if self.path.is_file() && Stamp::of(&self.path).ok() != self.stamp {
            theirs = self.format.read_for_writing(&self.path)?;
        }
        match (theirs.clone(), self.format.merge, self.read_failure) {
            (Some(theirs), Some(merge), _) => merge(&mut self.value, theirs),
            (Some(_), None, Some(failure)) => bail!(failure),
            _ => {}
        }
        self.format.write(&self.path, &self.value)?;
        Ok(Written { stamp: Stamp::of(&self.path).ok(), theirs })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use serde::Deserialize;
    use serde_json::{Value, json};

    use super::*;
    use crate::Durability;

    #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
    struct Fruit {
        names: BTreeSet<String>,
    }

    const PLAIN: Format<Fruit> = Format::new("fruit.json", Durability::SurvivesCrash);
    const MIGRATED: Format<Fruit> =
        Format { migrations: &[|json| json["names"] = json!([json["name"].take()])], ..PLAIN };
    const SHARED: Format<Fruit> =
        Format { merge: Some(|own, theirs| own.names.extend(theirs.names)), ..PLAIN };

    fn folder_with(text: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(PLAIN.name);
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    fn add(fruit: &mut Persisted<Fruit>, name: &str) -> Result<()> {
        fruit.get_mut().names.insert(name.into());
        fruit.save()
    }

    fn stored(path: &Path) -> Value {
        fs::read_to_string(path).unwrap().parse().unwrap()
    }

    #[test]
    fn an_older_file_is_migrated_and_written_in_the_new_version() {
        let (folder, path) = folder_with(r#"{"version": 1, "name": "apple"}"#);
        add(&mut Persisted::open(folder.path(), &MIGRATED, Access::ReadWrite), "pear").unwrap();
        assert_eq!(stored(&path), json!({"version": 2, "names": ["apple", "pear"]}));
        assert_eq!(Persisted::open(folder.path(), &MIGRATED, Access::ReadWrite).names.len(), 2);
    }

    #[test]
    fn a_newer_file_is_never_replaced() {
        let newer = r#"{"version": 2, "names": []}"#;
        for is_there_first in [true, false] {
            let (folder, path) =
                folder_with(if is_there_first { newer } else { r#"{"version":1,"names":["a"]}"# });
            let mut fruit = Persisted::open(folder.path(), &PLAIN, Access::ReadWrite);
            fs::write(&path, format!("{newer}\n\n\n\n")).unwrap();
            assert!(add(&mut fruit, "pear").unwrap_err().to_string().contains("newer"));
            assert_eq!(stored(&path)["version"], 2);
            assert_eq!(fruit.problems().len(), 1);
        }
    }

    #[test]
    fn a_file_that_could_not_be_read_at_first_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(PLAIN.name);
        fs::create_dir(&path).unwrap();
        let mut fruit = Persisted::open(folder.path(), &PLAIN, Access::ReadWrite);
        fs::remove_dir(&path).unwrap();
        let text = r#"{"version": 1, "names": ["fig"]}"#;
        fs::write(&path, text).unwrap();

        fruit.get_mut().names.insert("pear".into());
        assert!(fruit.save().is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(fruit.problems().len(), 1);
    }

    #[test]
    fn an_edit_that_cannot_be_stored_is_undone() {
        let folder = tempfile::tempdir().unwrap();
        let mut fruit = Persisted::open(folder.path(), &PLAIN, Access::ReadWrite);
        let lock = lock(&folder.path().join(PLAIN.name), Duration::ZERO).unwrap();
        assert!(fruit.edit_or_fail(|it| it.names.insert("fig".into())).is_err());
        assert_eq!(*fruit, Fruit::default());
        assert_eq!(fruit.problems(), [""; 0]);
        drop(lock);
        fruit.edit_or_fail(|it| it.names.insert("pear".into())).unwrap();
        assert_eq!(Vec::from_iter(&fruit.names), ["pear"]);
    }

    #[test]
    fn a_damaged_file_is_moved_aside_unless_it_is_opened_read_only() {
        let (folder, path) = folder_with("{");
        let mut fruit = Persisted::open(folder.path(), &PLAIN, Access::ReadOnly);
        add(&mut fruit, "pear").unwrap();
        assert!(fruit.is_damaged());
        assert_eq!(fs::read_to_string(&path).unwrap(), "{");

        let fruit = Persisted::open(folder.path(), &PLAIN, Access::ReadWrite);
        assert_eq!(fs::read_to_string(aside(&path)).unwrap(), "{");
        assert!(fruit.problems()[0].contains("damaged"));
    }

    #[test]
    fn two_writers_of_a_shared_file_lose_nothing() {
        let (folder, path) = folder_with(r#"{"version": 1, "names": []}"#);
        let mut first = Persisted::open(folder.path(), &SHARED, Access::ReadWrite);
        let mut second = Persisted::open(folder.path(), &SHARED, Access::ReadWrite);
        add(&mut first, "apple").unwrap();
        add(&mut second, "pear").unwrap();
        assert_eq!(stored(&path)["names"], json!(["apple", "pear"]));
        assert_eq!(second.names.len(), 2);
    }

    #[test]
    fn a_deleted_file_is_written_again() {
        let (folder, path) = folder_with(r#"{"version": 1, "names": ["apple"]}"#);
        let mut fruit = Persisted::open(folder.path(), &PLAIN, Access::ReadWrite);
        fs::remove_file(&path).unwrap();
        fruit.mark_unsaved_if_lost();
        fruit.save().unwrap();
        assert_eq!(stored(&path)["names"], json!(["apple"]));
    }
}
