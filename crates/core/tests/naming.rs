//! Suggestions, and a name's way to its agent.

use bellboard_core::naming::suggestion::NamingInput;
use bellboard_core::naming::{NameStatus, Names, Step};
use bellboard_core::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use proptest::prelude::*;

use NameStatus::*;

const FULL: &str = "{clock}_{kind}_{project}_{task}";

fn brief(template: &str, time: &str) -> NamingInput {
    NamingInput {
        title: Some("Fix the cart's total".into()),
        first_prompt: Some("The total is off by a cent".into()),
        project: Some("shop".into()),
        started_at: format!("2026-12-25T{time}:00Z").parse().ok(),
        template: template.into(),
    }
}

fn name(template: &str, answer: &str) -> Option<String> {
    brief(template, "09:05").name_from(answer, &TimeZone::UTC)
}

#[test]
fn an_answer_is_cut_to_one_clean_line_in_its_own_script() {
    assert_eq!(name("{task}", "fix: cart total").unwrap(), "cart-total");
    for (answer, expected) in [
        ("fix: cart total", "fix_shop_cart-total"),
        ("```text\r\n**Fix**: \"Cart total\".\r\n```\r\nThat should do!", "fix_shop_cart-total"),
        ("Here is a name for it:\n\nfix: cart total", "fix_shop_cart-total"),
        ("Sure!\nKIND: fix\nTASK: cart total", "fix_shop_cart-total"),
        ("버그 수정: 장바구니 합계", "버그-수정_shop_장바구니-합계"),
        ("cart total", "shop_cart-total"),
        ("修正：カートの合計", "修正_shop_カートの合計"),
        ("düzeltme: İndirim hesabı", "düzeltme_shop_indirim-hesabı"),
        ("सुधार: कार्ट का योग", "सुधार_shop_कार्ट-का-योग"),
        ("إصلاح: مجموع السلة", "إصلاح_shop_مجموع-السلة"),
        ("fix: \x1b[31mcart\x1b]0;x\x07 $(total)\r/exit\r", "fix_shop_cart-total"),
        ("fix: {project} @total\\", "fix_shop_project-total"),
    ] {
        assert_eq!(name(FULL, answer).unwrap(), format!("🕘_{expected}"), "{answer:?}");
    }
    let talk =
        "I would be glad to help, but I need to know more about what this session is about first.";
    for answer in
        ["", " \n", "…", "fix:", talk, "I can't help with that.", "I cannot do that: no tools"]
    {
        assert_eq!(name(FULL, answer), None, "{answer:?}");
    }
}

#[test]
fn the_clock_shows_the_nearest_half_hour() {
    let face = |time| brief("{clock}{task}", time).name_from("x", &TimeZone::UTC).unwrap();
    let times = ["00:00", "01:14", "09:15", "12:30", "23:50", "unknown"];
    assert_eq!(times.map(face), ["🕛x", "🕐x", "🕤x", "🕧x", "🕛x", "x"]);
}

#[test]
fn the_agents_title_takes_the_same_form() {
    let title = |template| brief(template, "09:00").name_from_title(&TimeZone::UTC).unwrap();
    assert_eq!(title(FULL), "🕘_shop_fix-the-carts-total");
    assert_eq!(title("{project}: {task} - {kind}"), "shop: fix-the-carts-total");
    assert_eq!(title("[{kind}] {task} ({kind})"), "fix-the-carts-total");
}

#[test]
fn only_three_things_are_sent() {
    let sent: serde_json::Value = brief(FULL, "09:00").question().parse().unwrap();
    let expected = serde_json::json!({"title": "Fix the cart's total", "first_prompt": "The total is off by a cent", "project": "shop"});
    assert_eq!(sent, expected);
}

proptest! {
    #[test]
    fn no_answer_gives_a_name_that_a_terminal_would_obey(answer in "(?s).{0,60}") {
        if let Some(name) = name("{task}", &answer) {
            prop_assert!(name.starts_with(char::is_alphanumeric) && !name.contains(char::is_control));
            prop_assert!(name.chars().count() <= LONGEST_NAME);
        }
    }
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + second).unwrap()
}

struct Rig {
    names: Names,
    session: Observation,
    settings: Settings,
    terminal_name: Option<&'static str>,
}

impl Rig {
    fn new() -> Rig {
        let mut session = Observation::new(Agent::Claude, "s".into(), at(0));
        session.is_at_prompt = true;
        session.titles.generated = Some("Fix the cart total".into());
        let settings = Settings { suggest_names: true, ..Settings::default() };
        Rig { names: Names::default(), session, settings, terminal_name: None }
    }

    fn with_location<T>(
        &mut self,
        change: impl FnOnce(&mut Names, &Observation, &SessionLocation) -> T,
    ) -> T {
        let before = self.names.clone();
        let naming = before.of(&self.session, &self.settings);
        let location = SessionLocation {
            given_name: self.terminal_name,
            naming,
            ..SessionLocation::default()
        };
        change(&mut self.names, &self.session, &location)
    }

    fn choose(&mut self, name: &str, by_user: bool) -> NameStatus {
        self.with_location(|names, session, location| {
            names.choose(session, location, (name, by_user), at(0))
        })
    }

    fn follow(&mut self, state: State, second: i64) -> (Option<NameStatus>, Option<Step>) {
        let step =
            self.with_location(|names, it, location| names.follow(it, state, location, at(second)));
        (self.names.of(&self.session, &self.settings).chosen.unzip().1, step)
    }

    fn finishes_as(&mut self, title: &str) -> bool {
        self.session.titles.generated = Some(title.into());
        self.with_location(|names, session, location| names.take_offer(session, location, at(0)))
    }
}

