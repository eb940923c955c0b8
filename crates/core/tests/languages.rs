//! Every catalog in `locales` against the English one. A missing translation fails no test:
//! `cargo xtask translations` counts those.

use std::collections::{BTreeMap, BTreeSet};

use bellboard_core::catalog::{age, amount, grouped, moment};
use bellboard_core::{Language, tr};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use jiff::SignedDuration;
use jiff::tz::TimeZone;

const WRITTEN: &str = "en ar de es fr it ja ko pl pt-BR ru tr zh-CN";
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// For each message, what a translation must keep: its variables, its literals and its code.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let parsed = fluent_syntax::parser::parse(language.source());
    let resource = parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag()));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let mut kept = BTreeSet::new();
        collect(&message.value.unwrap(), &mut kept);
        assert!(messages.insert(id, kept).is_none(), "{} has {id} twice", language.tag());
    }
    messages
}

fn collect(pattern: &Pattern<&str>, kept: &mut BTreeSet<String>) {
    let mut text = String::new();
    for element in &pattern.elements {
        let expression = match element {
            PatternElement::TextElement { value } => {
                text += value;
                continue;
            }
            PatternElement::Placeable { expression: Expression::Inline(it) } => it,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        assert!(PLURALS.contains(&name), "{name} is no plural form");
                    }
                    collect(&variant.value, kept);
                }
                selector
            }
        };
        text += "…";
        match expression {
            InlineExpression::VariableReference { id } => kept.insert(format!("${}", id.name)),
            InlineExpression::StringLiteral { value } => {
                value.contains('{') && kept.insert(value.to_string())
            }
            other => panic!("the extension reads each message by itself, so not {other:?}"),
        };
    }
    kept.extend(text.replace("``", "`").split('`').skip(1).step_by(2).map(String::from));
    kept.extend(
        text.split("(command:").skip(1).filter_map(|it| Some(it.split_once(')')?.0.into())),
    );
}

#[test]
fn every_message_is_one_of_the_english_and_keeps_its_placeholders() {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        for (id, kept) in messages(language) {
            assert_eq!(Some(&kept), english.get(id), "{} {id}", language.tag());
        }
    }
}

#[test]
fn thirteen_languages_are_written_and_each_of_fifty_is_found_by_its_tag() {
    for tag in WRITTEN.split(' ') {
        assert!(Language::of_locale(tag).is_written(), "{tag}");
    }
    for language in Language::all() {
        assert_eq!(Language::of_locale(language.tag()).tag(), language.tag());
    }
    assert!(Language::all().count() >= 50);
}

#[test]
fn a_locale_finds_its_language() {
    for (locale, tag) in [
        ("de_AT.UTF-8", "de"),
        ("de_DE@euro", "de"),
        ("pt-br", "pt-BR"),
        ("pt_PT", "pt-BR"),
        ("zh-Hans-CN", "zh-CN"),
        ("zh_TW.UTF-8", "en"),
        ("zh-Hant", "en"),
        ("zh-Hans-HK", "zh-CN"),
        ("zh", "zh-CN"),
        ("zh_SG", "zh-CN"),
        ("zh_HK", "yue"),
        ("zh-Hant-HK", "yue"),
        ("pa-Arab-PK", "pnb"),
        ("es-419", "es"),
        ("uz-Latn-UZ", "uz"),
        ("en_GB:de", "en"),
        ("POSIX", "en"),
        ("not a locale:fr", "fr"),
        ("pa_PK", "pnb"),
        ("pa_IN", "pa"),
        ("tl_PH", "fil"),
        ("fa_IR", "fa"),
        ("ur", "ur"),
        ("fi_FI", "en"),
        ("gsw:de:fr_CH", "de"),
        ("C.UTF-8", "en"),
        ("", "en"),
    ] {
        assert_eq!(Language::of_locale(locale).tag(), tag, "{locale}");
    }
    assert_eq!(Language::chosen("fr", Some("de")).tag(), "fr");
}

#[test]
fn a_missing_text_is_english_with_its_plurals() {
    let _language = Language::of_locale("hi").enter();
    assert_eq!(tr!("count-muted", count = 0), "0 sessions are muted");
    assert!(!tr!("speech-finish", project = "").is_ascii());
}

#[test]
fn numbers_times_and_plurals_follow_the_language() {
    let said = |tag, say: &dyn Fn() -> String| {
        let _language = Language::of_locale(tag).enter();
        say()
    };
    let figures =
        || format!("{} {} {}", grouped(1_234_567), amount(2.5), tr!("number", count = 0.5));
    assert_eq!(said("en", &figures), "1,234,567 2.50 0.5");
    assert_eq!(said("de", &figures), "1.234.567 2,50 0,5");
    let at = "2027-03-04T09:05Z".parse().unwrap();
    let now = "2027-01-01T00:00Z".parse().unwrap();
    assert_eq!(said("en", &|| moment(at, now, &TimeZone::UTC)), "2027-03-04 09:05");
    assert!(said("de", &|| moment(at, now, &TimeZone::UTC)).starts_with("04.03.2027"));
    assert_eq!(said("ja", &|| age(SignedDuration::from_mins(5))), "5分");
    let hours = || [1, 2, 5, 21].map(|count| tr!("pause-hours", count = count)).join(", ");
    assert_eq!(said("ru", &hours), "1 час, 2 часа, 5 часов, 21 час");
    assert_eq!(Language::current(), Language::ENGLISH);
}
