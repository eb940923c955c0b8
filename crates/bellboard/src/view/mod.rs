//! Text for a terminal. Colour is dropped where stdout is no terminal or `NO_COLOR` is set.

pub mod details;
pub mod ended;
pub mod hit;
pub mod projects;
pub mod pulls;
pub mod reading;
pub mod sessions;
mod table;
pub mod tokens;
pub mod usage;

use std::fmt::{self, Display};
use std::io::{self, Write};

use anyhow::Result;
use bellboard_core::catalog::moment;
use bellboard_core::text::one_line;
use bellboard_core::tr;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// stdout could not be written to.
#[derive(Debug)]
pub struct OutputError(pub io::Error);

impl Display for OutputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&tr!("file-unwritable", path = "stdout", cause = self.0.to_string()))
    }
}

impl std::error::Error for OutputError {}

pub fn print(text: &str) -> Result<()> {
    Ok(writeln!(anstream::stdout(), "{text}").map_err(OutputError)?)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", to_json(value)?).map_err(OutputError)?)
}

/// JSON that is safe to print. The standard lets a string hold characters that a terminal obeys, or
/// that reorder the text around them, so those are escaped too.
pub fn to_json(value: &impl Serialize) -> Result<String> {
    let json = serde_json::to_string(value)?;
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        if is_unsafe(character) {
            safe.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            safe.push(character);
        }
    }
    Ok(safe)
}

pub fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", clean(text));
}

/// The width to fit into: `COLUMNS`, else the terminal's. Output to a pipe is not cut.
pub fn width() -> usize {
    let chosen = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let actual = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    chosen.filter(|width| *width > 0).or_else(actual).unwrap_or(usize::MAX)
}

/// The word that starts a line of `doctor` or `setup`, padded to the widest such word. With no
/// `id`, it is only padding.
pub fn grade(id: Option<&str>, style: anstyle::Style) -> String {
    let all = ["doctor-ok", "doctor-note", "doctor-fail", "setup-edit"].map(|id| tr!(id).width());
    let word = id.map(|id| tr!(id)).unwrap_or_default();
    let padding = all.into_iter().max().unwrap_or(0) - word.width();
    format!("{style}{word}{style:#}{:padding$}", "")
}

/// Makes a text one line with no control characters. Paths need this too.
pub fn clean(text: &str) -> String {
    one_line(text, 4000)
}

pub fn paused(until: Timestamp) -> String {
    tr!("pause-begun", time = moment(until, Timestamp::now(), &TimeZone::system()))
}

pub fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| tr!("unknown"), |value| value.to_string())
}

/// Joins the parts that are present with middle dots.
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// At most `width` terminal cells of a text.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut fitted = String::new();
    let mut used = 0;
    for cluster in text.graphemes(true) {
        used += cluster.width();
        if used >= width {
            break;
        }
        fitted.push_str(cluster);
    }
    if width > 0 {
        fitted.push('…');
    }
    fitted
}

/// Breaks a text between words, into lines of at most `width` cells.
pub fn wrap(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
