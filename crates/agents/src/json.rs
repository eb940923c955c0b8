//! Parsing JSON whose shape is undocumented and keeps changing.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use jiff::Timestamp;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// A list takes many times the memory of its text, so it keeps only this many objects and strings.
const LONGEST_LIST: usize = 100_000;

/// A field that accepts any JSON value, so that one of an unexpected type costs only itself.
/// `T` is what an object, or each object in a list, is read as.
#[derive(Debug, Default)]
pub(crate) enum Loose<'a, T = IgnoredAny> {
    #[default]
    Nothing,
    Flag(bool),
    Count(u64),
    /// A number with a decimal point that is not negative.
    Decimal(f64),
    Text(Cow<'a, str>),
    Object(Box<T>),
    List(Vec<Loose<'a, T>>),
}

impl<'a, T> Loose<'a, T> {
    pub fn flag(&self) -> Option<bool> {
        if let Loose::Flag(flag) = self { Some(*flag) } else { None }
    }

    pub fn is_true(&self) -> bool {
        self.flag() == Some(true)
    }

    /// Some writers quote their numbers.
    pub fn count(&self) -> Option<u64> {
        match self {
            Loose::Count(count) => Some(*count),
            Loose::Decimal(number) => Some(*number as u64),
            _ => self.text()?.trim().parse().ok(),
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Loose::Count(count) => Some(*count as f64),
            Loose::Decimal(number) => Some(*number),
            _ => self.text()?.trim().parse().ok(),
        }
    }

    /// None for an empty string too.
    pub fn text(&self) -> Option<&str> {
        match self {
            Loose::Text(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text() == Some(text)
    }

    pub fn string(&self) -> Option<String> {
        self.text().map(str::to_owned)
    }

    /// From RFC 3339 or epoch milliseconds.
    pub fn time(&self) -> Option<Timestamp> {
        match self {
            Loose::Count(_) | Loose::Decimal(_) => {
                Timestamp::from_millisecond(i64::try_from(self.count()?).ok()?).ok()
            }
            _ => self.text()?.parse().ok(),
        }
    }

    pub fn epoch_seconds(&self) -> Option<Timestamp> {
        Timestamp::from_second(i64::try_from(self.count()?).ok()?).ok()
    }

    pub fn object(&self) -> Option<&T> {
        if let Loose::Object(object) = self { Some(object) } else { None }
    }

    pub fn items(&self) -> &[Loose<'a, T>] {
        if let Loose::List(items) = self { items } else { &[] }
    }

    pub fn objects(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.items().iter().filter_map(Loose::object)
    }
}

impl<'de: 'a, 'a, T: Deserialize<'de>> Deserialize<'de> for Loose<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LooseVisitor(PhantomData))
    }
}

struct LooseVisitor<'a, T>(PhantomData<Loose<'a, T>>);

