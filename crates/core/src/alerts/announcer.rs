//! Decides each announcement once, for all windows.

use std::collections::{BTreeMap, HashMap};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::sound::SoundKind;
use super::tracked_alert::{TrackedAlert, key_of, keys_of};
use super::{AlertSubject, Announcement, Item, Message, Route, Toast, UserLocation, words};
use crate::state::later;
use crate::{Alert, AlertKind, RenderContext, SessionKey, State};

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

/// What is stored of it keeps the next engine from saying anything twice.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Announcer {
    #[serde(rename = "matters")]
    tracked_alerts: BTreeMap<String, TrackedAlert>,
    paused_until: Option<Timestamp>,
    last_id: u64,
    #[serde(skip)]
    clock: Clock,
    #[serde(skip)]
    open_toasts: Vec<Toast>,
    /// What each of those is about, by its id.
    #[serde(skip)]
    open_items: BTreeMap<u64, Vec<Item>>,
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
        (&self.tracked_alerts, self.paused_until, self.last_id)
            == (&other.tracked_alerts, other.paused_until, other.last_id)
    }
}

type AlertSubjects<'a> = BTreeMap<String, AlertSubject<'a>>;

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
    pub fn open_toasts(&self) -> &[Toast] {
        &self.open_toasts
    }

    /// One toast for several of those. It has the id of the latest.
    pub fn summary(&self, ids: &[u64], render: RenderContext) -> Option<Toast> {
        let items = ids.iter().filter_map(|id| self.open_items.get(id)).flatten();
        toast(*ids.iter().max()?, &mut Vec::from_iter(items.cloned()), render)
    }

    pub fn paused_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.paused_until.filter(|until| now < *until)
    }

    /// Alerts that are raised meanwhile are dropped, and reminders wait for the end.
    pub fn pause(&mut self, until: Option<Timestamp>) {
        self.paused_until = until;
        if until.is_some() {
            for tracked in self.tracked_alerts.values_mut() {
                tracked.withdraw();
            }
        }
    }

    pub fn snooze(&mut self, id: u64, now: Timestamp) {
        for tracked in self.tracked_alerts.values_mut() {
            tracked.snooze(id, now);
        }
    }

    /// The user has closed this announcement, so it is not shown again.
    pub fn dismiss(&mut self, id: u64) {
        for tracked in self.tracked_alerts.values_mut() {
            tracked.shown.take_if(|(shown, _)| *shown == id);
        }
    }

    /// Takes in all sessions, and the alerts that have been raised since the last review. What concerns
    /// a session that the user attends to is held back until a review finds that they have left it.
    pub fn review(
        &mut self,
        subjects: &[AlertSubject],
        raised: &[Alert],
        user_location: UserLocation,
        render: RenderContext,
    ) -> Option<Announcement> {
        self.paused_until = self.paused_until(render.now);
        let subjects = self.follow(subjects, raised, render);
        self.forget_gone(&subjects, render.now);
        let mut unattended = subjects.clone();
        unattended.retain(|_, it| !user_location.attended.contains(&it.session.id));
        if user_location.is_in_editor {
            for (key, subject) in &subjects {
                if let Some(tracked) = self.tracked_alerts.get_mut(key) {
                    tracked.drop_if_quick(subject.session, render.settings, render.now);
                }
            }
        }
        let mut announcement = None;
        if self.release(&unattended, render).is_some_and(|at| at <= render.now) {
            let due = self.upcoming(&unattended, render).filter(|(.., at)| *at <= render.now);
            let due = Vec::from_iter(due.map(|(key, kind, _)| (key, kind)));
            announcement = self.announce(&due, &subjects, user_location, render);
        }
        // Whether a finish was too quick is decided at its own time, even if it is held back.
        let finishes = self.upcoming(&subjects, render).filter(|(_, kind, _)| kind.is_ending());
        let next_finish = finishes.map(|(.., at)| at).filter(|at| render.now < *at).min();
        let times = [self.release(&unattended, render), next_finish, self.paused_until];
        self.clock.due = times.into_iter().flatten().min();
        self.open_items = self.shown_items(&subjects);
        self.open_toasts =
            self.open_items.keys().filter_map(|id| self.summary(&[*id], render)).collect();
        announcement
    }

    /// Takes in a few sessions that have changed, at a cost that does not grow with the others.
    /// Returns false if that is not enough, and all have to be reviewed.
    pub fn note_changed(
        &mut self,
        changed: &[AlertSubject],
        raised: &[Alert],
        render: RenderContext,
    ) -> bool {
        let keys = Vec::from_iter(changed.iter().flat_map(|it| keys_of(&it.session.id)));
        let is_shown = |key| self.tracked_alerts.get(key).is_some_and(|it| it.shown.is_some());
        if keys.iter().any(is_shown) {
            return false;
        }
        let subjects = self.follow(changed, raised, render);
        for key in keys.iter().filter(|key| !subjects.contains_key(*key)) {
            if let Some(tracked) = self.tracked_alerts.get_mut(key) {
                tracked.gone_at.get_or_insert(render.now);
            }
        }
        // The review at that time may find that it is to wait for more.
        self.clock.due = self.clock.due.into_iter().chain(self.release(&subjects, render)).min();
        true
    }

    /// Brings the tracked alerts up to date, and returns the subjects that have one, by its key.
    fn follow<'a>(
        &mut self,
        all: &[AlertSubject<'a>],
        raised: &[Alert],
        render: RenderContext,
    ) -> AlertSubjects<'a> {
        let mut keyed = Vec::from_iter(all.iter().filter_map(|it| Some((key_of(*it)?, *it))));
        // Of two processes that have one session open, the one with the later news counts.
        keyed.sort_by_key(|(_, it)| it.session.since);
        let subjects = AlertSubjects::from_iter(keyed);
        let raised: HashMap<_, _> =
            raised.iter().map(|it| ((it.session.as_str(), it.kind.is_ending()), it)).collect();
        for (key, &subject @ AlertSubject { session, .. }) in &subjects {
            let new = || TrackedAlert::new(subject, render.now);
            let tracked = self.tracked_alerts.entry(key.clone()).or_insert_with(new);
            if !tracked.tracks(subject) {
                *tracked = new();
            }
            let alert = raised.get(&(session.id.as_str(), session.state != State::NeedsYou));
            tracked.follow(subject, alert.copied(), render.now);
            tracked.drop_if_ruled_out(session, self.paused_until.is_some(), render.settings);
        }
        subjects
    }

    fn forget_gone(&mut self, subjects: &AlertSubjects, now: Timestamp) {
        self.tracked_alerts.retain(|key, tracked| {
            if subjects.contains_key(key) {
                return true;
            }
            tracked.shown = None;
            tracked.gone_at.get_or_insert(now);
            tracked.is_worth_keeping(now)
        });
    }

    /// All that is yet to be said, each with its key and its time.
    fn upcoming<'a>(
        &self,
        subjects: &'a AlertSubjects,
        render: RenderContext,
    ) -> impl Iterator<Item = (&'a String, AlertKind, Timestamp)> {
        subjects.iter().filter_map(move |(key, subject)| {
            let (kind, at) = self.tracked_alerts[key].next(subject.session, render.settings)?;
            Some((key, kind, at))
        })
    }

    /// When the next announcement is to be made.
    fn release(&self, subjects: &AlertSubjects, render: RenderContext) -> Option<Timestamp> {
        let times = Vec::from_iter(self.upcoming(subjects, render).map(|(.., at)| at));
        let burst_ends = later(*times.iter().min()?, BURST);
        let last = times.into_iter().filter(|at| *at <= burst_ends).max();
        last.max(self.clock.quiet_until).max(self.paused_until)
    }

    fn announce(
        &mut self,
        due: &[(&String, AlertKind)],
        subjects: &AlertSubjects,
        user_location: UserLocation,
        render: RenderContext,
    ) -> Option<Announcement> {
        // An id from the clock is not used twice, even if the stored one is lost.
        self.last_id = (self.last_id + 1).max(render.now.as_millisecond().unsigned_abs());
        self.clock.quiet_until = Some(later(render.now, QUIET));
        let mut items = Vec::new();
        for &(key, kind) in due {
            let tracked = self.tracked_alerts.get_mut(key)?;
            tracked.note_announced(kind, self.last_id);
            items.push(tracked.item(kind, subjects[key].session));
        }
        let toast = toast(self.last_id, &mut items, render)?;
        let mut cues = items.iter().filter_map(|item| Some((SoundKind::of(item)?, item.clone())));
        let cue = cues.find(|(cue, _)| cue.is_on(render.settings));
        let without_conversation = Vec::from_iter(items.iter().map(Item::without_conversation));
        let notified =
            if render.settings.notification_text { &items } else { &without_conversation };
        let has_several_places = items.iter().any(|it| it.place() != items[0].place());
        let notifies = !user_location.has_focused_window
            && user_location.has_desktop
            && render.settings.system_notifications;
        Some(Announcement {
            route: if notifies { Route::Notification } else { Route::Toast },
            cue,
            body: words::text(notified, has_several_places, render),
            message: Message {
                schema: 1,
                kind: items[0].kind,
                title: words::title(&items),
                text: toast.text.clone(),
                summary: words::text(&without_conversation, true, render),
                away: !user_location.is_in_editor,
                sessions: items,
            },
            toast,
        })
    }

    fn shown_items(&self, subjects: &AlertSubjects) -> BTreeMap<u64, Vec<Item>> {
        let mut shown = BTreeMap::<u64, Vec<Item>>::new();
        for (key, subject) in subjects {
            let tracked = &self.tracked_alerts[key];
            if let Some((id, kind)) = tracked.shown {
                shown.entry(id).or_default().push(tracked.item(kind, subject.session));
            }
        }
        shown
    }
}

/// It leaves the items in their order of urgency.
fn toast(id: u64, items: &mut [Item], render: RenderContext) -> Option<Toast> {
    items.sort_by_key(|item| (item.kind, item.since));
    let first = items.first()?;
    Some(Toast {
        id,
        text: words::text(items, true, render),
        session: SessionKey { id: first.id.clone(), pid: first.pid, host: first.host.clone() },
        sessions: items.len() as u64,
        is_reminder: items.iter().any(|item| item.kind == AlertKind::Reminder),
    })
}
