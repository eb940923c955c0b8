//! Readings in, forecasts and warnings out.

use bellboard_core::quota::{Account, LimitReport, Money, QuotaHistory, Reading, Report};
use bellboard_core::{Agent, RenderContext, Settings};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

/// Berlin's rules: in 2026 the clocks change on 29 March and 25 October.
fn zone() -> TimeZone {
    TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap()
}

/// A local time in 2026, such as `06-10 12:00`.
fn at(time: &str) -> Timestamp {
    zone().to_timestamp(format!("2026-{time}").parse::<DateTime>().unwrap()).unwrap()
}

fn account() -> Account {
    Account { agent: Agent::Claude, folder: "/h/.claude".into(), key: "key".into() }
}

/// Each reading is its time, its percent, and its reset.
fn quota_history(window: &str, readings: &[(&str, f64, &str)]) -> QuotaHistory {
    let mut quota_history = QuotaHistory::default();
    for (time, percent, reset) in readings {
        quota_history
            .add("key", &Reading::new(window.into(), Some(*percent), Some(at(reset)), at(time)));
    }
    quota_history
}

fn report(quota_history: &QuotaHistory, now: &str) -> LimitReport {
    let render = RenderContext { settings: &Settings::default(), zone: &zone(), now: at(now) };
    Report::new(quota_history, &[account()], render).accounts[0].limits[0].clone()
}

/// What each forecast says at the time of the last reading.
fn says(window: &str, readings: &[(&str, f64, &str)]) -> Vec<String> {
    let report = report(&quota_history(window, readings), readings.last().unwrap().0);
    report.forecasts.into_iter().map(|it| it.says).collect()
}

/// Today's, the three days' and the period's, to three places.
fn rates(window: &str, readings: &[(&str, f64, &str)]) -> Vec<Option<f64>> {
    let report = report(&quota_history(window, readings), readings.last().unwrap().0);
    let rounded = |rate: f64| (rate * 1000.0).round() / 1000.0;
    report.forecasts.iter().map(|it| it.forecast.points_per_hour.map(rounded)).collect()
}

#[test]
fn what_is_left_lasts_by_its_rate() {
    let reset = "06-14 20:00";
    assert_eq!(
        says("seven_day", &[("06-10 00:00", 20.0, reset), ("06-10 10:00", 40.0, reset)])[0],
        "1d 6h left, until Thu 16:00, at 2 points an hour"
    );
    assert_eq!(
        says("seven_day", &[("06-11 12:00", 44.0, reset)]),
        [
            "Too little history",
            "Too little history",
            "Resets first; 4d 16h left at 0.5 points an hour"
        ]
    );
    assert_eq!(
        says("seven_day", &[("06-11 12:00", 88.0, reset)])[2],
        "12h 0m left, until Fri 00:00, at 1 point an hour"
    );
    assert_eq!(says("seven_day", &[("06-11 12:00", 100.0, reset)]), ["Nothing is left"; 3]);
    assert_eq!(
        says("seven_day", &[("06-11 12:00", 0.0, reset)])[2],
        "None used, so it does not run out"
    );
}

#[test]
fn no_rate_comes_from_a_first_hour() {
    assert_eq!(rates("five_hour", &[("06-10 12:59", 10.0, "06-10 17:00")])[2], None);
    assert_eq!(rates("five_hour", &[("06-10 13:00", 10.0, "06-10 17:00")])[2], Some(10.0));
    let reset = "06-14 20:00";
    assert_eq!(
        rates("seven_day", &[("06-09 23:00", 20.0, reset), ("06-10 00:30", 40.0, reset)])[0],
        None
    );
}

#[test]
fn days_are_as_long_as_the_clocks_make_them() {
    for (day, reset, morning, three_days) in
        [(29, "04-01 00:00", 11.0, 71.0), (25, "10-28 00:00", 13.0, 73.0)]
    {
        let time = |days: i32, clock| {
            format!("{}-{} {clock}", if day == 29 { "03" } else { "10" }, day + days)
        };
        let today =
            [(&*time(0, "00:00"), 10.0, reset), (&*time(0, "12:00"), 10.0 + morning * 2.0, reset)];
        assert_eq!(rates("seven_day", &today)[0], Some(2.0));
        let days = [
            (&*time(-2, "00:00"), 5.0, reset),
            (&*time(1, "00:00"), 5.0 + three_days, reset),
            (&*time(1, "09:00"), 90.0, reset),
        ];
        assert_eq!(rates("seven_day", &days)[1], Some(1.0));
    }
}

