//! The alert rules on a simulated clock: what happens in, and what the user is told out.

mod rig;

use bellboard_core::Outcome::{Asked, Failed, Replied};
use bellboard_core::Reason::{Permission, Plan, Question};
use bellboard_core::*;
use jiff::tz::TimeZone;
use rig::Step::{self, *};
use rig::{at, check};

const A_ASKS: &str = "12 Toast ♪Approval: “A” in shop asks for permission: make";

#[test]
fn a_wait_is_told_once_it_has_held_and_withdrawn_when_it_is_answered() {
    check(
        &[(10, Ask('a', Permission)), (15, Look('a')), (30, Run('a'))],
        &[A_ASKS, "30 withdrawn"],
    );
    check(&[(10, Ask('a', Permission)), (11, Run('a'))], &[]);
    check(
        &[(10, Ask('b', Question)), (20, Ask('b', Plan)), (30, Die('b'))],
        &[
            "12 Toast ♪Question: “B” in docs has a question: make",
            "20 withdrawn",
            "22 Toast ♪Approval: “B” in docs has a plan to approve.",
            "30 withdrawn",
        ],
    );
}

#[test]
fn with_no_window_focused_it_is_a_notification_where_there_can_be_one() {
    let told = |route: &str, step: Step| {
        let timeline = [(1, Focus(None)), (1, step), (10, Ask('a', Permission)), (30, Run('a'))];
        check(&timeline, &[&A_ASKS.replace("Toast", route), "30 withdrawn"]);
    };
    told("Notification", WalkAway);
    told("Toast", Remote);
    told("Toast", Set("system_notifications", false.into()));
}

#[test]
fn a_finish_is_told_unless_it_was_quick_and_the_user_is_in_the_editor() {
    let turn = |it, length: i64, outcome| vec![(10, Run(it)), (10 + length, End(it, outcome))];
    check(&turn('b', 130, Replied), &["143 Toast: “B” in docs finished after 2m."]);
    check(&turn('b', 30, Replied), &["43 Toast: “B” in docs finished after 30s."]);
    check(&turn('b', 29, Replied), &[]);
    check(&turn('b', 3, Failed), &["16 Toast: “B” in docs failed after 3s."]);
    let left = |step| [vec![(1, step)], turn('b', 5, Replied)].concat();
    check(&left(Focus(None)), &["18 Notification: “B” in docs finished after 5s."]);
    check(&left(WalkAway), &["18 Toast: “B” in docs finished after 5s."]);
    check(&[turn('b', 5, Replied), vec![(100, Focus(None))]].concat(), &[]);
    check(
        &[turn('b', 5, Asked), vec![(100, Run('b'))]].concat(),
        &["18 Toast: “B” in docs finished after 5s, with a question for you.", "100 withdrawn"],
    );
    check(&turn('a', 130, Replied), &["143 Toast: “A” in shop finished after 2m."]);
    let with = |step, it| [turn(it, 130, Replied), vec![step]].concat();
    check(&with((142, Look('b')), 'b'), &[]);
    check(&with((1, Focus(None)), 'a'), &["143 Notification: “A” in shop finished after 2m."]);
    check(&with((1, WalkAway), 'a'), &["143 Toast: “A” in shop finished after 2m."]);
    check(
        &with((150, Look('b')), 'b'),
        &["143 Toast: “B” in docs finished after 2m.", "150 withdrawn"],
    );
}

#[test]
fn nothing_is_told_of_the_terminal_that_the_user_is_in_until_they_leave_it() {
    let attended = |steps: &[(i64, Step)]| [&[(1, Attend(Some('a')))], steps].concat();
    let turn = [(10, Run('a')), (70, End('a', Replied))];
    check(&attended(&turn), &[]);
    check(
        &attended(&[&turn[..], &[(200, Attend(None))]].concat()),
        &["200 Toast: “A” in shop finished after 1m."],
    );
    check(&attended(&[&turn[..], &[(100, Look('a')), (200, Attend(None))]].concat()), &[]);
    let quick = [(10, Run('a')), (15, End('a', Replied)), (200, Attend(None)), (200, Focus(None))];
    check(&attended(&quick), &[]);
    check(&attended(&[(10, Ask('a', Permission)), (30, Run('a'))]), &[]);
    check(
        &attended(&[(10, Ask('a', Permission)), (20, Attend(None)), (30, Run('a'))]),
        &[&A_ASKS.replace("12", "20"), "30 withdrawn"],
    );
    check(
        &attended(&[
            (10, Ask('a', Permission)),
            (10, Ask('b', Plan)),
            (30, Die('a')),
            (30, Die('b')),
        ]),
        &["12 Toast ♪Approval: “B” in docs has a plan to approve.", "30 withdrawn"],
    );
}

