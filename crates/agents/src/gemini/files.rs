//! Where Gemini CLI keeps what, and its small files.

use std::io;
use std::path::{Path, PathBuf};

use bellboard_os::files;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::Value;

use crate::json::Loose;
use crate::jsonl::first_line;
use crate::{Address, is_plain_id, modified_at};

pub(super) const PROJECTS: &str = "tmp";
pub(super) const CHATS: &str = "chats";
pub(super) const TYPED_LINES: &str = "logs.json";
const LONGEST_HEADER: u64 = 64 << 10;
const LARGEST_LOG: u64 = 32 << 20;
/// Each makes its program take up another chat.
const SWITCHING_COMMANDS: [&str; 4] = ["/clear", "/new", "/resume", "/chat"];

pub(super) fn projects_of(account: &Path) -> io::Result<Vec<PathBuf>> {
    let folder = account.join(PROJECTS);
    Ok(files::list(&folder)?.into_iter().map(|name| folder.join(name)).collect())
}

pub(super) fn last_used(account: &Path) -> Option<Timestamp> {
    if !account.ends_with(super::FOLDER) {
        return None;
    }
    projects_of(account).ok()?.iter().filter_map(|it| modified_at(&it.join(CHATS))).max()
}

pub(super) fn working_folder(project: &Path) -> Option<PathBuf> {
    let bytes = files::read_small(&project.join(".project_root"), LONGEST_HEADER).ok()?;
    let text = String::from_utf8(bytes).ok()?;
    Some(PathBuf::from(text.trim())).filter(|path| !path.as_os_str().is_empty())
}

/// On Windows Gemini CLI stores a folder in lower case.
pub(super) fn is_same_folder(stored: &Path, folder: &Path) -> bool {
    let lowercase = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    stored == folder || cfg!(windows) && lowercase(stored) == lowercase(folder)
}

/// A session's file, `session-<minute>-<the start of its id>.jsonl`.
#[derive(Debug, Clone)]
pub(super) struct ChatFile {
    pub path: PathBuf,
    pub id_start: String,
    /// The minute in which it was begun.
    pub minute: Timestamp,
}

impl ChatFile {
    pub fn at(path: PathBuf) -> Option<ChatFile> {
        let name = path.file_name()?.to_str()?.strip_prefix("session-")?.strip_suffix(".jsonl")?;
        let minute = DateTime::strptime("%Y-%m-%dT%H-%M", name.get(..16)?).ok()?;
        let minute = TimeZone::UTC.to_timestamp(minute).ok()?;
        let id_start = name.get(name.len().checked_sub(8)?..).filter(|it| is_plain_id(it))?.into();
        Some(ChatFile { path, id_start, minute })
    }

    /// A starting Gemini CLI deletes the files of sessions that have no prompt yet. Such a file comes
    /// back without its header, and then only the typed lines have its whole id.
    pub fn read_id(&self) -> Option<String> {
        id_in_header(&self.path).or_else(|| {
            let lines = typed_lines(self.path.ancestors().nth(2)?)?;
            lines.into_iter().map(|it| it.first_chat).find(|id| id.starts_with(&self.id_start))
        })
    }
}

/// Resuming makes a second file for a session. That is soon deleted, but a prompt that was typed early
/// brings it back, and the session then goes on there.
pub(super) fn chats_of(project: &Path) -> io::Result<Vec<ChatFile>> {
    let folder = project.join(CHATS);
    let names = files::list(&folder)?.into_iter();
    Ok(names.filter_map(|name| ChatFile::at(folder.join(name))).collect())
}

/// The file that was last written to.
pub(super) fn chat_of(address: &Address) -> io::Result<PathBuf> {
    let is_its = |project: &&PathBuf| {
        working_folder(project).is_some_and(|it| is_same_folder(&it, &address.cwd))
    };
    let projects = projects_of(&address.account)?;
    let chats = projects.iter().filter(is_its).flat_map(|it| chats_of(it)).flatten();
    let own = chats.filter(|chat| address.id.starts_with(&chat.id_start));
    let found = own.max_by_key(|chat| modified_at(&chat.path));
    Ok(found.ok_or(io::ErrorKind::NotFound)?.path)
}

pub(super) fn subagents_of(chat: &Path, id: &str) -> Vec<PathBuf> {
    let folder = chat.with_file_name(id);
    let names = files::list(&folder).unwrap_or_default().into_iter();
    let paths = names.map(|name| folder.join(name));
    paths.filter(|path| path.extension().is_some_and(|it| it == "jsonl")).collect()
}

pub(super) fn id_in_header(chat: &Path) -> Option<String> {
    let header: Value = serde_json::from_slice(&first_line(chat, LONGEST_HEADER)?).ok()?;
    let id = header["sessionId"].as_str().filter(|_| header["projectHash"].is_string())?;
    is_plain_id(id).then(|| id.to_owned())
}

/// That a person has entered a prompt or a command.
#[derive(Debug, Clone)]
pub(super) struct TypedLine {
    /// The id of the chat that its program began with, whichever it showed at the time.
    pub first_chat: String,
    pub at: Timestamp,
    pub switches_chat: bool,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct LogEntry<'a> {
    session_id: Loose<'a>,
    message: Loose<'a>,
    timestamp: Loose<'a>,
}

/// None while the file is missing or half written.
pub(super) fn typed_lines(project: &Path) -> Option<Vec<TypedLine>> {
    let bytes = files::read_small(&project.join(TYPED_LINES), LARGEST_LOG).ok()?;
    let entries: Loose<LogEntry> = serde_json::from_slice(&bytes).ok()?;
    let line = |entry: &LogEntry| {
        let first_word = entry.message.text()?.split_whitespace().next()?;
        Some(TypedLine {
            first_chat: entry.session_id.string().filter(|id| is_plain_id(id))?,
            at: entry.timestamp.time()?,
            switches_chat: SWITCHING_COMMANDS.contains(&first_word),
        })
    };
    Some(entries.objects().filter_map(line).collect())
}
