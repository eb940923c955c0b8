//! The languages of `locales`, and which of them is being spoken.

use std::cell::{Cell, LazyCell};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::settings::AUTO;

// Each tag with its catalog, English first.
include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// What follows the status line's messages. A catalog without it has only the spoken alerts.
const MAIN_PART: &str = "\nstate-needs_you =";

/// The locales that do not get their language's catalog. The first that fits counts. Traditional
/// Chinese has no catalog yet.
const ALIASES: [(&str, &str); 7] = [
    ("zh-Hans", "zh-CN"),
    ("zh-HK", "yue"),
    ("zh-Hant", "en"),
    ("zh-TW", "en"),
    ("pa-PK", "pnb"),
    ("pa-Arab", "pnb"),
    ("tl", "fil"),
];

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; SOURCES.len()] = [const { OnceLock::new() }; _];
static USUAL: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

/// Its thread speaks another language until this is dropped.
#[must_use]
pub struct LanguageGuard(Option<Language>);

impl Drop for LanguageGuard {
    fn drop(&mut self) {
        SPOKEN.set(self.0);
    }
}

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..SOURCES.len()).map(Language)
    }

    /// That of a locale such as `de_AT.UTF-8` or `pt-br`, or of the first in a list like `gsw:de`
    /// that has one. English stands in.
    pub fn of_locale(locales: &str) -> Language {
        let requested = Vec::from_iter(locales.split(':').filter_map(parse_locale));
        let available = Vec::from_iter(Language::all().map(Language::identifier));
        let best = negotiate_languages(&requested, &available, None, NegotiationStrategy::Lookup);
        match available.iter().position(|identifier| best.contains(&identifier)) {
            Some(index) => Language(index),
            None => Language::ENGLISH,
        }
    }

    fn identifier(self) -> LanguageIdentifier {
        self.tag().parse().unwrap_or_default()
    }

    /// By a setting, which may leave it to the editor's or the system's `locale`.
    pub fn chosen(setting: &str, locale: Option<&str>) -> Language {
        Language::of_locale(if setting == AUTO { locale.unwrap_or_default() } else { setting })
    }

    pub fn current() -> Language {
        SPOKEN.get().unwrap_or_else(Language::usual)
    }

    /// That of every thread that has not been told to speak another.
    pub fn usual() -> Language {
        Language(USUAL.load(Ordering::Relaxed))
    }

    pub fn make_usual(self) {
        USUAL.store(self.0, Ordering::Relaxed);
    }

    pub fn enter(self) -> LanguageGuard {
        LanguageGuard(SPOKEN.replace(Some(self)))
    }

    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    pub fn source(self) -> &'static str {
        SOURCES[self.0].1
    }

    /// Whether it has more than the spoken alerts.
    pub fn is_written(self) -> bool {
        self.source().contains(MAIN_PART)
    }

    /// The text of a message, in English if this language lacks it.
    pub fn message(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        [self, Language::ENGLISH].into_iter().find_map(|language| {
            format(
                BUNDLES[language.0].get_or_init(|| language.parse(language.source())),
                id,
                arguments,
            )
        })
    }

    /// [`Language::message`] for the status line, which has no time to parse all the others.
    pub fn early_messages(self) -> impl Fn(&str, &FluentArgs) -> Option<String> {
        let bundles = [self, Language::ENGLISH].map(|language| {
            let source = language.source();
            LazyCell::new(move || language.parse(source.split(MAIN_PART).next().unwrap_or(source)))
        });
        move |id, arguments| bundles.iter().find_map(|bundle| format(bundle, id, arguments))
    }

    /// A message that does not parse is left out. A test sees to it that there is none.
    fn parse(self, source: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.identifier()]);
        // Terminals draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        if format(&bundle, "language-decimal", &FluentArgs::new()).is_some_and(|it| it == ",") {
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        }
        bundle
    }
}

/// The identifier of a locale, or of its alias. A POSIX locale's encoding and modifier are left out.
fn parse_locale(locale: &str) -> Option<LanguageIdentifier> {
    let identifier: LanguageIdentifier = locale.split(['.', '@']).next()?.parse().ok()?;
    for (range, alias) in ALIASES {
        let range: LanguageIdentifier = range.parse().ok()?;
        if range.matches(&identifier, true, false) {
            return alias.parse().ok();
        }
    }
    Some(identifier)
}

fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into())
}
