//! Badges and tags. The list is tested through the binary.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::json;

use super::color::{Color, LEGIBLE, NAMED, Rgb, palette};
use super::tag::{Bar, Request, Tag, ThemeBar};
use super::*;
use crate::Settings;
use crate::tint::legacy::heat_colors;

struct Rig {
    registry: ProjectRegistry,
    palette: Vec<Color>,
    open: BTreeSet<PathBuf>,
}

fn path(name: &str) -> PathBuf {
    std::env::temp_dir().join(name)
}

impl Rig {
    fn with(names: &[&str]) -> Rig {
        let palette = palette(&Settings::default());
        let mut rig = Rig { registry: ProjectRegistry::default(), palette, open: BTreeSet::new() };
        for name in names {
            rig.open(name);
        }
        rig
    }

    fn open(&mut self, name: &str) {
        self.open.insert(path(name));
        let at = Timestamp::from_second(self.open.len() as i64).unwrap();
        let opening = OpenedWorkspace {
            path: path(name),
            name: name.into(),
            folders: vec![path(name)],
            at,
            is_trusted: true,
        };
        self.registry.open(&opening, &self.palette, &self.open);
    }

    fn change(&mut self, change: Change) -> Result<usize, String> {
        self.registry.change(change, &self.palette, &self.open)
    }

    fn badge(&self, name: &str) -> Badge {
        self.registry.badge(self.registry.get(&path(name)).unwrap(), &self.palette)
    }

    fn tag(&self, name: &str, request: Request) -> Tag {
        self.registry.tag(&path(name), &self.palette, &request, &ThemeBar::Unread).unwrap()
    }

    fn distinct(&self, names: &[&str], part: fn(Badge) -> String) -> usize {
        BTreeSet::from_iter(names.iter().map(|name| part(self.badge(name)))).len()
    }
}

/// Names of different families.
fn names(count: usize) -> Vec<&'static str> {
    let letter = |at: usize| char::from(b'a' + (at % 26) as u8);
    (0..count).map(|at| &*format!("{}{}", letter(at), letter(at / 26)).leak()).collect()
}

#[test]
fn every_two_colours_are_far_apart_in_both_variants() {
    assert!((Rgb::of(0).distance(Rgb::of(0xffffff)) - 100.0).abs() < 0.1);
    assert_eq!(NAMED.len(), 14);
    for (at, (one, dark, light)) in NAMED.iter().enumerate() {
        for (other, other_dark, other_light) in &NAMED[..at] {
            let least = dark.distance(*other_dark).min(light.distance(*other_light));
            assert!(least >= 16.0, "{one} and {other}: {least}");
        }
    }
}

#[test]
fn every_colour_is_legible_on_the_usual_status_bars_as_it_is() {
    for (name, dark, light) in NAMED {
        for (variant, bars) in
            [(dark, [0x181818, 0x191a1b, 0x000000]), (light, [0xf8f8f8, 0xfafafd, 0xffffff])]
        {
            assert!(bars.iter().all(|bar| variant.contrast(Rgb::of(*bar)) >= 4.5), "{name}");
        }
    }
}

#[test]
fn the_tag_stays_legible_on_a_coloured_or_heated_bar() {
    let names = names(14);
    let rig = Rig::with(&names);
    let fills = NAMED.map(|(_, dark, _)| dark.hex());
    let of_heat = Vec::from_iter(heat_colors().into_iter().filter(|it| it.ends_with("ff")));
    let bars = of_heat.iter().chain(&fills).map(|it| &it[..7]).chain(["#007acc", "#777"]);
    for (bar, name) in bars.flat_map(|bar| names.iter().map(move |name| (bar, name))) {
        let request = Request {
            bar: Bar { customized: Some(bar.into()), ..Bar::default() },
            ..Request::default()
        };
        let color = Rgb::parse(&rig.tag(name, request).color.unwrap()).unwrap();
        assert!(color.contrast(Rgb::parse(bar).unwrap()) >= LEGIBLE, "{name} on {bar}");
    }
    let on = |bar| rig.tag("aa", Request { bar, ..Request::default() }).color;
    let own = rig.badge("aa").color;
    assert_eq!(on(Bar::default()), Some(own.dark));
    assert_eq!(on(Bar { is_light: true, ..Bar::default() }), Some(own.light));
    assert_eq!(on(Bar { is_debugging: true, ..Bar::default() }), None);
    let on_blue = on(Bar { theme: "Default Dark+".into(), ..Bar::default() }).unwrap();
    assert!(Rgb::parse(&on_blue).unwrap().contrast(Rgb::of(0x007acc)) >= LEGIBLE);
}

