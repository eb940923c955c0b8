//! Model ids, and the size of each model's context.

pub(super) const SMALL_WINDOW: u64 = 200_000;
const LARGE_WINDOW: u64 = 1_000_000;

/// Family, first version, full window, and the window within which Claude Code compacts by default.
/// The first row that fits a model counts. Measured on Claude Code 2.1.358.
const WINDOWS: [(&str, Version, u64, u64); 7] = [
    ("Fable", (0, 0), LARGE_WINDOW, 400_000),
    ("Opus", (4, 7), LARGE_WINDOW, 400_000),
    ("Opus", (0, 0), SMALL_WINDOW, SMALL_WINDOW),
    ("Sonnet", (5, 0), LARGE_WINDOW, 400_000),
    ("Sonnet", (0, 0), SMALL_WINDOW, SMALL_WINDOW),
    ("Haiku", (5, 0), LARGE_WINDOW, 400_000),
    ("Haiku", (0, 0), SMALL_WINDOW, SMALL_WINDOW),
];

type Version = (u8, u8);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Model {
    pub family: &'static str,
    version: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Window {
    pub full: u64,
    /// What Claude Code measures its percentage against, unless the user has set that.
    pub compacted: u64,
}

impl Model {
    /// Finds family and version anywhere in an id, since providers add regions, dates and suffixes.
    /// None if the id names no family.
    pub fn parse(id: &str) -> Option<Model> {
        let words: Vec<_> = id.split(|c: char| !c.is_ascii_alphanumeric()).collect();
        let family_of =
            |word: &str| WINDOWS.iter().map(|row| row.0).find(|it| it.eq_ignore_ascii_case(word));
        let (at, family) =
            words.iter().enumerate().find_map(|(at, word)| Some((at, family_of(word)?)))?;
        let number = |word: &&str| if word.len() <= 2 { word.parse::<u8>().ok() } else { None };
        let mut version: Vec<_> = words[at + 1..].iter().map_while(number).take(2).collect();
        if version.is_empty() {
            // Older ids have the version first: `claude-3-5-haiku`.
            version.extend(words[..at].iter().rev().map_while(number).take(2));
            version.reverse();
        }
        Some(Model { family, version })
    }

    pub fn label(&self) -> String {
        let version: Vec<_> = self.version.iter().map(u8::to_string).collect();
        format!("{} {}", self.family, version.join(".")).trim_end().to_owned()
    }
}

/// `large` is evidence that the session has the larger of a model's windows.
pub(super) fn window(model: Option<&Model>, large: bool) -> Option<Window> {
    let listed = model.and_then(|model| {
        let version = (*model.version.first()?, model.version.get(1).copied().unwrap_or(0));
        WINDOWS.iter().find(|(family, first, ..)| *family == model.family && *first <= version)
    });
    match listed {
        Some(&(_, _, full, compacted)) if !large || full >= LARGE_WINDOW => {
            Some(Window { full, compacted })
        }
        _ if large => Some(Window { full: LARGE_WINDOW, compacted: LARGE_WINDOW }),
        _ => None,
    }
}

/// For a session whose full window is known.
pub(super) fn sized(model: Option<&Model>, full: u64) -> Window {
    window(model, false).filter(|it| it.full == full).unwrap_or(Window { full, compacted: full })
}

pub(super) fn is_tagged_large(id: &str) -> bool {
    id.ends_with("[1m]") || id.ends_with("[1M]")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn describe(id: &str) -> String {
        let model = Model::parse(id);
        let window = window(model.as_ref(), is_tagged_large(id));
        let sizes =
            window.map_or("?".into(), |it| format!("{}/{}", it.compacted / 1000, it.full / 1000));
        format!("{} {sizes}", model.map_or("?".into(), |model| model.label()))
    }

    #[test]
    fn ids_give_labels_and_windows() {
        for (id, expected) in [
            ("claude-opus-5-6", "Opus 5.6 400/1000"),
            ("claude-opus-5-6[1m]", "Opus 5.6 400/1000"),
            ("claude-opus-4-7", "Opus 4.7 400/1000"),
            ("claude-opus-4-6", "Opus 4.6 200/200"),
            ("global.anthropic.claude-opus-4-6-v1[1m]", "Opus 4.6 1000/1000"),
            ("claude-sonnet-5", "Sonnet 5 400/1000"),
            ("claude-sonnet-4-20250514", "Sonnet 4 200/200"),
            ("claude-fable-5-2", "Fable 5.2 400/1000"),
            ("claude-haiku-5-5", "Haiku 5.5 400/1000"),
            ("claude-haiku-4-5@20251001", "Haiku 4.5 200/200"),
            ("claude-3-5-haiku-20241022", "Haiku 3.5 200/200"),
            ("opus", "Opus ?"),
            ("arn:aws:bedrock:us-east-1:12:application-inference-profile/a1b2", "? ?"),
        ] {
            assert_eq!(describe(id), expected);
        }
    }
}
