//! Takes long strings out of a line of JSON without parsing them. Most of a transcript is tools' output,
//! whose many escapes slow a parser down.

/// In bytes.
const LONGEST_KEPT: usize = 256;
/// The compiler compares this many bytes at once.
const STRIDE: usize = 32;

/// Empties each long string that is the value of a key, unless `is_kept` says so of that key. None if a
/// string does not end.
pub(crate) fn without_long_values(line: &[u8], is_kept: impl Fn(&[u8]) -> bool) -> Option<Vec<u8>> {
    let mut short = Vec::with_capacity(1024);
    let mut copied = 0;
    let mut previous = 0..0;
    let mut at = 0;
    while let Some(gap) = line[at..].iter().position(|byte| *byte == b'"') {
        let start = at + gap + 1;
        let end = closing_quote(line, start)?;
        let is_value = line[at..start - 1].trim_ascii() == b":";
        if end - start > LONGEST_KEPT && is_value && !is_kept(&line[previous]) {
            short.extend_from_slice(&line[copied..start]);
            copied = end;
        }
        previous = start..end;
        at = end + 1;
    }
    short.extend_from_slice(&line[copied..]);
    Some(short)
}

/// `start` is the first byte within a string.
fn closing_quote(line: &[u8], start: usize) -> Option<usize> {
    let is_closing = |at: &usize| {
        line[*at] == b'"'
            && line[..*at].iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 0
    };
    let mut from = start;
    while from < line.len() {
        let to = line.len().min(from + STRIDE);
        if let Some(at) = (from..to).find(is_closing) {
            return Some(at);
        }
        from = to;
        while let Some(bytes) = line[from - 2..].first_chunk()
            && !may_close(bytes)
        {
            from += STRIDE;
        }
    }
    None
}

/// Whether a quote follows the first two bytes that has no backslash before it, or two. It has no
/// branches, so that it becomes vector code.
fn may_close(bytes: &[u8; STRIDE + 2]) -> bool {
    let mut found = 0u8;
    for at in 0..STRIDE {
        let is_escaped = (bytes[at + 1] == b'\\') & (bytes[at] != b'\\');
        found |= u8::from((bytes[at + 2] == b'"') & !is_escaped);
    }
    found != 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    proptest! {
        #[test]
        fn only_long_values_go(text in r#"[a"\\\n:,é]{0,400}"#) {
            let line = json!({"a": text, "kept": text, "list": [text], "z": 1}).to_string();
            let short = without_long_values(line.as_bytes(), |key| key == b"kept").unwrap();
            let is_long = json!(text).to_string().len() - 2 > LONGEST_KEPT;
            let expected = json!({"a": if is_long { "" } else { &text }, "kept": text, "list": [text], "z": 1});
            prop_assert_eq!(serde_json::from_slice::<Value>(&short).unwrap(), expected);
        }
    }
}
