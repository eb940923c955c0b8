//! The state rules: a timeline in, and the states and alerts out.

use bellboard_core::*;
use jiff::Timestamp;
use proptest::prelude::*;

#[derive(Debug, Clone, Copy)]
enum Step {
    Run,
    Ask,
    Rest,
    Background,
    /// The transcript shows the end of the turn.
    End(Outcome),
    Look,
    Wait,
}

use Outcome::*;
use Step::*;

struct Rig {
    board: Board,
    looks: Looks,
    session: Observation,
}

fn at(ms: i64) -> Timestamp {
    Timestamp::from_millisecond(1_800_000_000_000 + ms).unwrap()
}

impl Rig {
    fn new() -> Rig {
        let session = Observation {
            id: "s".into(),
            agent: Agent::Claude,
            pid: Some(7),
            place: Place::Terminal,
            gist: None,
            open_call: None,
            takes_keys: true,
            server: None,
            is_at_prompt: true,
            waits_between_turns: false,
            titles: Titles::default(),
            activity: Activity::Resting,
            activity_since: at(-1000),
            prompted_at: None,
            ending: None,
            is_scheduled_turn: false,
            has_hooks: false,
            focus: None,
            details: Details::default(),
        };
        Rig { board: Board::new(at(0)), looks: Looks::new(at(0)), session }
    }

    fn step(&mut self, ms: i64, step: Step) -> Judgement {
        let activity = match step {
            Run => Some(Activity::Running),
            Ask => Some(Activity::Blocked(bellboard_core::Wait::default())),
            Rest => Some(Activity::Resting),
            Background => Some(Activity::Background),
            _ => None,
        };
        if let Some(activity) = activity {
            self.session.activity = activity;
            self.session.activity_since = at(ms);
        }
        match step {
            Run => self.session.ending = None,
            End(outcome) => {
                self.session.ending = Some(Ending { id: ms.to_string(), at: at(ms), outcome })
            }
            Look => self.looks.look(&self.session, at(ms)),
            _ => {}
        }
        self.board.judge([&self.session], &self.looks, &Settings::default(), at(ms))
    }
}

#[track_caller]
fn check(timeline: &[(i64, Step, &str)]) {
    let mut rig = Rig::new();
    for &(ms, step, expected) in timeline {
        let Judgement { verdicts, alerts, .. } = rig.step(ms, step);
        let reason = verdicts[0].reason.map(|reason| format!("/{reason:?}")).unwrap_or_default();
        let alerts: String = alerts.iter().map(|alert| format!(" +{:?}", alert.kind)).collect();
        assert_eq!(format!("{:?}{reason}{alerts}", verdicts[0].state), expected, "at {ms}");
    }
}

#[test]
fn a_finish_must_hold_and_is_cleared_by_a_look() {
    check(&[
        (0, Run, "Working"),
        (500, Look, "Working"),
        (1000, End(Replied), "Working"),
        (1010, Rest, "Working"),
        (1259, Wait, "Working"),
        (1260, Wait, "Unseen +Finished"),
        (9000, Wait, "Unseen"),
        (9500, Look, "Idle"),
    ]);
}

#[test]
fn a_background_command_hides_no_question() {
    check(&[
        (0, Run, "Working"),
        (1000, End(Asked), "Working"),
        (1010, Background, "Working"),
        (1260, Wait, "Unseen/Asked +Finished"),
    ]);
}

#[test]
fn the_idle_before_a_queued_turn_is_no_finish() {
    check(&[
        (0, Run, "Working"),
        (900, End(Replied), "Working"),
        (910, Rest, "Working"),
        (980, Run, "Working"),
    ]);
}

#[test]
fn a_transcript_that_lags_is_judged_again() {
    check(&[
        (0, Run, "Working"),
        (100, Rest, "Working"),
        (350, Wait, "Idle"),
        (900, End(Failed), "Unseen/Failed +Failed"),
    ]);
}

#[test]
fn a_background_command_hides_a_finish_for_five_minutes() {
    check(&[
        (0, Run, "Working"),
        (1000, End(Replied), "Working"),
        (1010, Background, "Working/Background"),
        (300_999, Wait, "Working/Background"),
        (301_000, Wait, "Unseen/Background +Finished"),
        (400_000, Look, "Idle/Background"),
    ]);
}

#[test]
fn a_background_command_never_hides_a_failure() {
    check(&[
        (0, Run, "Working"),
        (1000, End(OutOfQuota), "Working"),
        (1010, Background, "Working"),
        (1260, Wait, "Unseen/Quota +Failed"),
    ]);
}

#[test]
fn each_wait_alerts_once_even_if_the_work_between_two_was_missed() {
    check(&[
        (10, Ask, "NeedsYou +NeedsYou"),
        (20, Look, "NeedsYou"),
        (900, Ask, "NeedsYou +NeedsYou"),
        (950, Rest, "Idle"),
    ]);
}

