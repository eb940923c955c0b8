//! Decides each announcement once, for all windows.

use std::collections::{BTreeMap, HashMap};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::matter::{Matter, key_of};
use super::sound::Cue;
use super::{Announcement, Audience, Item, Message, Route, Subject, Toast, words};
use crate::state::later;
use crate::{Alert, AlertKind, Scene, SessionKey, State};

/// What falls due this soon after the first is waited for.
const BURST: SignedDuration = SignedDuration::from_secs(3);
/// The least time between two announcements.
const QUIET: SignedDuration = SignedDuration::from_secs(5);
/// For the windows to come back to an engine that has been restarted.
const RECONNECTING: SignedDuration = SignedDuration::from_millis(1500);
/// A longer gap between two ticks means that the machine has slept.
const SLEEP: SignedDuration = SignedDuration::from_secs(30);
/// For the requests that a sleep has cut off to fail, and for the network to come back.
const WAKING: SignedDuration = SignedDuration::from_secs(15);
const REMEMBERED: SignedDuration = SignedDuration::from_mins(2);

/// What is stored of it keeps the next engine from saying anything twice.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Announcer {
    matters: BTreeMap<String, Matter>,
    paused_until: Option<Timestamp>,
    last_id: u64,
    #[serde(skip)]
    clock: Clock,
    #[serde(skip)]
    standing: Vec<Toast>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Clock {
    last_tick: Option<Timestamp>,
    quiet_until: Option<Timestamp>,
    due: Option<Timestamp>,
}

/// Only what is stored counts.
impl PartialEq for Announcer {
    fn eq(&self, other: &Announcer) -> bool {
        (&self.matters, self.paused_until, self.last_id)
            == (&other.matters, other.paused_until, other.last_id)
    }
}

type Subjects<'a> = BTreeMap<String, Subject<'a>>;

impl Announcer {
    /// To be called every few seconds, whether or not anything has changed.
    pub fn tick(&mut self, now: Timestamp) {
        let quiet = match self.clock.last_tick.replace(now).map(|last| now.duration_since(last)) {
            None => RECONNECTING,
            Some(gap) if gap > SLEEP => WAKING,
            // The clock has been set back.
            Some(gap) if gap < -SLEEP => {
                self.clock.due = Some(now);
                SignedDuration::ZERO
            }
            Some(_) => return,
        };
        self.clock.quiet_until = Some(later(now, quiet));
    }

    /// When to review again, even if no session changes.
    pub fn due(&self) -> Option<Timestamp> {
        self.clock.due
    }

    /// The announcements that still hold, each as it would be put now. All others are withdrawn.
    pub fn standing(&self) -> &[Toast] {
        &self.standing
    }

