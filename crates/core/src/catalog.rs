//! The message catalog in `locales`, which the extension reads too.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

const SOURCE: &str = LANGUAGES[0].1;

macro_rules! languages {
    ($($tag:literal)*) => { &[$(($tag, include_str!(concat!("../../../locales/", $tag, ".ftl")))),*] };
}

/// Each with its catalog. All but English have only the spoken alerts.
pub const LANGUAGES: &[(&str, &str)] =
    languages!("en" "ar" "de" "es" "fr" "it" "ja" "ko" "pl" "pt-BR" "ru" "tr" "zh-CN");

static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Catalog::parse("en", SOURCE));

pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    fn parse(tag: &str, source: &str) -> Catalog {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        // Terminals draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("the catalog parses")).expect("message ids are unique");
        Catalog(bundle)
    }

    /// Only the catalog's first section, for the status line, which has no time for the rest.
    pub fn of_status_line() -> Catalog {
        Catalog::parse("en", SOURCE.split_once("\n## Sessions").map_or(SOURCE, |(first, _)| first))
    }

    /// That of a locale such as `de_AT.UTF-8`, with its tag. English stands in for one that has none.
    pub fn of_locale(locale: &str) -> (&'static str, Catalog) {
        let language = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_lowercase);
        let found = LANGUAGES.iter().find(|(tag, _)| language(tag) == language(locale));
        let (tag, source) = found.unwrap_or(&LANGUAGES[0]);
        (tag, Catalog::parse(tag, source))
    }

    /// The text of a message, or its id if the catalog lacks it.
    pub fn message(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.0.format_pattern(pattern, Some(arguments), &mut Vec::new()).into()
            }
            None => id.to_owned(),
        }
    }
}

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

pub fn message(id: &str, arguments: &FluentArgs) -> String {
    ENGLISH.message(id, arguments)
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
    let id = format!("{family}-{word}");
    ENGLISH.0.has_message(&id).then(|| tr!(&id))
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
    tr!("moment-date", date = local.date().to_string(), time = local.strftime("%H:%M").to_string())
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
    fn every_language_has_the_spoken_alerts() {
        let arguments = FluentArgs::from_iter([("project", "shop")]);
        for (tag, _) in LANGUAGES {
            let (found, catalog) = Catalog::of_locale(&tag.to_lowercase());
            for id in ["speech-question", "speech-approval", "speech-finish", "speech-failure"] {
                assert!(
                    found == *tag && catalog.message(id, &arguments).contains("shop"),
                    "{tag} {id}"
                );
            }
        }
        assert_eq!(["de_AT.UTF-8", "C", ""].map(|it| Catalog::of_locale(it).0), ["de", "en", "en"]);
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
