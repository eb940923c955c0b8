//! The files of a worktree that git ignores. Those that are shown to be regenerable are
//! deleted with the worktree, and the rest are moved aside. A file's name alone is never enough to
//! delete it.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bellboard_os::files;
use walkdir::WalkDir;

/// With this file a program declares that it can make the folder again: <https://bford.info/cachedir/>.
const CACHE_TAG: &str = "CACHEDIR.TAG";
const CACHE_SIGNATURE: &[u8] = b"Signature: 8a477f597d28d172789f06886806bc55";
/// Programs write these after the tag.
const CACHE_FILES: [&str; 3] = [".rustc_info.json", ".rustdoc_fingerprint.json", ".gitignore"];
/// What npm, pnpm and Yarn write into `node_modules` once they have filled it.
const INSTALL_RECORDS: [&str; 4] =
    [".package-lock.json", ".modules.yaml", ".yarn-integrity", ".yarn-state.yml"];
const LARGEST_COMPARED: u64 = 16 << 20;

/// The parts of an ignored file or folder that must be kept, as paths within the worktree.
pub(crate) fn irreplaceable(worktree: &Path, clone: &Path, entry: &Path) -> Vec<PathBuf> {
    let path = worktree.join(entry);
    // What cannot be read is kept.
    let kept = irreplaceable_at(&path, &clone.join(entry)).unwrap_or_else(|_| vec![path]);
    kept.iter().filter_map(|it| Some(it.strip_prefix(worktree).ok()?.to_owned())).collect()
}

/// The parts of `path` that must be kept. `counterpart` is the same path in the user's own
/// checkout.
fn irreplaceable_at(path: &Path, counterpart: &Path) -> io::Result<Vec<PathBuf>> {
    let kind = fs::symlink_metadata(path)?.file_type();
    let is_regenerable = if kind.is_dir() {
        if WalkDir::new(path).into_iter().flatten().any(|entry| entry.file_name() == ".git") {
            return Ok(vec![path.to_owned()]);
        }
        // Nothing tells a patched package of a Python environment from an installed one.
        if let Some(tag) = cache_tag(path)
            && !path.join("pyvenv.cfg").exists()
        {
            return added_beside_tag(path, &tag);
        }
        if let Some(record) = install_record(path) {
            return changed_since_install(path, &record);
        }
        holds_nothing_of_its_own(path, counterpart)?
    } else {
        kind.is_file() && is_regenerable_file(path, counterpart)
    };
    Ok(if is_regenerable { Vec::new() } else { vec![path.to_owned()] })
}

/// A copy can have the modification time of its original.
fn written_at(metadata: &Metadata) -> io::Result<SystemTime> {
    let modified = metadata.modified()?;
    Ok(metadata.created().map_or(modified, |created| created.max(modified)))
}

fn cache_tag(folder: &Path) -> Option<Metadata> {
    let tag = folder.join(CACHE_TAG);
    if !files::read_small(&tag, 4096).ok()?.starts_with(CACHE_SIGNATURE) {
        return None;
    }
    fs::metadata(tag).ok()
}

/// The entries of a tagged cache folder that its program did not make. People also keep notes in
/// such folders.
fn added_beside_tag(folder: &Path, tag: &Metadata) -> io::Result<Vec<PathBuf>> {
    let mut added = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let metadata = entry.metadata()?;
        let is_programs = if metadata.is_dir() {
            is_cache_folder(&entry.path())
        } else {
            CACHE_FILES.iter().any(|name| entry.file_name() == *name)
                || metadata.is_file() && written_at(&metadata)? <= written_at(tag)?
        };
        if !is_programs {
            added.push(entry.path());
        }
    }
    Ok(added)
}

/// Whether a folder is a profile or a target of Cargo's, pytest's values, or the cache of one
/// version of mypy or Ruff.
fn is_cache_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_version = name.contains('.') && name.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_profile = |folder: &Path| folder.join(".fingerprint").is_dir();
    let is_in = |cache| folder.parent().is_some_and(|parent| parent.ends_with(cache));
    is_version && (is_in(".mypy_cache") || is_in(".ruff_cache"))
        || is_profile(folder)
        || ["debug", "release"].iter().any(|profile| is_profile(&folder.join(profile)))
        || name == "v" && folder.join("cache").is_dir()
}

