//! The message catalog in `locales`, which the extension reads too.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use jiff::SignedDuration;
use serde::Serialize;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!("../../../locales/en.ftl").to_owned();
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    let resource =
        FluentResource::try_new(source).map_err(|(_, errors)| errors).expect("the catalog parses");
    bundle.add_resource(resource).expect("message ids are unique");
    bundle
});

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

/// The text of a message, or its id if the catalog lacks it.
pub fn message(id: &str, arguments: &FluentArgs) -> String {
    match ENGLISH.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => ENGLISH.format_pattern(pattern, Some(arguments), &mut Vec::new()).into(),
        None => id.to_owned(),
    }
}

/// The label of an enum's variant, such as `state-needs_you`.
pub fn label(family: &str, variant: impl Serialize) -> String {
    let variant = serde_json::to_value(variant).unwrap_or_default();
    tr!(&format!("{family}-{}", variant.as_str().unwrap_or_default()))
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