#[test]
fn with_no_hooks_a_name_is_bellboards_own_until_the_agent_is_renamed_to_it() {
    let mut rig = Rig::new();
    assert_eq!(rig.choose("new", true), Own);
    assert_eq!(rig.follow(State::Idle, 99), (Some(Own), None));
    rig.session.titles.given = Some("new".into());
    assert_eq!(rig.follow(State::Idle, 99), (Some(Confirmed), None));
}

#[test]
fn an_agent_that_does_not_say_who_named_it_confirms_and_replaces_a_name_too() {
    let mut rig = Rig::new();
    assert_eq!(rig.choose("Fix the cart total", true), Own);
    rig.session.agent = Agent::Codex;
    rig.choose("new", true);
    rig.session.titles.generated = Some("new".into());
    assert_eq!(rig.follow(State::Idle, 1), (Some(Confirmed), None));
    rig.session.titles.generated = Some("newer".into());
    assert_eq!(rig.follow(State::Idle, 2), (None, None));
}

#[test]
fn a_name_that_the_hooks_do_not_hand_over_is_offered_as_a_copy() {
    let mut rig = Rig::new();
    rig.session.has_hooks = true;
    assert_eq!(rig.choose("new", true), AtNextPrompt);
    assert_eq!(rig.follow(State::Idle, 999), (Some(AtNextPrompt), None));
    rig.session.prompted_at = Some(at(1000));
    assert_eq!(rig.follow(State::Idle, 1000), (Some(AtNextPrompt), None));
    // This turn was too quick to be seen working.
    rig.session.ending = Some(Ending { id: "e".into(), at: at(1001), outcome: Outcome::Replied });
    assert_eq!(rig.follow(State::Unseen, 1010), (Some(Own), Some(Step::OfferCopy)));
}

#[test]
fn a_stored_name_that_was_going_to_be_typed_stays_as_bellboards_own() {
    for status in ["when_idle", "typed"] {
        let chosen = serde_json::json!({"name": "new", "by_user": true, "status": status, "since": at(0), "outranks": []});
        let entry = serde_json::json!({"changed_at": at(0), "chosen": chosen, "is_automatic": null, "offers": 0});
        let mut rig = Rig::new();
        rig.names = serde_json::from_value(serde_json::json!({"sessions": {"s": entry}})).unwrap();
        assert_eq!(rig.names.of(&rig.session, &rig.settings).chosen, Some(("new", Own)));
    }
}

#[test]
fn the_latest_name_wins_wherever_it_was_given() {
    let mut rig = Rig::new();
    rig.session.titles.given = Some("old".into());
    rig.terminal_name = Some("tab");
    rig.choose("first", true);
    rig.choose("second", true);
    rig.session.titles.given = Some("first".into());
    assert_eq!(rig.follow(State::Working, 1).0, Some(Own));
    rig.session.titles.given = Some("second".into());
    assert_eq!(rig.follow(State::Working, 2).0, Some(Confirmed));
    rig.session.titles.given = Some("old".into());
    assert_eq!(rig.follow(State::Working, 3).0, None);
    rig.choose("third", true);
    rig.terminal_name = Some("renamed tab");
    assert_eq!(rig.follow(State::Idle, 4), (None, None));
}

#[test]
fn two_suggestions_at_most_and_the_second_for_a_new_topic() {
    let mut rig = Rig::new();
    let titles = ["Fix the cart total", "Fix the cart total", "Fix cart total rounding"];
    assert_eq!(titles.map(|title| rig.finishes_as(title)), [true, false, false]);
    rig.choose("cart-total", false);
    rig.session.titles.given = Some("cart-total".into());
    assert_eq!(
        ["Write release notes", "Port to Windows"].map(|it| rig.finishes_as(it)),
        [true, false]
    );
}

#[test]
fn none_for_a_session_that_the_user_named_or_switched_off() {
    let offers = |change: fn(&mut Rig)| {
        let mut rig = Rig::new();
        change(&mut rig);
        rig.finishes_as("Fix the cart total")
    };
    assert!(!offers(|rig| rig.session.titles.given = Some("Mine".into())));
    assert!(!offers(|rig| rig.terminal_name = Some("Mine")));
    assert!(!offers(|rig| {
        rig.choose("Mine", true);
    }));
    assert!(!offers(|rig| rig.settings = Settings::default()));
    assert!(!offers(|rig| rig.session.agent = Agent::Codex));
    assert!(!offers(|rig| rig.names.set_automatic("s", false, at(0))));
    assert!(offers(|rig| {
        rig.settings = Settings::default();
        rig.names.set_automatic("s", true, at(0));
    }));
}

#[test]
fn a_renamed_tab_leaves_room_for_its_mark_and_the_row_has_the_whole_name() {
    let now = jiff::Timestamp::UNIX_EPOCH;
    let mut names = bellboard_core::naming::Names::default();
    for (name, on_tab) in [("Cart", "Cart"), ("支払いの文書", "支払…"), ("Payment docs", "Payme…")]
    {
        assert_eq!(names.rename_terminal("one", 7, name, now), on_tab);
        assert_eq!(names.whole_name(on_tab, "one", 7), name);
    }
    assert_eq!(names.whole_name("Payme…", "after /clear", 7), "Payment docs");
    assert_eq!(names.whole_name("Payme…", "one", 8), "Payment docs");
    assert_eq!(names.whole_name("Payme…", "another", 8), "Payme…");
    assert_eq!(names.whole_name("By the editor", "one", 7), "By the editor");
}