fn install_record(folder: &Path) -> Option<Metadata> {
    INSTALL_RECORDS.iter().find_map(|name| fs::metadata(folder.join(name)).ok())
}

fn changed_since_install(folder: &Path, record: &Metadata) -> io::Result<Vec<PathBuf>> {
    // A later install rewrites the record, and leaves a patched package as it is.
    let installed_at = record.created().or_else(|_| record.modified())?.min(record.modified()?);
    let mut changed = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let is_record =
            entry.depth() == 1 && INSTALL_RECORDS.iter().any(|it| entry.file_name() == *it);
        if entry.file_type().is_file()
            && !is_record
            && written_at(&fs::symlink_metadata(entry.path())?)? > installed_at
        {
            changed.push(entry.into_path());
        }
    }
    Ok(changed)
}

/// Whether every file in a folder is regenerable. Otherwise the folder is kept whole, since its
/// files may be of use only together.
fn holds_nothing_of_its_own(folder: &Path, counterpart: &Path) -> io::Result<bool> {
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let within = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
        let kind = entry.file_type();
        let is_regenerable = kind.is_dir()
            || kind.is_file() && is_regenerable_file(entry.path(), &counterpart.join(within));
        if !is_regenerable {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_regenerable_file(file: &Path, counterpart: &Path) -> bool {
    let Ok(bytes) = files::read_small(file, LARGEST_COMPARED) else { return false };
    // A link in the user's checkout may lead to this very file.
    let is_copy = files::real_path(counterpart) != files::real_path(file)
        && files::read_small(counterpart, LARGEST_COMPARED).is_ok_and(|other| other == bytes);
    is_copy || is_bytecode_of_source(file, &bytes)
}

/// Python compiles `NAME.py` to `__pycache__/NAME.TAG.pyc`, whose magic number ends in CR LF.
fn is_bytecode_of_source(file: &Path, bytes: &[u8]) -> bool {
    let source = || {
        let folder = file.parent()?;
        if !folder.ends_with("__pycache__") {
            return None;
        }
        let (name, _) = file.file_name()?.to_str()?.strip_suffix(".pyc")?.split_once('.')?;
        Some(folder.with_file_name(format!("{name}.py")))
    };
    bytes.get(2..4) == Some(b"\r\n") && source().is_some_and(|it| it.is_file())
}

/// A new folder beside a worktree, and what has been moved into it.
pub(crate) struct MovedFiles<'a> {
    worktree: &'a Path,
    pub folder: PathBuf,
    moved: Vec<PathBuf>,
}

impl<'a> MovedFiles<'a> {
    pub fn create(worktree: &'a Path) -> io::Result<MovedFiles<'a>> {
        let mut number = 1;
        loop {
            let mut name = worktree.as_os_str().to_owned();
            name.push(format!("-files-{number}"));
            match fs::create_dir(&name) {
                Ok(()) => {
                    return Ok(MovedFiles { worktree, folder: name.into(), moved: Vec::new() });
                }
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error),
            }
        }
    }

    pub fn take(&mut self, file: &Path) -> io::Result<()> {
        move_file(&self.worktree.join(file), &self.folder.join(file))?;
        self.moved.push(file.to_owned());
        Ok(())
    }

    /// Has git go on ignoring the files, since the folder may lie in a checkout. Returns the folder.
    pub fn keep_ignored(self) -> PathBuf {
        // This fails if such a file is among those moved.
        let _ = fs::File::create_new(self.folder.join(".gitignore"))
            .and_then(|mut it| it.write_all(b"*\n"));
        self.folder
    }

    /// Moves the files back, for a worktree that stays after all. Returns the folder if anything is
    /// left in it.
    pub fn put_back(self) -> Option<PathBuf> {
        for file in &self.moved {
            let source = self.folder.join(file);
            if move_file(&source, &self.worktree.join(file)).is_ok() {
                let parents = source.ancestors().skip(1).take_while(|it| *it != self.folder);
                // A folder is removed only if it is empty.
                for parent in parents {
                    let _ = fs::remove_dir(parent);
                }
            }
        }
        if fs::remove_dir(&self.folder).is_ok() { None } else { Some(self.folder) }
    }
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    if fs::symlink_metadata(to).is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    fs::create_dir_all(to.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    fs::rename(from, to)
}
