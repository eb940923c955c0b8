//! The languages of `locales`, and which of them is being spoken.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::settings::AUTO;

// Each tag with its catalog, English first.
include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// What follows the status line's messages. A catalog without it has only the spoken alerts.
const MAIN_PART: &str = "\nstate-needs_you =";

/// The starts of locales whose first part would mislead. Traditional Chinese has no catalog yet.
const ALIASES: [(&str, &str); 7] = [
    ("zh-hk", "yue"),
    ("zh-hant-hk", "yue"),
    ("zh-hant", "en"),
    ("zh-tw", "en"),
    ("pa-pk", "pnb"),
    ("pa-arab", "pnb"),
    ("tl-", "fil"),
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
        locales.split(':').find_map(Language::find).unwrap_or(Language::ENGLISH)
    }

    fn find(locale: &str) -> Option<Language> {
        let locale = locale.split(['.', '@']).next().unwrap_or_default();
        let locale = locale.to_ascii_lowercase().replace('_', "-");
        let find = |wanted: &str| Language::all().find(|it| it.tag().eq_ignore_ascii_case(wanted));
        let alias = ALIASES.iter().find(|(start, _)| locale.starts_with(start));
        let is_kin = |it: &Language| it.tag().split('-').next() == locale.split('-').next();
        find(&locale).or_else(|| find(alias?.1)).or_else(|| Language::all().find(is_kin))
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

    /// The same for the status line, which has no time to parse all the others.
    pub fn early_message(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        [self, Language::ENGLISH].into_iter().find_map(|language| {
            format(&language.parse(language.source().split(MAIN_PART).next()?), id, arguments)
        })
    }

    /// A message that does not parse is left out. A test sees to it that there is none.
    fn parse(self, source: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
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

fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into())
}
