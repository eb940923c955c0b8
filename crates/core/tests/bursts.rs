//! The guess from a command's output. Each character of a script is half a second: `#` is 2,000 bytes,
//! `+` 100, `,` a blink, `k` a key with its redraw, `q` a question to the terminal and its answer,
//! `r` a resize with its redraw, and `.` silence.

use bellboard_core::Settings;
use bellboard_core::bursts::{Bursts, Guess, Input, Sample};
use jiff::Timestamp;

const STARTED: &str = "##.......";

/// The successive guesses: `W` for working, `F` for finished and `R` for resting.
fn guesses(script: &str, tells_of_keys: bool) -> String {
    let at = |step: usize| Timestamp::from_millisecond(step as i64 * 500).unwrap();
    let mut bursts = Bursts::new(at(0));
    let mut guesses = String::new();
    for (step, sign) in script.chars().enumerate() {
        let bytes = match sign {
            '#' | 'k' | 'q' | 'r' => 2000,
            '+' => 100,
            ',' => 57,
            _ => 0,
        };
        let input = match sign {
            'k' => Input::Unprovoked,
            'q' => Input::AfterOutput,
            'r' => Input::Resized,
            _ => Input::None,
        };
        let before = bursts.guess;
        let input = if tells_of_keys { Some(input) } else { None };
        bursts.take(Sample { bytes, input }, &Settings::default(), at(step + 1));
        if bursts.guess != before {
            guesses.push(match bursts.guess {
                Guess::Working(_) => 'W',
                Guess::Finished(_) => 'F',
                Guess::Resting(_) => 'R',
            });
        }
    }
    guesses
}

#[test]
fn a_start_up_is_no_turn_unless_it_goes_on_for_long() {
    for script in
        ["#######.......", "q#q##.......", "+...q...###.......q..##.......", "#.......##......."]
    {
        assert_eq!(guesses(script, true), "", "{script}");
    }
    assert_eq!(guesses(&("#".repeat(70) + "......."), true), "WF");
}

#[test]
fn only_a_real_burst_is_a_turn() {
    let long_pause = ".".repeat(60);
    for (script, expected) in [
        ("kk#kkk.kk#.......", ""),
        ("k..#.......", "WF"),
        ("k..++.++.+.......", "WF"),
        (&format!("k..+++{long_pause}+++......."), ""),
        ("k..+++........++.......", "WF"),
        ("k###,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.", "WF"),
        ("k###.......##.......", "WF"),
        ("k###.......############.......", "WFWF"),
        (&format!("k###{long_pause}.......#......."), "WFWF"),
        ("k###k##.......", "WR"),
        ("k###.......k", "WFR"),
        ("k###q.......", "WF"),
        ("k###qqq.......", "WR"),
        ("k..r#.......", ""),
        (&format!("k###{long_pause}.......rq#......."), "WF"),
    ] {
        assert_eq!(guesses(&format!("{STARTED}{script}"), true), expected, "{script}");
    }
}

#[test]
fn where_keys_cannot_be_told_from_output_a_burst_must_last() {
    let quiet = ".".repeat(70);
    assert_eq!(guesses(&format!("{STARTED}{quiet}kkkk......."), false), "");
    assert_eq!(guesses(&format!("{STARTED}{quiet}k##########......."), false), "WF");
}
