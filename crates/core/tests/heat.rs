//! Sessions and settings in, what a window draws out.

use bellboard_core::heat::gauge::{Heat, Request, heat};
use bellboard_core::heat::{Band, RecentlyEnded};
use bellboard_core::{
    Agent, Context, Limit, Observation, RenderContext, Session, SessionLocation, Settings,
    Snapshot, Verdict,
};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

fn minute(minute: i64) -> Timestamp {
    Timestamp::from_second(minute * 60).unwrap()
}

/// It compacts at 367,000 of a million tokens. Its terminal has its pid, and its window the pid's tens.
fn session(pid: u32, percent: u8) -> Session {
    let mut observation = Observation::new(Agent::Claude, format!("s{pid}"), minute(0));
    let context = Context::counted(u64::from(percent) * 4000, None, Some(1_000_000));
    observation.pid = Some(pid);
    observation.details.account = Some("/a".into());
    observation.details.context =
        Some(Context { percent: Some(percent), compacts_at: Some(367_000), ..context });
    let location = SessionLocation {
        terminal_pid: Some(pid),
        window_pid: Some(pid / 10),
        ..SessionLocation::default()
    };
    let render =
        RenderContext { settings: &Settings::default(), zone: &TimeZone::UTC, now: minute(0) };
    Session::new(&observation, Verdict::dormant(&observation), location, render)
}

struct Rig {
    sessions: Vec<Session>,
    recently_ended: RecentlyEnded,
    request: Request,
    minute: i64,
}

impl Rig {
    /// Window 1, whose account has used 85% of its five hours and an unknown share of its week.
    fn new(sessions: &[(u32, u8)]) -> Rig {
        let sessions = sessions.iter().map(|(pid, percent)| session(*pid, *percent)).collect();
        let request = Request { window_pid: 1, wants_readings: true, ..Request::default() };
        Rig { sessions, recently_ended: RecentlyEnded::default(), request, minute: 0 }
    }

    fn heat(&self, settings: Value) -> Heat {
        let limit = |window: &str, used_percent| Limit {
            warning: None,
            agent: Agent::Claude,
            account: Some("/a".into()),
            window: window.into(),
            used_percent,
            resets_at: Some(minute(90)),
        };
        let limits = vec![limit("five_hour", Some(85.0)), limit("seven_day", None)];
        let render = RenderContext {
            settings: &Settings::default(),
            zone: &TimeZone::UTC,
            now: minute(self.minute),
        };
        let request =
            Request { settings: settings.as_object().unwrap().clone(), ..self.request.clone() };
        let snapshot = Snapshot::new(self.sessions.clone(), limits);
        let sessions = Vec::from_iter(&snapshot.sessions);
        heat(&request, &sessions, &snapshot.limits, &self.recently_ended, render)
    }

    fn text(&self, settings: Value) -> String {
        self.heat(settings)
            .item
            .map_or("hidden".into(), |item| item.frames[0].replace("$(flame)", "^"))
    }

    fn change_to(&mut self, sessions: Vec<Session>) {
        self.recently_ended.note(
            &self.sessions,
            &sessions,
            &Settings::default(),
            minute(self.minute),
        );
        self.sessions = sessions;
    }
}

#[test]
fn flames_grow_and_flicker_ever_faster() {
    let drawn = [24, 25, 45, 60, 70, 80, 98].map(|percent| {
        let rig = Rig::new(&[(11, percent)]);
        (rig.text(json!({})), rig.heat(json!({})).item.unwrap().frame_ms)
    });
    let expected = [
        "$(dashboard) 24%",
        "^ 25%",
        "^^ 45%",
        "^^^ 60%",
        "^^^^ 70%",
        "^^^^^ 80% COMPACT",
        "^^^^^^ 98% MELTDOWN",
    ];
    assert_eq!(drawn.clone().map(|it| it.0), expected);
    assert_eq!(drawn.map(|it| it.1), [0, 0, 0, 1000, 750, 500, 300]);
    let mut rig = Rig::new(&[(11, 99)]);
    assert_eq!(rig.heat(json!({"heatAnimation": false})).item.unwrap().frames.len(), 1);
    rig.request.reduces_motion = true;
    assert_eq!(rig.heat(json!({})).item.unwrap().frames.len(), 1);
}

