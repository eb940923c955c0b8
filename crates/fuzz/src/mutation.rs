//! A seed with a few things changed.

use fastrand::Rng;
use serde_json::Value;

/// Of a longer seed, the first line and this many others are taken.
const MOST_LINES: usize = 24;

/// The ends of the integer types and of time, in seconds and in milliseconds.
const NUMBERS: &str = "0 -1 0.5 255 256 65536 2147483648 4294967295 9223372036854775807 \
    -9223372036854775808 18446744073709551615 1e308 -1e308 1e-308 253402207200 253402207200000 -377705023201";
const VALUES: &str = r#"null true "" [] {} [null] "9999-12-30T22:00:00Z" "-009999-01-02T01:59:59Z" "\u001b]0;x\u0007" "é👍🏽長" "../..""#;
const TOKENS: [&str; 28] = [
    "\n", "\r\n", "\r", "\0", " ", "\t", "\u{a0}", "\u{feff}", "é", "👍", "İ", "\x1b[", "\"", "'",
    "\\", "\\ud800", "{", "}", "[", "]", ",", ":", "/", "//", "/*", "*/", "#", "@",
];

pub fn of(seeds: &[&[u8]], random: &mut Rng) -> Vec<u8> {
    let mut bytes = excerpt(seeds, random);
    let keeps_form = random.bool();
    for _ in 0..random.usize(1..6) {
        if keeps_form && let Some(changed) = with_other_value(&bytes, random) {
            bytes = changed;
            continue;
        }
        let at = random.usize(..=bytes.len());
        let end = bytes.len().min(at + random.usize(..32));
        let (cut, new): (_, Vec<u8>) = match random.u8(..8) {
            0 => (at..end, Vec::new()),
            1 => (at..bytes.len(), Vec::new()),
            2 => (at..end.min(at + 1), vec![random.u8(..)]),
            3 => (at..at, bytes[at..end].repeat(random.usize(1..200))),
            4 => {
                let other = excerpt(seeds, random);
                (at..bytes.len(), other[random.usize(..=other.len())..].into())
            }
            5 => {
                let until = |from: usize, is_digit| {
                    from + bytes[from..]
                        .iter()
                        .take_while(|it| it.is_ascii_digit() != is_digit)
                        .count()
                };
                let start = until(at, true);
                (start..until(start, false), word(NUMBERS, random).into())
            }
            _ => (at..at, TOKENS[random.usize(..TOKENS.len())].into()),
        };
        bytes.splice(cut, new);
    }
    bytes
}

fn word<'a>(words: &'a str, random: &mut Rng) -> &'a str {
    random.choice(Vec::from_iter(words.split(' '))).unwrap()
}

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|byte| *byte == b'\n').collect()
}

fn excerpt(seeds: &[&[u8]], random: &mut Rng) -> Vec<u8> {
    let seed = seeds[random.usize(..seeds.len())];
    let lines = lines(seed);
    if lines.len() <= MOST_LINES + 1 || seed.starts_with(b"{\n") {
        return seed.into();
    }
    let from = random.usize(1..=lines.len() - MOST_LINES);
    [&lines[..1], &lines[from..from + MOST_LINES]].concat().concat()
}

/// None unless it, or the line that is picked, is JSON.
fn with_other_value(bytes: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let is_one = serde_json::from_slice::<Value>(bytes).is_ok();
    let mut parts = if is_one { vec![bytes] } else { lines(bytes) };
    let at = random.choice(0..parts.len())?;
    let mut root: Value = serde_json::from_slice(parts[at]).ok()?;
    change(&mut root, random);
    let line = format!("{root}\n");
    parts[at] = line.as_bytes();
    Some(parts.concat())
}

fn change(value: &mut Value, random: &mut Rng) {
    let is_number = value.is_number();
    let within = match value {
        Value::Array(items) => random.choice(items),
        Value::Object(fields) => random.choice(fields.values_mut()),
        _ => None,
    };
    match within.filter(|_| random.u8(..10) > 0) {
        Some(within) => change(within, random),
        None => {
            let words = if is_number == (random.u8(..5) > 0) { NUMBERS } else { VALUES };
            *value = word(words, random).parse().unwrap();
        }
    }
}
