//! How one stored file is read and written.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bellboard_core::tr;
use bellboard_os::files::{self, Durability};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::unwritable;

const LARGEST_FILE: u64 = 16 << 20;

pub struct Format<T> {
    pub name: &'static str,
    pub durability: Durability,
    /// The first turns version 1 into version 2, and so on. A change of shape adds one, which raises
    /// the file's version.
    pub migrations: &'static [fn(&mut Value)],
    /// For a file that several processes write: takes what another has stored into our own value.
    pub merge: Option<fn(&mut T, T)>,
}

/// What lies at a path.
pub(crate) enum Found<T> {
    Nothing,
    Whole(T),
    Damaged,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: usize,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: usize,
}

impl<T> Format<T> {
    pub const fn new(name: &'static str, durability: Durability) -> Format<T> {
        Format { name, durability, migrations: &[], merge: None }
    }

    fn version(&self) -> usize {
        self.migrations.len() + 1
    }

    /// The bytes with their version, which is None for a damaged file. It fails for a file that cannot
    /// be read, or is of a newer version.
    fn replaceable(&self, path: &Path) -> Result<Option<(Vec<u8>, Option<usize>)>> {
        let name = path.display().to_string();
        let bytes = match files::read_small(path, LARGEST_FILE) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Vec::new(),
            Err(error) => bail!(tr!("file-unreadable", path = name, cause = error.to_string())),
        };
        let version = serde_json::from_slice::<Header>(&bytes).ok().map(|header| header.version);
        if version > Some(self.version()) {
            bail!(tr!("file-newer", path = name));
        }
        Ok(Some((bytes, version)))
    }
}

impl<T: Serialize + DeserializeOwned> Format<T> {
    /// An error means that the file is to be left alone.
    pub(crate) fn read(&self, path: &Path) -> Result<Found<T>> {
        let Some((bytes, version)) = self.replaceable(path)? else { return Ok(Found::Nothing) };
        let Some(version) = version else { return Ok(Found::Damaged) };
        let migrations = &self.migrations[version.saturating_sub(1)..];
        Ok(parse(&bytes, migrations).map_or(Found::Damaged, Found::Whole))
    }

    /// For a file that is going to be written: a damaged one is moved aside.
    pub(crate) fn read_for_writing(&self, path: &Path) -> Result<Option<T>> {
        match self.read(path)? {
            Found::Nothing => Ok(None),
            Found::Whole(content) => Ok(Some(content)),
            Found::Damaged => {
                tracing::warn!("{} is damaged; moving it aside", path.display());
                fs::rename(path, aside(path)).map_err(|error| unwritable(path, &error))?;
                Ok(None)
            }
        }
    }

    /// The caller has made sure that the file may be replaced.
    pub(crate) fn write(&self, path: &Path, content: &T) -> Result<()> {
        let bytes = serde_json::to_vec_pretty(&Versioned { version: self.version(), content })?;
        files::replace(path, &bytes, self.durability).map_err(|error| unwritable(path, &error))
    }
}

fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    migrations: &[fn(&mut Value)],
) -> serde_json::Result<T> {
    if migrations.is_empty() {
        return serde_json::from_slice(bytes);
    }
    let mut json = serde_json::from_slice(bytes)?;
    for migrate in migrations {
        migrate(&mut json);
    }
    serde_json::from_value(json)
}

/// Where a damaged file goes.
pub(crate) fn aside(path: &Path) -> PathBuf {
    path.with_added_extension("damaged")
}