#[test]
fn settings_choose_what_is_followed_and_shown() {
    let rig = Rig::new(&[(11, 50)]);
    for (settings, text) in [
        (json!({"showHeat": false}), "hidden"),
        (json!({"heatNumber": false}), "^^"),
        (
            json!({"heatShows": ["weekly", "context", "five_hour"]}),
            "^^ Context 50% · 5h 85% · Week –",
        ),
        (json!({"heatShows": ["five_hour"]}), "^^ 85%"),
        (json!({"heatFollows": "five_hour"}), "^^^^^ 85% (5h LIMIT)"),
        (json!({"heatFollows": "hottest"}), "^^^^^ 85% (5h LIMIT)"),
        (json!({"heatFollows": "five_hour", "heatBands": {"critical": 90}}), "^^^^ 5h 85%"),
        (json!({"heatFollows": "weekly"}), "^^ 50%"),
        (json!({"heatBasis": "window"}), "$(dashboard) 20%"),
        (json!({"heatBasis": "window", "heatHidesWhenCold": true}), "hidden"),
        (json!({"heatBasis": "compaction"}), "^^ 54%"),
        (json!({"heatBasis": "compaction", "heatCompactionPercent": 80}), "^^^ 63%"),
        (json!({"heatBands": {"critical": 50}}), "^^^^^ 50% COMPACT"),
        (json!({"heatBands": {"critical": "x"}}), "^^ 50%"),
    ] {
        assert_eq!(rig.text(settings.clone()), text, "{settings}");
    }
    assert_eq!(rig.heat(json!({"heatFollows": 1, "tint": "off"})).problems.len(), 1);
    let tooltip = rig.heat(json!({})).item.unwrap().tooltip;
    assert!(
        tooltip.contains("Five-hour limit: 85% · resets 01:30, in 1h 30m\nWeekly limit: –"),
        "{tooltip}"
    );
    assert!(tooltip.ends_with("neither a measure of meaning nor a share of the window."));
}

#[test]
fn a_window_follows_its_active_terminal_else_its_hottest() {
    let mut rig = Rig::new(&[(11, 30), (12, 50), (21, 99)]);
    assert_eq!(rig.text(json!({})), "^^ 50%");
    let followed =
        Vec::from_iter(rig.heat(json!({})).readings.iter().map(|it| (it.band, it.is_followed)));
    assert_eq!(followed, [(Band::Meltdown, false), (Band::Toasty, true), (Band::Warm, false)]);
    rig.request.active_terminal = Some(11);
    assert_eq!(rig.text(json!({})), "^ 30%");
    rig.request.simulated = Some(70);
    assert_eq!(rig.text(json!({})), "^^^^ 70% (simulated)");
    assert_eq!(Rig::new(&[(21, 99)]).text(json!({})), "hidden");
}

#[test]
fn only_an_ended_session_ages_out() {
    let mut rig = Rig::new(&[(11, 30), (12, 50)]);
    rig.minute = 10_000;
    rig.change_to(vec![session(11, 30)]);
    rig.minute += 14;
    assert_eq!(rig.text(json!({})), "^^ 50%");
    rig.minute += 1;
    assert_eq!(rig.text(json!({})), "^ 30%");
    rig.change_to(vec![Session { id: "cleared".into(), ..session(11, 1) }]);
    assert_eq!(rig.text(json!({})), "$(dashboard) 1%");
}

#[test]
fn a_tint_ramps_down_the_window_and_is_off_at_first() {
    let rig = Rig::new(&[(11, 80)]);
    assert!(rig.heat(json!({})).tint.is_empty());
    assert!(Rig::new(&[(11, 24)]).heat(json!({"tint": "workspace"})).tint.is_empty());
    let tint = rig.heat(json!({"tint": "workspace"})).tint;
    let keys = [
        "titleBar.activeBackground",
        "activityBar.background",
        "statusBar.background",
        "window.activeBorder",
    ];
    assert_eq!(keys.map(|key| &tint[key][..7]), ["#4c1917", "#881917", "#c41a16", "#c41a16"]);
    let flat = rig.heat(json!({"tint": "global", "tintStrength": "flat"})).tint;
    assert_eq!(keys.map(|key| &flat[key][..7]), ["#c41a16"; 4]);
    let only_panel = rig.heat(json!({"tint": "global", "tintSurfaces": ["panel"]})).tint;
    assert_eq!(Vec::from_iter(only_panel.keys()), ["panel.background", "terminal.background"]);
}

#[test]
fn the_flames_take_the_text_colour_of_any_tinted_status_bar() {
    let mut rig = Rig::new(&[(11, 50)]);
    assert_eq!(
        rig.heat(json!({"tint": "workspace"})).item.unwrap().level,
        Some(bellboard_core::Level::Medium)
    );
    rig.request.is_status_bar_tinted = true;
    assert_eq!(rig.heat(json!({})).item.unwrap().level, None);
}

#[test]
fn a_window_follows_an_agent_that_works_in_its_project_from_elsewhere() {
    let mut rig = Rig::new(&[(11, 30), (21, 90), (31, 65), (41, 80)]);
    rig.request.project = Some("/app".into());
    for (session, project) in rig.sessions.iter_mut().zip(["/app", "/app", "/app/web", "/shop"]) {
        session.project_path = Some(project.into());
    }
    assert_eq!(rig.text(json!({})), "^ 30%");
    assert!(!rig.heat(json!({})).offers_tint);
    rig.sessions[2].window_pid = None;
    rig.sessions[3].window_pid = None;
    assert_eq!(rig.text(json!({})), "^^^ 65%");
    assert!(rig.heat(json!({})).offers_tint);
    assert!(!rig.heat(json!({"tint": "global"})).offers_tint);
    rig.request.simulated = Some(90);
    assert!(!rig.heat(json!({})).offers_tint);
}
