//! A user's file as text, and whether it may be written.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use bellboard_core::tr;
use bellboard_os::files::{self, BYTE_ORDER_MARK};

const LARGEST_FILE: u64 = 4 << 20;

/// None if there is no such file.
pub(crate) fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let cause =
        match files::open(path).and_then(|it| it.take(LARGEST_FILE + 1).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 <= LARGEST_FILE => return Ok(Some(bytes)),
            Ok(_) => tr!("setup-too-large", limit = LARGEST_FILE >> 20),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => error.to_string(),
        };
    bail!(tr!("file-unreadable", path = path.display().to_string(), cause = cause))
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Encoding {
        match bytes {
            [0xff, 0xfe, ..] => Encoding::Utf16Le,
            [0xfe, 0xff, ..] => Encoding::Utf16Be,
            _ if bytes.starts_with(BYTE_ORDER_MARK) => Encoding::MarkedUtf8,
            _ => Encoding::Utf8,
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = [0xfeff].into_iter().chain(text.encode_utf16());
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::MarkedUtf8 => [BYTE_ORDER_MARK, text.as_bytes()].concat(),
            Encoding::Utf16Le => units.flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => units.flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// The text, without its encoding mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let wide = |unit: fn([u8; 2]) -> u16| match bytes[2..].as_chunks() {
        (pairs, []) => {
            char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
        }
        _ => None,
    };
    let text = match Encoding::of(bytes) {
        Encoding::Utf8 => String::from_utf8(bytes.into()).ok(),
        Encoding::MarkedUtf8 => String::from_utf8(bytes[BYTE_ORDER_MARK.len()..].into()).ok(),
        Encoding::Utf16Le => wide(u16::from_le_bytes),
        Encoding::Utf16Be => wide(u16::from_be_bytes),
    };
    text.filter(|text| !text.contains('\0')).ok_or_else(|| anyhow!(tr!("setup-not-text")))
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
    // Windows sets that flag on folders for other ends.
    let folder = names[1].ancestors().skip(1).find(|folder| folder.exists()).filter(|_| cfg!(unix));
    match folder {
        _ if is_read_only(names[1]) => Some(tr!("setup-read-only", path = path)),
        Some(folder) if is_read_only(folder) => {
            Some(tr!("setup-folder-read-only", path = path, folder = folder.display().to_string()))
        }
        _ => None,
    }
}