#[test]
fn use_adds_up_across_resets() {
    let readings = [
        ("06-10 00:00", 30.0, "06-10 03:00"),
        ("06-10 02:00", 50.0, "06-10 03:00"),
        ("06-10 07:00", 60.0, "06-10 10:00"),
        ("06-10 12:00", 40.0, "06-10 15:00"),
    ];
    assert_eq!(rates("five_hour", &readings), [Some(10.0), None, Some(20.0)]);
    // A new period's use does not reach back before its start, across midnight.
    let readings = [("06-09 18:00", 90.0, "06-10 06:00"), ("06-10 10:00", 5.0, "06-17 06:00")];
    assert_eq!(rates("seven_day", &readings)[0], Some(0.5));
    // One that is reset early, and one whose replies overtake each other.
    let reset = "06-14 20:00";
    let today = |percents: [f64; 3]| {
        let times = ["06-10 02:00", "06-10 04:00", "06-10 10:00"];
        let later = times.into_iter().zip(percents).map(|(time, percent)| (time, percent, reset));
        rates("seven_day", &Vec::from_iter([("06-10 00:00", 40.0, reset)].into_iter().chain(later)))
            [0]
    };
    assert_eq!([today([50.0, 2.0, 10.0]), today([50.0, 49.0, 50.0])], [Some(2.0), Some(1.0)]);
}

#[test]
fn a_gap_is_shared_out_only_if_that_is_safe() {
    let reset = "06-14 20:00";
    let today = |first, percent| {
        rates("seven_day", &[(first, percent, reset), ("06-10 10:00", 50.0, reset)])[0]
    };
    assert_eq!(today("06-09 14:00", 30.0), Some(1.0));
    assert_eq!(today("06-08 08:00", 30.0), None);
    assert_eq!(today("06-08 08:00", 49.0), Some(0.02));
    assert_eq!(today("06-10 08:00", 30.0), None);
}

#[test]
fn an_old_reading_gives_only_the_average_and_none_outlasts_its_reset() {
    let quota_history = quota_history("seven_day", &[("06-11 12:00", 44.0, "06-14 20:00")]);
    let fresh = report(&quota_history, "06-11 12:15");
    assert_eq!(fresh.forecasts.len(), 3);
    assert_eq!(fresh.advice, None);
    let old = report(&quota_history, "06-11 12:16");
    assert_eq!(
        Vec::from_iter(old.forecasts.iter().map(|it| it.forecast.points_per_hour)),
        [Some(0.5)]
    );
    assert!(
        old.advice.unwrap().starts_with("Read 16m ago; any use since is not counted. To refresh")
    );
    let past = report(&quota_history, "06-14 20:00");
    assert_eq!(past.used_percent, None);
    assert_eq!(past.forecasts.len(), 0);
    assert_eq!(past.says, "Unknown since its reset at 20:00");
}

#[test]
fn money_has_no_average() {
    let mut quota_history = QuotaHistory::default();
    for (time, used) in [("06-10 00:00", 10.0), ("06-10 10:00", 20.0)] {
        let money = Some(Money { used, budget: Some(50.0), currency: Some("USD".into()) });
        quota_history.add(
            "key",
            &Reading { money, ..Reading::new("budget".into(), Some(used * 2.0), None, at(time)) },
        );
    }
    let report = report(&quota_history, "06-10 10:00");
    assert_eq!(report.label, "Monthly budget");
    assert_eq!(report.says, "40% used · 20.00 of 50.00 USD");
    assert_eq!(
        Vec::from_iter(report.forecasts.iter().map(|it| it.forecast.hours_left)),
        [Some(30.0), None]
    );
}

#[test]
fn only_a_new_reply_lowers_a_figure() {
    let reset = "06-14 20:00";
    let mut quota_history = quota_history("seven_day", &[("06-10 10:00", 71.0, reset)]);
    let lower = Reading::new("seven_day".into(), Some(8.0), Some(at(reset)), at("06-10 11:00"));
    assert!(!quota_history.add("key", &Reading { is_confirmed: false, ..lower.clone() }));
    assert!(
        !quota_history.add("key", &Reading { resets_at: Some(at("06-07 20:00")), ..lower.clone() })
    );
    assert!(quota_history.add("key", &lower) && !quota_history.add("key", &lower));
    assert_eq!(report(&quota_history, "06-10 11:00").used_percent, Some(8.0));
}

