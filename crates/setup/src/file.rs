//! A user's file as text, and whether it may be written.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use bellboard_core::tr;
use bellboard_os::files;
use encoding_rs::{Encoding, UTF_8};

const LARGEST_FILE: u64 = 4 << 20;

/// None if there is no such file.
pub(crate) fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let unreadable =
        |cause: String| tr!("file-unreadable", path = path.display().to_string(), cause = cause);
    match files::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= LARGEST_FILE => Ok(Some(bytes)),
        Ok(_) => bail!(unreadable(tr!("setup-too-large", limit = LARGEST_FILE >> 20))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => bail!(unreadable(error.to_string())),
    }
}

/// The text of a file, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    ensure!(!is_malformed && !text.contains('\0'), tr!("setup-not-text"));
    Ok(text.into_owned())
}

/// The text of a file that is only searched or shown, and so may be malformed.
pub(crate) fn decode_lossy(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// The bytes that give a file this text, with the byte-order mark that it has `before`. Only UTF-8
/// can be written back.
pub(crate) fn encode(text: &str, before: Option<&[u8]>) -> Result<Vec<u8>> {
    let before = before.unwrap_or_default();
    let (encoding, mark_length) = Encoding::for_bom(before).unwrap_or((UTF_8, 0));
    ensure!(encoding == UTF_8, tr!("setup-not-utf8", encoding = encoding.name()));
    Ok([&before[..mark_length], text.as_bytes()].concat())
}

/// Why a file is not to be written. `names` are the paths by which it was reached, its real one last.
pub(crate) fn validate(names: [&Path; 2], markers: &[String]) -> Option<String> {
    let path = names[0].display().to_string();
    let folders = names.into_iter().flat_map(|name| name.ancestors().skip(1));
    let markers = markers.iter().map(|marker| marker.trim()).filter(|marker| !marker.is_empty());
    let mut candidates =
        folders.flat_map(|folder| markers.clone().map(|marker| folder.join(marker)));
    if let Some(marker) = candidates.find(|marker| fs::symlink_metadata(marker).is_ok()) {
        return Some(tr!("setup-owned", path = path, marker = marker.display().to_string()));
    }
    let is_read_only = |path: &Path| fs::metadata(path).is_ok_and(|it| it.permissions().readonly());
    if is_read_only(names[1]) {
        return Some(tr!("setup-read-only", path = path));
    }
    // Windows sets that flag on folders for other purposes.
    if cfg!(unix)
        && let Some(folder) = names[1].ancestors().skip(1).find(|folder| folder.exists())
        && is_read_only(folder)
    {
        return Some(tr!(
            "setup-folder-read-only",
            path = path,
            folder = folder.display().to_string()
        ));
    }
    None
}
