//! What is particular to the recordings of Gemini CLI. They have neither its variables nor a count of its
//! output, so those are made from what else they show.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

pub const BYTES_A_MILLISECOND: u64 = 50;
pub const BYTES_A_KEY: u64 = 2000;

pub fn draws_under(title: &str) -> bool {
    title.starts_with('✦')
}

/// The wrapper gives its child both a larger heap and this variable.
pub fn variables(arguments: &[String]) -> Vec<(String, OsString)> {
    let is_worker = arguments.iter().any(|it| it.starts_with("--max-old-space-size"));
    Vec::from_iter(is_worker.then(|| ("GEMINI_CLI_NO_RELAUNCH".into(), "true".into())))
}

/// Returns the file that has changed, if it is in the config folder.
pub fn write(entry: &Value, folder: &Path, at: Timestamp) -> Option<PathBuf> {
    let path = folder.join(entry["file"].as_str()?.strip_prefix("/home/dev/.gemini/")?);
    fs::create_dir_all(path.parent()?).unwrap();
    match (entry["kind"].as_str()?, &entry["content"]) {
        ("removed", _) => return fs::remove_file(&path).ok().map(|()| path),
        ("rewrite", Value::String(text)) => fs::write(&path, text).unwrap(),
        ("rewrite", json) => fs::write(&path, json.to_string()).unwrap(),
        _ => {
            let mut file = fs::File::options().create(true).append(true).open(&path).unwrap();
            writeln!(file, "{}", entry["record"]).unwrap();
        }
    }
    let file = fs::File::options().append(true).open(&path).unwrap();
    file.set_modified(at.try_into().unwrap()).unwrap();
    Some(path)
}
