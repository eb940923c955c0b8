//! The words of a search, as patterns for text and for the JSON that holds it.

use std::collections::BTreeSet;

use bellboard_core::tr;
use regex::{Regex, RegexBuilder, bytes};
use unicode_normalization::UnicodeNormalization;

/// In characters.
const LONGEST_QUERY: usize = 200;

/// Its longest word comes first, since that is likely the rarest.
pub struct Query {
    pub(crate) words: Vec<Word>,
}

pub(crate) struct Word {
    pub in_text: Regex,
    /// It finds every line that may have the word, so that no other need be parsed.
    pub in_json: bytes::Regex,
}

impl Query {
    /// The error is a sentence for the user.
    pub fn new(typed: &str) -> Result<Query, String> {
        if typed.chars().count() > LONGEST_QUERY {
            return Err(tr!("search-too-long", count = LONGEST_QUERY));
        }
        let typed = String::from_iter(typed.nfc());
        let mut words = Vec::from_iter(BTreeSet::from_iter(typed.split_whitespace()));
        if words.is_empty() {
            return Err(tr!("search-no-words"));
        }
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let words = words.into_iter().map(Word::new).collect::<Result<_, _>>();
        Ok(Query { words: words.map_err(|error| error.to_string())? })
    }
}

impl Word {
    fn new(word: &str) -> Result<Word, regex::Error> {
        let in_text = pattern(word, |form| vec![form.into()]);
        let in_json = pattern(word, json_forms);
        Ok(Word {
            in_text: RegexBuilder::new(&in_text).case_insensitive(true).build()?,
            in_json: bytes::RegexBuilder::new(&in_json).case_insensitive(true).build()?,
        })
    }
}

/// `written` gives the ways in which a piece of text can stand in what is searched.
fn pattern(word: &str, written: fn(&str) -> Vec<String>) -> String {
    let word =
        ["SS", "Ss", "sS", "ss"].iter().fold(word.to_owned(), |word, it| word.replace(it, "ß"));
    let of_letter = |letter: char| {
        let forms = letter_forms(letter).into_iter().flat_map(|form| written(&form));
        let forms = BTreeSet::from_iter(forms.map(|form| regex::escape(&form)));
        format!("(?:{})", Vec::from_iter(forms).join("|"))
    };
    word.chars().map(of_letter).collect()
}

/// The other cases and spellings of a letter that ignoring case does not find, or not within an escape.
fn letter_forms(letter: char) -> BTreeSet<String> {
    let mut forms = BTreeSet::from([letter.to_string()]);
    match letter {
        'ß' | 'ẞ' => forms.extend(["ß", "ss"].map(String::from)),
        'i' | 'I' | 'İ' | 'ı' => forms.extend(["i", "İ", "ı"].map(String::from)),
        'σ' | 'ς' | 'Σ' => forms.extend(["σ", "ς", "Σ"].map(String::from)),
        '\'' | '’' => forms.extend(["'", "’"].map(String::from)),
        _ if letter.is_ascii() => {}
        _ => {
            forms.extend([letter.to_lowercase().to_string(), letter.to_uppercase().to_string()]);
            forms.extend(Vec::from_iter(forms.iter().map(|form| String::from_iter(form.nfd()))));
        }
    }
    forms
}

/// The agents write text as it is. Other writers escape all that is not ASCII.
fn json_forms(text: &str) -> Vec<String> {
    let plain = text.replace('\\', "\\\\").replace('"', "\\\"");
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let escaped = plain.encode_utf16().map(escape).collect();
    vec![plain, escaped]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_in_any_case_script_and_spelling() {
        for (word, text, json) in [
            ("RETRY", "a Retry", "a Retry"),
            ("привет", "ПРИВЕТ", r"\u041f\u0420\u0418\u0412\u0415\u0422"),
            ("重试", "请重试吧", r"\u8bf7\u91cd\u8BD5"),
            ("ΟΔΟΣ", "οδος", r"\u03bf\u03b4\u03bf\u03c2"),
            ("strasse", "Straße", "Straße"),
            ("Straße", "STRASSE", "STRASSE"),
            ("istanbul", "İSTANBUL", "İSTANBUL"),
            ("café", "CAFE\u{301}", "CAFE\u{301}"),
            ("cafe\u{301}", "café", r"caf\u00e9"),
            ("🙂", "🙂", r"\ud83d\ude42"),
            (r#"C:\a"(b)*"#, r#"c:\a"(b)*"#, r#"c:\\a\"(b)*"#),
        ] {
            let query = Query::new(word).unwrap();
            assert!(query.words[0].in_text.is_match(text), "{word}");
            assert!(query.words[0].in_json.is_match(json.as_bytes()), "{word}");
        }
        assert!(!Query::new("a.c").unwrap().words[0].in_text.is_match("abc"));
        assert!(Query::new(" ").is_err());
        assert!(Query::new(&"ß".repeat(LONGEST_QUERY)).is_ok());
    }
}