#[test]
fn the_icons_are_many_and_are_found_by_plain_words() {
    assert!(icons::all().count() >= 117);
    assert_eq!(BTreeSet::from_iter(icons::all()).len(), icons::all().count());
    assert!(icons::all().all(|icon| !icons::words(icon).1.is_empty()));
    assert!(icons::words("credit-card").1.contains("money"));
}

/// These badges must never change, since users know their projects by them.
#[test]
fn a_name_gives_the_same_badge_everywhere() {
    let badge = |name| Rig::with(&[name]).badge(name);
    let badges =
        ["web", "api", "日本語"].map(badge).map(|it| format!("{} {}", it.color.id, it.icon));
    assert_eq!(badges, ["violet table", "pink credit-card", "sand map"]);
}

#[test]
fn a_family_shares_an_icon_and_differs_in_colour() {
    let family = ["web", "web2", "web-3", "Web_10"];
    let mut rig = Rig::with(&[&family[..], &["webs", "2024", "2025"]].concat());
    assert_eq!(rig.distinct(&family, |it| it.icon), 1);
    assert_eq!(rig.distinct(&family, |it| it.color.id), 4);
    assert_eq!(rig.distinct(&["web", "webs", "2024", "2025"], |it| it.icon), 4);
    rig.change(Change::PickIcon { path: path("web2"), icon: Some("rocket".into()) }).unwrap();
    assert_eq!(family.map(|name| rig.badge(name).icon), ["rocket"; 4]);
}

#[test]
fn what_is_held_gives_way_and_what_is_given_is_remembered() {
    let names = names(icons::all().filter(|icon| icons::is_automatic(icon)).count());
    let mut rig = Rig::with(&names[..14]);
    assert_eq!(rig.distinct(&names[..14], |it| it.color.id), 14);
    let first = |rig: &Rig| Vec::from_iter(names[..14].iter().map(|name| rig.badge(name)));
    let before = first(&rig);
    for name in &names[14..] {
        rig.open(name);
    }
    assert_eq!(rig.distinct(&names, |it| it.icon), names.len());
    assert!(names.iter().all(|name| !["trash", "edit"].contains(&&*rig.badge(name).icon)));
    rig.registry = serde_json::from_value(json!(rig.registry)).unwrap();
    rig.registry.apply_palette(&rig.palette, &BTreeSet::new());
    assert_eq!(first(&rig), before);
}

#[test]
fn a_long_history_takes_no_colour_from_the_projects_in_use() {
    let names = names(200);
    let mut rig = Rig::with(&[]);
    let entries =
        names.iter().map(|name| Entry { path: path(name), is_workspace: false }).collect();
    rig.change(Change::Import { entries }).unwrap();
    for name in &names[100..114] {
        rig.open(name);
    }
    assert_eq!(rig.distinct(&names[100..114], |it| it.color.id), 14);
}

#[test]
fn a_project_that_comes_back_gives_way_to_one_that_has_taken_its_colour() {
    let mut rig = Rig::with(&["aa"]);
    rig.open.clear();
    rig.change(Change::Clear).unwrap();
    let color = Some(rig.badge("aa").color.id);
    rig.open("bb");
    rig.change(Change::PickColor { path: path("bb"), color }).unwrap();
    rig.open("aa");
    assert_eq!(rig.distinct(&["aa", "bb"], |it| it.color.id), 2);
}