#[test]
fn a_wait_that_began_while_no_engine_ran_is_told_once() {
    check(
        &[(20, Restart), (20, Show('a', 5)), (50, Restart), (100, Run('a'))],
        &[&A_ASKS.replace("12", "22"), "100 withdrawn"],
    );
}

#[test]
fn a_wait_for_the_user_is_no_work() {
    let timeline = [
        (1, Set("alert_needs_you", false.into())),
        (1, Set("sound_finish", true.into())),
        (10, Run('b')),
        (30, Ask('b', Permission)),
        (500, Run('b')),
        (520, End('b', Replied)),
        (600, Run('b')),
        (620, End('b', Replied)),
    ];
    check(&timeline, &["523 Toast ♪Finish: “B” in docs finished after 40s.", "600 withdrawn"]);
}

#[test]
fn a_burst_is_one_alert() {
    let mut timeline = vec![(1, Run('f')), (1, Set("remind_needs_you", false.into()))];
    timeline
        .extend("abcde".chars().zip([40, 40, 41, 42, 43]).map(|(it, at)| (at, Ask(it, Question))));
    timeline.extend([(40, End('f', Replied)), (45, Ask('g', Plan)), (47, Ask('h', Plan))]);
    timeline.extend("abcd".chars().map(|it| (60, Run(it))));
    check(
        &timeline,
        &[
            "45 Toast ♪Question: 5 sessions need you: “A” in shop, “B” in docs, “C” in docs, and 2 more. “F” in docs finished.",
            "50 Toast ♪Approval: 2 sessions need you: “G” in docs, “H” in docs.",
            "60 now: “E” in docs needs you. “F” in docs finished.",
        ],
    );
}

#[test]
fn nothing_is_repeated_or_lost_across_a_restart_or_a_reload() {
    let wait =
        |more: &[(i64, Step)]| [&[(10, Ask('a', Permission)), (100, Run('a'))], more].concat();
    check(&wait(&[(20, Restart)]), &[A_ASKS, "100 withdrawn"]);
    check(&wait(&[(11, Restart)]), &[&A_ASKS.replace("12", "13"), "100 withdrawn"]);
    check(&wait(&[(20, Hide('a')), (25, Show('a', 9))]), &[A_ASKS, "20 withdrawn"]);
    check(
        &[(10, Ask('a', Permission)), (300, Restart), (700, Restart)],
        &[A_ASKS, "610 withdrawn", &format!("610 {REMINDER}")],
    );
}

#[test]
fn each_kind_has_a_switch_and_a_muted_session_is_silent() {
    let all = |first: &[(i64, Step)], expected: &[&str]| {
        let turns = [(10, Run('b')), (10, Run('c')), (10, Run('d')), (10, Run('e'))];
        let ends = [End('b', Asked), End('c', Failed), Park('d', 300), Ask('e', Plan)];
        check(&[first, &turns, &ends.map(|end| (50, end))].concat(), expected);
    };
    let switches = [
        "alert_needs_you",
        "alert_finished",
        "alert_failed",
        "alert_parked",
        "remind_needs_you",
        "remind_asked",
    ];
    for (on, expected) in switches.into_iter().zip([
        "52 Toast ♪Approval: “E” in docs has a plan to approve.",
        "53 Toast: “B” in docs finished after 40s, with a question for you.",
        "53 Toast: 2 sessions failed: “C” in docs, “D” in docs.",
        "422 Toast: “D” in docs has not gone on, though its limit was reset at 09:05.",
        "650 Toast: Waiting since 09:00: “E” in docs has a plan to approve.",
        "651 Toast: Waiting since 09:00: “B” in docs has a question.",
    ]) {
        // The spent quota's alert goes when the session begins to wait.
        let later = if on == "alert_failed" {
            &["420 now: “C” in docs failed after 40s."][..]
        } else {
            &[]
        };
        all(
            &switches.map(|name| (1, Set(name, (name == on).into()))),
            &[&[expected], later].concat(),
        );
    }
    all(&['b', 'c', 'd', 'e'].map(|it| (1, Mute(it))), &[]);
    check(&[(10, Ask('a', Permission)), (20, Mute('a'))], &[A_ASKS, "20 withdrawn"]);
    for off in [Set("sounds", "off".into()), Set("sound_approval", false.into())] {
        let timeline = [(1, off), (10, Ask('a', Permission)), (20, Run('a'))];
        check(&timeline, &[&A_ASKS.replace(" ♪Approval", ""), "20 withdrawn"]);
    }
}

