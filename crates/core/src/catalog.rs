//! Texts from the catalogs in `locales`, which the extension reads too. Each is in the [`Language`]
//! that is being spoken.

pub use fluent_bundle::FluentArgs;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use crate::Language;

/// A message from the catalog: `tr!("count-working", count = 2)`.
#[macro_export]
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::catalog::message($id, &$crate::catalog::FluentArgs::from_iter::<
            [(&str, $crate::catalog::Argument); _],
        >([$((stringify!($name), $value.into())),*]))
    };
}

pub type Argument<'a> = fluent_bundle::FluentValue<'a>;

/// Its id stands in for a message that no catalog has.
pub fn message(id: &str, arguments: &FluentArgs) -> String {
    Language::current().message(id, arguments).unwrap_or_else(|| id.to_owned())
}

/// An enum's variant as JSON has it, such as `needs_you`.
pub fn word(variant: impl Serialize) -> String {
    serde_json::to_value(variant).unwrap_or_default().as_str().unwrap_or_default().to_owned()
}

/// The label of an enum's variant, such as `state-needs_you`.
pub fn label(family: &str, variant: impl Serialize) -> String {
    tr!(&format!("{family}-{}", word(variant)))
}

/// The label of a word from another program, if the catalog has one.
pub fn known_label(family: &str, word: &str) -> Option<String> {
    Language::current().message(&format!("{family}-{word}"), &FluentArgs::new())
}

/// With its digits in groups.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => tr!("thousands", high = grouped(number / 1000), low = format!("{:03}", number % 1000)),
    }
}

/// With two digits after the decimal mark.
pub fn amount(amount: f64) -> String {
    format!("{amount:.2}").replace('.', &tr!("language-decimal"))
}

/// Rounded to a whole number.
pub fn percent(percent: f64) -> String {
    tr!("percent", percent = percent.round())
}

/// A time by the clock, with its weekday within a week of `now`, and with its date beyond.
pub fn moment(at: Timestamp, now: Timestamp, zone: &TimeZone) -> String {
    let [local, today] = [at, now].map(|it| zone.to_datetime(it));
    let time = local.strftime("%H:%M").to_string();
    match local.date().duration_since(today.date()).as_hours().abs() / 24 {
        0 => time,
        1..7 => tr!(
            "moment-weekday",
            day = i32::from(local.weekday().to_monday_one_offset()),
            time = time
        ),
        _ => dated(at, zone),
    }
}

fn dated(at: Timestamp, zone: &TimeZone) -> String {
    let local = zone.to_datetime(at);
    let [year, month, day, time] =
        ["%Y", "%m", "%d", "%H:%M"].map(|it| local.strftime(it).to_string());
    tr!("moment-date", year = year, month = month, day = day, time = time)
}

/// A length of time in its largest whole unit.
pub fn age(duration: SignedDuration) -> String {
    match duration.as_secs().max(0) {
        seconds @ ..60 => tr!("age-seconds", count = seconds),
        seconds @ ..3600 => tr!("age-minutes", count = seconds / 60),
        seconds @ ..86400 => tr!("age-hours", count = seconds / 3600),
        seconds => tr!("age-days", count = seconds / 86400),
    }
}

/// A length of time in its two largest units, from an hour up.
pub fn length(duration: SignedDuration) -> String {
    match duration.as_mins() {
        ..60 => age(duration),
        minutes @ ..1440 => tr!("length-hours", hours = minutes / 60, minutes = minutes % 60),
        minutes => tr!("length-days", days = minutes / 1440, hours = minutes / 60 % 24),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Effort, State};

    #[test]
    fn messages_have_plural_forms() {
        assert_eq!(tr!("count-needs_you", count = 1), "1 session needs you");
        assert_eq!(tr!("count-needs_you", count = 2), "2 sessions need you");
    }

    #[test]
    fn variants_have_labels() {
        let efforts = [Effort::Low, Effort::Medium, Effort::High, Effort::XHigh, Effort::Max];
        assert_eq!(
            efforts.map(|e| label("effort", e)),
            ["Low", "Medium", "High", "XHigh", "Ultra"]
        );
        assert_eq!(label("state", State::NeedsYou), "Needs you");
    }

    #[test]
    fn ages_use_one_unit_and_lengths_two() {
        let ages = [-5, 59, 60, 7199, 200_000].map(|s| age(SignedDuration::from_secs(s)));
        assert_eq!(ages, ["0s", "59s", "1m", "1h", "2d"]);
        let lengths = [59, 3599, 7199, 200_000].map(|s| length(SignedDuration::from_secs(s)));
        assert_eq!(lengths, ["59s", "59m", "1h 59m", "2d 7h"]);
    }
}