#[test]
fn a_shuffle_changes_every_icon_but_the_picked_and_keeps_families() {
    let names = [&names(40)[..], &["aa2"]].concat();
    let mut rig = Rig::with(&[&names[..], &["mine"]].concat());
    rig.change(Change::PickIcon { path: path("mine"), icon: Some("gift".into()) }).unwrap();
    for seed in 0..20 {
        let before = Vec::from_iter(names.iter().map(|name| rig.badge(name)));
        rig.change(Change::Shuffle { seed: seed.to_string() }).unwrap();
        for (name, before) in names.iter().zip(before) {
            assert!(rig.badge(name).icon != before.icon && rig.badge(name).color == before.color);
        }
        assert_eq!(rig.badge("aa").icon, rig.badge("aa2").icon);
        assert_eq!(rig.badge("mine").icon, "gift");
    }
}

#[test]
fn a_seed_is_any_text_and_forgetting_starts_from_the_names() {
    let mut rig = Rig::with(&["web"]);
    let start = rig.badge("web");
    rig.change(Change::Seed { seed: "种子 🌱".into() }).unwrap();
    assert_ne!(rig.badge("web").icon, start.icon);
    rig.change(Change::Seed { seed: String::new() }).unwrap();
    rig.change(Change::PickColor { path: path("web"), color: Some(" #F80 ".into()) }).unwrap();
    rig.change(Change::Forget { picks_too: false }).unwrap();
    assert_eq!(rig.badge("web").color.id, "#ff8800");
    rig.change(Change::Forget { picks_too: true }).unwrap();
    assert_eq!(rig.badge("web"), start);
}

#[test]
fn a_bad_pick_is_refused_and_changes_nothing() {
    let mut rig = Rig::with(&["web"]);
    let before = rig.registry.clone();
    for (change, refusal) in [
        (
            Change::PickColor { path: path("web"), color: Some("#ff88é".into()) },
            "“#ff88é” is no colour",
        ),
        (Change::PickIcon { path: path("web"), icon: Some("x) $(y".into()) }, "no icon named"),
        (Change::Seed { seed: "x".repeat(1001) }, "characters at most"),
        (Change::Mute { path: Path::new("other").into(), is_on: true }, "no longer in the list"),
    ] {
        assert!(rig.change(change).unwrap_err().contains(refusal), "{refusal}");
    }
    assert_eq!(rig.registry, before);
}

#[test]
fn the_users_palette_replaces_ours() {
    let mut rig = Rig::with(&["a", "b"]);
    let project_colors = vec!["Night: #001".into(), "ff8800".into()];
    rig.palette = palette(&Settings { project_colors, ..Settings::default() });
    rig.registry.apply_palette(&rig.palette, &rig.open);
    let colors = BTreeSet::from_iter(["a", "b"].map(|name| rig.badge(name).color.name));
    assert_eq!(Vec::from_iter(colors), ["#ff8800", "Night"]);
    assert!(Rgb::parse(&rig.palette[0].dark).unwrap().contrast(Rgb::of(0x181818)) >= LEGIBLE);
}

#[test]
fn the_tag_has_the_chosen_style_and_a_name_stays_text() {
    let rig = Rig::with(&["$(bug)"]);
    let tag = |style| {
        rig.tag("$(bug)", Request { style, icon: Some("gift".into()), ..Request::default() })
    };
    for (style, lead) in [
        ("icon", "$(gift) "),
        ("square", "■ "),
        ("dot", "● "),
        ("block", "██ "),
        ("tag", "$(tag) "),
        ("none", ""),
    ] {
        assert_eq!(tag(json!(style)).text, format!("{lead}$\u{200b}(bug)"));
    }
    assert!(tag(json!("round")).problem.unwrap().contains("projectTagStyle must be one of"));
}

#[test]
fn removing_a_project_ends_its_mute_even_while_it_is_open() {
    let mut rig = Rig::with(&["shop"]);
    for change in [
        Change::Mute { path: path("shop"), is_on: true },
        Change::Remove { paths: vec![path("shop")] },
    ] {
        rig.change(change).unwrap();
    }
    assert!(rig.registry.all().all(|(_, record)| !record.is_muted));
}