#[test]
fn a_warning_comes_once_for_a_threshold_and_a_period() {
    let mut quota_history = QuotaHistory::default();
    let mut warnings = Vec::new();
    for (time, percent, reset, minutes_later) in [
        ("06-10 10:00", 79.9, "06-14 20:00", 0),
        ("06-10 11:00", 80.0, "06-14 20:00", 16),
        ("06-10 12:00", 81.0, "06-14 20:00", 0),
        ("06-10 13:00", 85.0, "06-14 20:01", 0),
        ("06-10 14:00", 90.0, "06-14 20:00", 0),
        ("06-10 15:00", 99.0, "06-14 20:00", 0),
        ("06-20 10:00", 93.0, "06-21 20:00", 0),
        ("06-20 11:00", 89.0, "06-21 20:00", 0),
    ] {
        quota_history.add(
            "key",
            &Reading::new("seven_day".into(), Some(percent), Some(at(reset)), at(time)),
        );
        let now = at(time) + SignedDuration::from_mins(minutes_later);
        let due = quota_history.due_warnings(&account(), now).pop().map(|(_, threshold)| threshold);
        if let Some(threshold) = due {
            quota_history.note_warning(&account(), "seven_day", threshold);
        }
        warnings.push(due.unwrap_or(0));
        quota_history =
            serde_json::from_str(&serde_json::to_string(&quota_history).unwrap()).unwrap();
    }
    assert_eq!(warnings, [0, 0, 80, 0, 90, 0, 90, 0]);
}

#[test]
fn a_busy_month_stays_small_and_is_forgotten_after_35_days() {
    let mut quota_history = QuotaHistory::default();
    let start = at("06-01 00:00");
    for minute in 0..40 * 1440 {
        let reset = start + SignedDuration::from_hours((minute / 10_080 + 1) * 168);
        let time = start + SignedDuration::from_mins(minute);
        quota_history.add(
            "key",
            &Reading::new(
                "seven_day".into(),
                Some((minute % 10_080 / 120) as f64),
                Some(reset),
                time,
            ),
        );
    }
    let kept = quota_history.recent(at("07-11 00:00"));
    let stored = serde_json::to_value(&kept).unwrap();
    let points = stored["accounts"]["key"]["seven_day"]["points"].as_array().unwrap();
    assert_eq!(points.len(), 35 * 12 * 2, "two for each figure");
    let oldest = Timestamp::from_millisecond(points[0][0].as_i64().unwrap()).unwrap();
    assert!((at("06-06 00:00")..at("06-06 00:05")).contains(&oldest));
    let mut merged = kept.clone();
    merged.merge(kept.clone());
    assert_eq!(merged, kept);
    assert_eq!(quota_history.recent(at("08-20 00:00")), QuotaHistory::default());
}

#[test]
fn a_stray_reading_does_not_outrank_the_real_ones() {
    let reset = Some("06-14 20:00");
    let sooner = Some("06-12 08:00");
    // Each reading is its percent, its reset, and whether a reply came with it.
    for (readings, expected) in [
        (vec![(95.0, reset, true), (10.0, sooner, true), (95.0, reset, false)], Some(10.0)),
        (vec![(20.0, Some("12-31 00:00"), true), (91.0, reset, false)], Some(91.0)),
        (vec![(85.0, reset, true), (3.0, reset, true), (85.0, reset, false)], Some(3.0)),
        (vec![(71.0, sooner, false), (2.0, reset, false)], Some(2.0)),
        (vec![(97.0, reset, true), (101.0, reset, true)], None),
        (vec![(44.0, reset, true), (45.0, None, true)], Some(45.0)),
    ] {
        let mut quota_history = QuotaHistory::default();
        for (hour, (percent, reset, is_confirmed)) in (10..).zip(&readings) {
            let reading = Reading::new(
                "seven_day".into(),
                Some(*percent),
                reset.map(at),
                at(&format!("06-10 {hour}:00")),
            );
            quota_history.add("key", &Reading { is_confirmed: *is_confirmed, ..reading });
        }
        let report = report(&quota_history, "06-10 13:00");
        assert!(
            report.used_percent == expected && report.resets_at.is_some(),
            "{readings:?}: {report:?}"
        );
    }
    let switched = [
        ("06-10 00:00", 90.0, "06-14 20:00"),
        ("06-10 05:00", 40.0, "06-12 08:00"),
        ("06-10 10:00", 50.0, "06-12 08:00"),
    ];
    assert_eq!(rates("seven_day", &switched)[0], Some(1.0));
}