#[test]
fn a_pause_drops_alerts_and_puts_reminders_off() {
    check(
        &[(1, Pause(1800)), (10, Ask('a', Permission)), (300, Ask('b', Plan)), (400, Restart)],
        &["1800 Toast: 2 sessions still wait: “A” in shop, “B” in docs."],
    );
    check(
        &[(1, Pause(9)), (10, Ask('a', Permission)), (20, Pause(7200))],
        &[A_ASKS, "20 withdrawn"],
    );
}

const REMINDER: &str = "Toast: Waiting since 09:00: “A” in shop asks for permission: make";

#[test]
fn a_reminder_comes_once_and_again_after_a_snooze() {
    let [first, second] = [610, 1300].map(|at| format!("{at} {REMINDER}"));
    check(
        &[(10, Ask('a', Permission)), (700, Snooze), (1400, Die('a'))],
        &[A_ASKS, "610 withdrawn", &first, "700 withdrawn", &second, "1400 withdrawn"],
    );
}

#[test]
fn a_reminder_that_a_pause_takes_away_comes_back() {
    let [first, second] = [610, 900].map(|at| format!("{at} {REMINDER}"));
    check(
        &[(10, Ask('a', Permission)), (700, Pause(900))],
        &[A_ASKS, "610 withdrawn", &first, "700 withdrawn", &second],
    );
}

#[test]
fn a_turn_of_unknown_length_is_not_taken_for_a_quick_one() {
    check(&[(10, End('b', Replied))], &["13 Toast: “B” in docs finished."]);
}

#[test]
fn a_turn_that_was_never_seen_working_is_a_quick_one() {
    check(&[(10, Look('b')), (20, End('b', Replied))], &[]);
    check(
        &[(10, Run('b')), (70, End('b', Replied)), (80, Look('b')), (90, End('b', Replied))],
        &["73 Toast: “B” in docs finished after 1m.", "80 withdrawn"],
    );
}

#[test]
fn a_look_does_not_answer_a_question() {
    let asked = [(10, Run('a')), (20, End('a', Asked)), (30, Look('a'))];
    check(
        &[&asked[..], &[(900, Run('a'))]].concat(),
        &[
            "23 Toast: “A” in shop finished after 10s, with a question for you.",
            "30 withdrawn",
            "621 Toast: Waiting since 09:00: “A” in shop has a question.",
            "900 withdrawn",
        ],
    );
    check(
        &[&asked[..], &[(600, Run('a'))]].concat(),
        &["23 Toast: “A” in shop finished after 10s, with a question for you.", "30 withdrawn"],
    );
    // It was found already seen.
    check(&[(10, End('a', Asked)), (10, Look('a'))], &[]);
}

#[test]
fn waking_from_sleep_brings_one_alert() {
    check(
        &[
            (1, Set("alert_needs_you", false.into())),
            (10, Ask('a', Plan)),
            (100, Ask('b', Plan)),
            (200, Run('c')),
            (200, Run('d')),
            (300, Sleep(5000)),
            (5001, End('c', Failed)),
            (5010, End('d', Failed)),
        ],
        &[
            "5015 Toast: 2 sessions still wait: “A” in shop, “B” in docs. 2 sessions failed: “C” in docs, “D” in docs.",
        ],
    );
}

#[test]
fn a_spent_quota_tells_of_its_reset_and_of_a_session_that_stays_parked() {
    let parked = [(10, Run('b')), (70, Park('b', 3600)), (100, Look('b'))];
    let stop = "73 Toast: “B” in docs ran out of quota after 1m. The limit resets at 10:00.";
    check(&[&parked[..], &[(3660, Run('b'))]].concat(), &[stop, "100 withdrawn"]);
    check(
        &[&parked[..], &[(3000, Restart), (5000, Restart)]].concat(),
        &[
            stop,
            "100 withdrawn",
            "3722 Toast: “B” in docs has not gone on, though its limit was reset at 10:00.",
            "4320 withdrawn",
            "4320 Toast: Waiting since 10:02: “B” in docs has not gone on, though its limit was reset at 10:00.",
        ],
    );
}

#[test]
fn a_shell_command_does_not_go_by_its_line_where_others_may_read_it() {
    let mut command = Observation::new(Agent::Other, "c".into(), at(0));
    command.titles.given = Some("deploy --token secret".into());
    let render = RenderContext { settings: &Settings::default(), zone: &TimeZone::UTC, now: at(0) };
    let row =
        Session::new(&command, Verdict::dormant(&command), SessionLocation::default(), render);
    assert_eq!(row.name, "deploy --token secret");
    assert_eq!(row.discreet_name(), "A shell command");
}
