//! Takes long strings out of a line of JSON without parsing them. Most of a transcript is tools' output,
//! whose many escapes slow a parser down.

use wide::u8x16;

/// In bytes.
const LONGEST_KEPT: usize = 256;
/// This many bytes are compared at once.
const STRIDE: usize = 16;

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
    let mut at = start;
    loop {
        while let Some(bytes) = at.checked_sub(2).and_then(|from| line[from..].first_chunk()) {
            let before_quote = possible_closing_quotes(bytes).trailing_zeros() as usize;
            if before_quote < STRIDE {
                at += before_quote;
                break;
            }
            at += STRIDE;
        }
        let backslashes = || line[..at].iter().rev().take_while(|byte| **byte == b'\\').count();
        if *line.get(at)? == b'"' && backslashes() % 2 == 0 {
            return Some(at);
        }
        at += 1;
    }
}

/// A bit for each byte after the first two that is a quote with no backslash before it, or two.
#[inline(always)]
fn possible_closing_quotes(bytes: &[u8; STRIDE + 2]) -> u32 {
    let equal = |from: usize, byte: u8| {
        let stride = bytes[from..].first_chunk().copied().unwrap_or_default();
        u8x16::from_array(stride).simd_eq(u8x16::splat(byte))
    };
    let escaped = equal(1, b'\\') & !equal(0, b'\\');
    (equal(2, b'"') & !escaped).to_bitmask()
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