impl<'de: 'a, 'a, T: Deserialize<'de>> Visitor<'de> for LooseVisitor<'a, T> {
    type Value = Loose<'a, T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Loose::Nothing)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Self::Value, E> {
        Ok(Loose::Flag(flag))
    }

    fn visit_u64<E>(self, count: u64) -> Result<Self::Value, E> {
        Ok(Loose::Count(count))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(u64::try_from(number).map_or(Loose::Nothing, Loose::Count))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
        Ok(if number >= 0.0 { Loose::Decimal(number) } else { Loose::Nothing })
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Loose::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Loose::Text(text.to_owned().into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
            .map(|object| Loose::Object(Box::new(object)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            let is_read = matches!(item, Loose::Object(_)) || Loose::<T>::text(&item).is_some();
            if is_read && list.len() < LONGEST_LIST {
                list.push(item);
            }
        }
        Ok(Loose::List(list))
    }
}

/// Runs `parse` on the bytes as they are and, if that fails, once more with invalid UTF-8 and
/// unpaired surrogate escapes replaced by U+FFFD. Text that is cut inside an emoji has those.
pub(crate) fn with_repair<T>(
    bytes: &[u8],
    mut parse: impl FnMut(&str) -> serde_json::Result<T>,
) -> serde_json::Result<T> {
    match str::from_utf8(bytes).map(&mut parse) {
        Ok(Ok(parsed)) => Ok(parsed),
        _ => parse(&without_lone_surrogates(&String::from_utf8_lossy(bytes))),
    }
}

/// Runs `parse` on a line of a transcript, and returns whether it was a record. From a line that is
/// not, it still takes the records that are whole.
pub(crate) fn take_record(
    line: &[u8],
    mut parse: impl FnMut(&str) -> serde_json::Result<()>,
) -> bool {
    let mut take = |line: &[u8]| line.starts_with(b"{") && with_repair(line, &mut parse).is_ok();
    if take(line) {
        return true;
    }
    for record in whole_objects(line) {
        take(record);
    }
    false
}

/// The objects that stand by themselves on a damaged line: beside zeros from a power cut, beside a
/// record that was cut short, or beside each other.
pub(crate) fn whole_objects(line: &[u8]) -> Vec<&[u8]> {
    /// Each can cost a pass over the line.
    const MOST_FAILURES: usize = 16;
    let mut objects = Vec::new();
    let mut taken_to = 0;
    let mut read_to = 0;
    let mut failures = 0;
    for start in memchr::memmem::find_iter(line, b"{\"") {
        if start < read_to {
            continue;
        }
        let mut values = serde_json::Deserializer::from_slice(&line[start..])
            .into_iter::<serde::de::IgnoredAny>();
        if let Some(Ok(_)) = values.next() {
            read_to = start + values.byte_offset();
            let is_nested = line[..start]
                .trim_ascii_end()
                .last()
                .is_some_and(|it| b":,[".contains(it))
                && line[read_to..].trim_ascii_start().first().is_none_or(|it| b",]}".contains(it));
            if !is_nested {
                taken_to = read_to;
                objects.push(&line[start..taken_to]);
            }
        } else if failures == MOST_FAILURES {
            break;
        } else {
            failures += 1;
        }
    }
    // The record before it may have been cut just where an object could follow.
    objects.extend(last_object(&line[taken_to..]));
    objects
}

/// The object that a line ends in, if it starts later than the line. A writer that was killed in the
/// middle of a record leaves no line break before the next.
fn last_object(line: &[u8]) -> Option<&[u8]> {
    let is_escaped =
        |at: usize| line[..at].iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 1;
    let mut depth = 0u64;
    let mut in_string = false;
    for at in memchr::memchr3_iter(b'"', b'{', b'}', line).rev() {
        match line[at] {
            b'"' => in_string ^= !is_escaped(at),
            _ if in_string => {}
            b'}' => depth += 1,
            _ if depth > 1 => depth -= 1,
            _ if at == 0 => return None,
            _ => return Some(&line[at..]),
        }
    }
    None
}

fn without_lone_surrogates(mut json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(json.len());
    while let Some(at) = json.find('\\') {
        mended.push_str(&json[..at]);
        json = &json[at..];
        let (length, replacement) = match (unit(json), json.get(6..).and_then(unit)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => (12, None),
            (Some(0xd800..=0xdfff), _) => (6, Some("\u{fffd}")),
            _ if json.starts_with("\\\\") => (2, None),
            _ => (1, None),
        };
        mended.push_str(replacement.unwrap_or(&json[..length]));
        json = &json[length..];
    }
    mended + json
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_broken_characters_are_replaced() {
        let bytes = b"\"\\ud83c\\udf89 \\\\ud83c \\udf89 \xff \\ud83c\"";
        let text: String = with_repair(bytes, |json| serde_json::from_str(json)).unwrap();
        assert_eq!(text, "🎉 \\ud83c \u{fffd} \u{fffd} \u{fffd}");
    }
}