#[test]
fn what_is_found_at_start_up_raises_no_alert() {
    check(&[(-10, Ask, "NeedsYou")]);
    let mut rig = Rig { looks: Looks::new(at(-5000)), ..Rig::new() };
    let judgement = rig.step(-10, End(Replied));
    assert_eq!(judgement.verdicts[0].state, State::Unseen);
    assert_eq!(judgement.alerts, []);
}

#[test]
fn a_clock_that_is_set_back_neither_holds_a_finish_nor_defeats_a_look() {
    check(&[
        (90_000, Run, "Working"),
        (91_000, End(Asked), "Working"),
        (91_010, Rest, "Working"),
        (5000, Wait, "Working"),
        (5250, Wait, "Unseen/Asked +Finished"),
        (6000, Look, "Idle/Asked"),
        (7000, Run, "Working"),
        (8000, End(Replied), "Working"),
        (8010, Rest, "Working"),
        (8260, Wait, "Unseen +Finished"),
    ]);
    check(&[
        (90_000, Look, "Idle"),
        (1000, Run, "Working"),
        (2000, End(Replied), "Working"),
        (2010, Rest, "Working"),
        (2260, Wait, "Unseen +Finished"),
    ]);
}

#[test]
fn a_session_open_in_two_processes_finishes_in_one() {
    let mut rig = Rig::new();
    let mut bystander = Observation { pid: Some(8), ..rig.session.clone() };
    for (ms, step) in [(0, Run), (9000, End(Replied)), (9010, Rest)] {
        rig.step(ms, step);
    }
    bystander.ending = rig.session.ending.clone();
    let judgement =
        rig.board.judge([&bystander, &rig.session], &rig.looks, &Settings::default(), at(9500));
    assert_eq!(
        Vec::from_iter(judgement.verdicts.iter().map(|it| it.state)),
        [State::Idle, State::Unseen]
    );
    assert_eq!(judgement.alerts.len(), 1);
    let alone = rig.board.judge([&bystander], &rig.looks, &Settings::default(), at(9900));
    assert_eq!(alone.verdicts[0].state, State::Idle);
    assert_eq!(alone.alerts, []);
}

fn any_step() -> impl Strategy<Value = (i64, Step)> {
    let steps = [Run, Ask, Rest, Background, End(Replied), End(Failed), Look, Wait];
    (prop_oneof![0..400i64, -500_000..500_000i64], prop::sample::select(steps.to_vec()))
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_sequence_of_looks_clears_needs_you(
        past in prop::collection::vec(any_step(), 0..20),
        looks in prop::collection::vec(-1_000_000..1_000_000_000i64, 1..30),
    ) {
        let mut rig = Rig::new();
        let mut now = 0;
        for (delay, step) in past {
            now += delay;
            rig.step(now, step);
        }
        rig.step(now, Ask);
        for delay in looks {
            let judgement = rig.step(now + delay, Look);
            prop_assert_eq!(judgement.verdicts[0].state, State::NeedsYou);
            prop_assert_eq!(judgement.alerts, []);
        }
    }
}

#[test]
fn a_clock_that_goes_back_and_forth_clears_no_finish_and_raises_no_old_one() {
    let mut rig = Rig::new();
    let state = |judgement: Judgement| judgement.verdicts[0].state;
    rig.session.ending = Some(Ending { id: "old".into(), at: at(-1000), outcome: Replied });
    assert_eq!(state(rig.step(1000, Wait)), State::Idle);
    assert_eq!(state(rig.step(-90_000, Wait)), State::Idle);
    assert!(!rig.looks.follow_clock([&rig.session], at(-90_000)));
    assert_eq!(state(rig.step(-500, Wait)), State::Idle);
    for (ms, step) in [(-80_000, Run), (-70_000, End(Replied)), (-70_000, Rest)] {
        rig.step(ms, step);
    }
    assert!(rig.looks.follow_clock([&rig.session], at(-69_000)));
    assert!(!rig.looks.follow_clock([&rig.session], at(-68_000)));
    assert_eq!(state(rig.step(5000, Wait)), State::Unseen);
}

#[test]
fn a_session_parks_after_a_reset_that_only_its_account_has_told() {
    let Rig { mut board, looks, mut session } = Rig::new();
    session.ending = Some(Ending { id: "e".into(), at: at(-1000), outcome: OutOfQuota });
    let mut state = |used_percent, ms| {
        let resets_at = Some(at(60_000));
        let window = "five_hour".into();
        board.set_limits(&[Limit {
            warning: None,
            agent: Agent::Claude,
            account: None,
            window,
            used_percent,
            resets_at,
        }]);
        board.judge([&session], &looks, &Settings::default(), at(ms)).verdicts[0].state
    };
    assert_ne!(state(Some(100.0), 0), State::NeedsYou);
    assert_ne!(state(None, 179_000), State::NeedsYou);
    assert_eq!(state(None, 180_000), State::NeedsYou);
}