    pub fn paused_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.paused_until.filter(|until| now < *until)
    }

    /// Alerts that are raised meanwhile are dropped, and reminders wait for the end.
    pub fn pause(&mut self, until: Option<Timestamp>) {
        self.paused_until = until;
        if until.is_some() {
            self.matters.values_mut().for_each(Matter::withdraw);
        }
    }

    pub fn snooze(&mut self, id: u64, now: Timestamp) {
        self.matters.values_mut().for_each(|matter| matter.snooze(id, now));
    }

    /// Takes in all sessions, and the alerts that have been raised since the last review.
    pub fn review(
        &mut self,
        subjects: &[Subject],
        raised: &[Alert],
        audience: Audience,
        scene: Scene,
    ) -> Vec<Announcement> {
        self.paused_until = self.paused_until(scene.now);
        let subjects = self.follow(subjects, raised, scene);
        let mut announcements = Vec::new();
        if self.release(&subjects, scene).is_some_and(|at| at <= scene.now) {
            let is_in_view = |(key, kind): &(&String, AlertKind)| {
                let window = subjects[*key].session.window_pid;
                kind.is_ending() && window.is_some() && window == audience.focused_window
            };
            let due = self.coming(&subjects, scene).filter(|(.., at)| *at <= scene.now);
            let (in_view, news): (Vec<_>, Vec<_>) =
                due.map(|(key, kind, _)| (key, kind)).partition(is_in_view);
            let notifies = audience.focused_window.is_none()
                && audience.has_desktop
                && scene.settings.system_notifications;
            let route = if notifies { Route::Notification } else { Route::Toast };
            announcements.extend(self.announce(&news, route, &subjects, audience, scene));
            let unheard = self.announce(&in_view, Route::CommandOnly, &subjects, audience, scene);
            announcements.extend(unheard.filter(|_| !audience.is_active));
        }
        self.clock.due = self.release(&subjects, scene).into_iter().chain(self.paused_until).min();
        self.standing = self.toasts(&subjects, scene);
        announcements
    }

    /// Brings the matters up to date, and returns the subjects that have one, by its key.
    fn follow<'a>(&mut self, all: &[Subject<'a>], raised: &[Alert], scene: Scene) -> Subjects<'a> {
        let mut keyed = Vec::from_iter(all.iter().filter_map(|it| Some((key_of(*it)?, *it))));
        // Of two processes that have one session open, the one with the later news counts.
        keyed.sort_by_key(|(_, it)| it.session.since);
        let subjects = Subjects::from_iter(keyed);
        let raised: HashMap<_, _> =
            raised.iter().map(|it| ((it.session.as_str(), it.kind.is_ending()), it)).collect();
        for (key, &subject @ Subject { session, .. }) in &subjects {
            let new = || Matter::new(subject, scene.now);
            let matter = self.matters.entry(key.clone()).or_insert_with(new);
            if !matter.is_of(subject) {
                *matter = new();
            }
            let alert = raised.get(&(session.id.as_str(), session.state != State::NeedsYou));
            matter.follow(session, alert.copied(), scene.now);
            matter.sift(session, self.paused_until.is_some(), scene.settings);
        }
        self.matters.retain(|key, matter| {
            subjects.contains_key(key) || {
                matter.shown = None;
                scene.now.duration_since(*matter.gone_at.get_or_insert(scene.now)).abs()
                    < REMEMBERED
            }
        });
        subjects
    }

    /// All that is yet to be said, each with its key and its time.
    fn coming<'a>(
        &self,
        subjects: &'a Subjects,
        scene: Scene,
    ) -> impl Iterator<Item = (&'a String, AlertKind, Timestamp)> {
        subjects.iter().filter_map(move |(key, subject)| {
            let (kind, at) = self.matters[key].next(subject.session, scene.settings)?;
            Some((key, kind, at))
        })
    }

    /// When the next announcement is to be made.
    fn release(&self, subjects: &Subjects, scene: Scene) -> Option<Timestamp> {
        let times = Vec::from_iter(self.coming(subjects, scene).map(|(.., at)| at));
        let burst_ends = later(*times.iter().min()?, BURST);
        let last = times.into_iter().filter(|at| *at <= burst_ends).max();
        last.max(self.clock.quiet_until).max(self.paused_until)
    }

    fn announce(
        &mut self,
        due: &[(&String, AlertKind)],
        route: Route,
        subjects: &Subjects,
        audience: Audience,
        scene: Scene,
    ) -> Option<Announcement> {
        let is_shown = route != Route::CommandOnly && !due.is_empty();
        if is_shown {
            // An id from the clock is not used twice, even if the stored one is lost.
            self.last_id = (self.last_id + 1).max(scene.now.as_millisecond().unsigned_abs());
            self.clock.quiet_until = Some(later(scene.now, QUIET));
        }
        let mut items = Vec::new();
        for &(key, kind) in due {
            let matter = self.matters.get_mut(key)?;
            matter.tell(kind, is_shown.then_some(self.last_id));
            items.push(matter.item(kind, subjects[key].session));
        }
        let toast = toast(self.last_id, &mut items, scene)?;
        let mut cues = items.iter().filter_map(|item| Some((Cue::of(item)?, item.clone())));
        let cue = cues.find(|(cue, _)| cue.is_on(scene.settings));
        let discreet = Vec::from_iter(items.iter().map(Item::discreet));
        let notified = if scene.settings.notification_text { &items } else { &discreet };
        let has_several_places = items.iter().any(|it| it.place() != items[0].place());
        Some(Announcement {
            route,
            cue: cue.filter(|_| is_shown),
            body: words::text(notified, has_several_places, scene),
            message: Message {
                schema: 1,
                kind: items[0].kind,
                title: words::title(&items),
                text: toast.text.clone(),
                summary: words::text(&discreet, true, scene),
                away: audience.focused_window.is_none() || !audience.is_active,
                sessions: items,
            },
            toast,
        })
    }

    fn toasts(&self, subjects: &Subjects, scene: Scene) -> Vec<Toast> {
        let mut shown = BTreeMap::<u64, Vec<Item>>::new();
        for (key, subject) in subjects {
            let matter = &self.matters[key];
            if let Some((id, kind)) = matter.shown {
                shown.entry(id).or_default().push(matter.item(kind, subject.session));
            }
        }
        shown.into_iter().filter_map(|(id, mut items)| toast(id, &mut items, scene)).collect()
    }
}

/// It leaves the items in their order of urgency.
fn toast(id: u64, items: &mut [Item], scene: Scene) -> Option<Toast> {
    items.sort_by_key(|item| (item.kind, item.since));
    let first = items.first()?;
    Some(Toast {
        id,
        text: words::text(items, true, scene),
        session: SessionKey { id: first.id.clone(), pid: first.pid },
        sessions: items.len() as u64,
        is_reminder: items.iter().any(|item| item.kind == AlertKind::Reminder),
    })
}