#[test]
fn a_reading_with_no_reset_and_a_budget_that_is_turned_off_come_to_an_end() {
    let mut quota_history = QuotaHistory::default();
    quota_history
        .add("key", &Reading::new("five_hour".into(), Some(99.6), None, at("06-10 10:00")));
    assert_eq!(
        ["06-10 14:59", "06-10 15:00"].map(|now| report(&quota_history, now).says),
        ["99% used", "Unknown"]
    );
    let mut quota_history = QuotaHistory::default();
    let money = Some(Money { used: 45.0, budget: Some(50.0), currency: None });
    quota_history.add(
        "key",
        &Reading { money, ..Reading::new("budget".into(), Some(90.0), None, at("06-10 10:00")) },
    );
    assert_eq!(report(&quota_history, "07-20 10:00").says, "Unknown");
    quota_history.add("key", &Reading::new("budget".into(), None, None, at("06-10 11:00")));
    assert_eq!(report(&quota_history, "06-10 11:00").says, "Unknown");
}

#[test]
fn the_verdict_leads_with_the_last_hour_only_if_that_runs_out_sooner() {
    let reset = "06-14 00:00";
    for (readings, expected) in [
        (&[("06-10 12:00", 20.0)][..], "Lasts until its reset, Sun 00:00"),
        (&[("06-10 12:00", 60.0)], "Runs out Fri 20:00, 1d 4h before its reset"),
        (
            &[("06-10 11:00", 59.9), ("06-10 12:00", 60.0)],
            "Runs out Fri 20:00, 1d 4h before its reset",
        ),
        (
            &[("06-08 09:00", 10.0), ("06-10 11:52", 62.0), ("06-10 12:00", 92.0)],
            "Runs out 12:16 at the last hour's rate, 3d 11h before its reset",
        ),
        (
            &[("06-10 11:00", 10.0), ("06-10 12:00", 20.0)],
            "Runs out 20:00 at the last hour's rate, 3d 4h before its reset",
        ),
        (&[("06-10 12:00", 100.0)], "Used up until its reset, Sun 00:00"),
    ] {
        let readings = Vec::from_iter(readings.iter().map(|(time, used)| (*time, *used, reset)));
        let history = quota_history("seven_day", &readings);
        let limit = report(&history, "06-10 12:00");
        assert_eq!(limit.verdict, expected);
        let warning = history.limits(&[account()], at("06-10 12:00"), &zone()).remove(0).warning;
        assert_eq!(limit.will_last, Some(warning.is_none()), "{expected}");
    }
}

#[test]
fn a_periods_first_hour_never_says_that_it_lasts() {
    let reset = "06-10 17:00";
    for (readings, will_last) in [
        ([("06-10 12:15", 84.0), ("06-10 12:20", 85.0)], Some(false)),
        ([("06-10 12:11", 0.0), ("06-10 12:20", 15.0)], Some(false)),
        ([("06-10 12:11", 1.0), ("06-10 12:20", 2.0)], None),
    ] {
        let history = quota_history("five_hour", &readings.map(|(at, used)| (at, used, reset)));
        assert_eq!(report(&history, "06-10 12:20").will_last, will_last, "{readings:?}");
    }
}

#[test]
fn there_is_no_verdict_where_it_depends_on_what_is_unknown() {
    let history = quota_history("seven_day", &[("06-11 12:00", 80.0, "06-14 00:00")]);
    let stale = report(&history, "06-13 04:00");
    assert_eq!((stale.will_last, stale.verdict), (None, stale.says));

    let mut history = QuotaHistory::default();
    for (time, used) in [("06-10 00:00", 10.0), ("06-10 10:00", 10.02)] {
        history.add("key", &Reading::new("budget".into(), Some(used), None, at(time)));
    }
    let budget = report(&history, "06-10 10:00");
    assert_eq!((budget.will_last, budget.verdict), (None, budget.says));
}
