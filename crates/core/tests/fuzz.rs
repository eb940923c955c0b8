//! What users, remotes and models write, mutated.

use bellboard_core::Language;
use bellboard_core::naming::suggestion::NamingInput;
use bellboard_core::projects::color::Color;
use bellboard_core::pulls::{Address, Host};
use bellboard_core::text::{excerpt, one_line};
use jiff::tz::TimeZone;

#[test]
fn fuzz_remotes_and_hosts() {
    let seeds = [
        "git@github.com:acme/app.git",
        "ssh://git@host:22/acme/app",
        "https://me@git.example.com:8443/a/b/",
        "http://[::1]:80",
    ];
    bellboard_fuzz::text(&seeds, |text| {
        let slug = Address::parse(text).map(|it| it.slug);
        assert!(slug.is_none_or(|slug| slug.contains('/')));
        if let Some(host) = Host::parse(text) {
            assert_eq!(Host::parse(&host.origin()), Some(host));
        }
    });
}

#[test]
fn fuzz_colours_and_locales() {
    bellboard_fuzz::text(&["#ff8800", "#F80", "teal", "de_AT.UTF-8@euro"], |text| {
        assert!(Color::parse(text).is_none_or(|it| it.dark.len() == 7 && it.light.len() == 7));
        assert!(!Language::of_locale(text).source().is_empty());
    });
}

#[test]
fn fuzz_a_models_answer() {
    let template = "{clock}_{kind}_{project}_{task}".into();
    let project = Some("app".into());
    let brief =
        NamingInput { title: None, first_prompt: None, project, started_at: None, template };
    bellboard_fuzz::text(
        &["fix: cart total", "```\nKIND: 修正\nTASK：\x1b[1m合計\n```", "Is it **so?**"],
        |text| {
            let name = brief.name_from(text, &TimeZone::UTC).unwrap_or_default();
            assert!(!(name + &one_line(text, 9)).contains(char::is_control));
            assert!(!excerpt(text, 9).contains('\x1b'));
            bellboard_core::Outcome::of_reply(text);
        },
    );
}

#[test]
fn the_instructions_for_a_name_fit_a_batch_files_argument() {
    assert!(!bellboard_core::naming::suggestion::INSTRUCTIONS.contains('\n'));
}
