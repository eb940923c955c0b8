//! Plays a timeline through the board and the announcer.

use bellboard_core::alerts::{AlertSubject, Announcer, UserLocation};
use bellboard_core::settings::Values;
use bellboard_core::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

/// Sessions go by a letter. `a` is in window 1, of the project shop, and all others in window 2.
#[derive(Debug, Clone)]
pub enum Step {
    Run(char),
    Ask(char, Reason),
    End(char, Outcome),
    /// Ends on a spent quota that resets at this second.
    Park(char, i64),
    Look(char),
    Mute(char),
    Die(char),
    /// Its wait is hidden, or shows again with this date, as one that is read from a title does.
    Hide(char),
    Show(char, i64),
    Focus(Option<u32>),
    WalkAway,
    /// The user is in this session's terminal, or in none.
    Attend(Option<char>),
    Remote,
    Set(&'static str, Value),
    Pause(i64),
    Snooze,
    /// No time passes for the engine until this second.
    Sleep(i64),
    Restart,
}

use Reason::{Permission, Plan};
use Step::*;

/// From 09:00.
pub fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_800_003_600 + second).unwrap()
}

struct Rig {
    board: Board,
    announcer: Announcer,
    looks: Looks,
    sessions: Vec<Observation>,
    muted: Vec<char>,
    user_location: UserLocation<'static>,
    attended: Vec<String>,
    started_at: Timestamp,
    settings: Settings,
    open: Vec<(u64, String)>,
    told: Vec<String>,
}

impl Rig {
    fn session(&mut self, letter: char) -> &mut Observation {
        let known = self.sessions.iter().position(|it| it.id.starts_with(letter));
        let place = known.unwrap_or_else(|| {
            let mut new = Observation::new(Agent::Claude, letter.into(), at(0));
            new.titles.given = Some(letter.to_uppercase().collect());
            self.sessions.push(new);
            self.sessions.len() - 1
        });
        &mut self.sessions[place]
    }

    fn act(&mut self, letter: char, activity: Activity, second: i64) -> &mut Observation {
        let session = self.session(letter);
        session.activity = activity;
        session.activity_since = at(second);
        session.ending = None;
        session
    }

    fn step(&mut self, now: i64, step: &Step) {
        let blocked = |reason| {
            let subject = if reason == Plan { None } else { Some("make".into()) };
            Activity::Blocked(Wait { reason: Some(reason), subject, verb: None })
        };
        match *step {
            Run(it) | Hide(it) => {
                self.act(it, Activity::Running, now);
            }
            Ask(it, reason) => {
                self.act(it, blocked(reason), now);
            }
            Show(it, since) => {
                self.act(it, blocked(Permission), since);
            }
            End(it, outcome) => {
                let ending = Ending { id: now.to_string(), at: at(now), outcome };
                self.act(it, Activity::Resting, now).ending = Some(ending);
            }
            Park(it, reset) => {
                self.step(now, &End(it, Outcome::OutOfQuota));
                self.session(it).details.quota_resets_at = Some(at(reset));
            }
            Look(it) => {
                let session = self.session(it).clone();
                self.looks.look(&session, at(now));
            }
            Mute(it) => self.muted.push(it),
            Die(it) => self.sessions.retain(|session| !session.id.starts_with(it)),
            Focus(window) => {
                self.user_location.has_focused_window = window.is_some();
                self.user_location.is_in_editor = window.is_some();
            }
            WalkAway => self.user_location.is_in_editor = false,
            Attend(it) => self.attended = Vec::from_iter(it.map(String::from)),
            Remote => self.user_location.has_desktop = false,
            Set(name, ref value) => self.settings.set(name, value).unwrap(),
            Pause(until) => self.announcer.pause(Some(at(until))),
            Snooze => self.announcer.snooze(self.open[0].0, at(now)),
            Sleep(_) => {}
            Restart => {
                self.board = Board::new(at(now));
                self.started_at = at(now);
                self.announcer = serde_json::from_value(json!(self.announcer)).unwrap();
            }
        }
    }

    /// Returns when the board is due.
    fn review(&mut self, second: i64, now: Timestamp) -> Option<Timestamp> {
        let judgement = self.board.judge(&self.sessions, &self.looks, &self.settings, now);
        let due = judgement.due();
        let render = RenderContext { settings: &self.settings, zone: &TimeZone::UTC, now };
        let rows =
            Vec::from_iter(self.sessions.iter().zip(judgement.verdicts).map(|(it, verdict)| {
                let (window, project) = if it.id == "a" { (1, "shop") } else { (2, "docs") };
                let muted_by =
                    if it.id.starts_with(&self.muted[..]) { Some(MutedBy::User) } else { None };
                let location = SessionLocation {
                    window_pid: Some(window),
                    window_name: Some(project),
                    muted_by,
                    ..SessionLocation::default()
                };
                let mut row = Session::new(it, verdict, location, render);
                row.note_reset(&[], render);
                row
            }));
        let subjects = rows.iter().zip(&self.sessions);
        let subjects = Vec::from_iter(subjects.map(|(session, it)| AlertSubject {
            session,
            ending: it.ending.as_ref(),
            was_out_of_sight: session.since < self.started_at,
        }));
        let user_location = UserLocation { attended: &self.attended, ..self.user_location };
        let news = self.announcer.review(&subjects, &judgement.alerts, user_location, render);
        let open_toasts = self.announcer.open_toasts();
        for (id, text) in &self.open {
            match open_toasts.iter().find(|toast| toast.id == *id) {
                Some(toast) if toast.text == *text => {}
                Some(toast) => self.told.push(format!("{second} now: {}", toast.text)),
                None => self.told.push(format!("{second} withdrawn")),
            }
        }
        self.open = open_toasts.iter().map(|toast| (toast.id, toast.text.clone())).collect();
        if let Some(it) = news {
            let cue = it.cue.map(|(cue, _)| format!(" ♪{cue:?}")).unwrap_or_default();
            self.told.push(format!("{second} {:?}{cue}: {}", it.route, it.message.text));
        }
        due
    }
}

/// Plays two hours. As in the engine, time alone causes a review only when one is due.
#[track_caller]
pub fn check(timeline: &[(i64, Step)], expected: &[&str]) {
    let mut rig = Rig {
        board: Board::new(at(0)),
        announcer: Announcer::default(),
        looks: Looks::new(at(0)),
        sessions: Vec::new(),
        muted: Vec::new(),
        user_location: UserLocation {
            has_focused_window: true,
            is_in_editor: true,
            attended: &[],
            has_desktop: true,
        },
        attended: Vec::new(),
        started_at: at(0),
        settings: Settings::default(),
        open: Vec::new(),
        told: Vec::new(),
    };
    let mut wakes = 0;
    let mut board_due = None;
    for second in 0..7200 {
        let steps = Vec::from_iter(timeline.iter().filter(|(at, _)| *at == second));
        for (_, step) in &steps {
            rig.step(second, step);
        }
        if second < wakes {
            continue;
        }
        rig.announcer.tick(at(second));
        let due = [board_due, rig.announcer.due()].into_iter().flatten().min();
        if !steps.is_empty() || due.is_some_and(|due| due <= at(second)) {
            board_due = rig.review(second, at(second));
        }
        if let Some((_, Sleep(until))) = steps.last() {
            wakes = *until;
        }
    }
    assert_eq!(rig.told, expected);
}
