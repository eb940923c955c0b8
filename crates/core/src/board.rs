//! The rules that need a memory: a finish must hold for a moment, and each alert is raised once.

use std::borrow::Cow;
use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use crate::state::{background_timeout_at, judge, later, parks_at, stalls_at};
use crate::{
    Agent, Alert, AlertKind, Limit, Looks, Observation, Outcome, Settings, State, Verdict,
};

/// An agent is idle for up to 70 ms between a turn and a queued or automatic one, and its
/// transcript lags by up to 200 ms.
const SETTLING: SignedDuration = SignedDuration::from_millis(250);

#[derive(Debug)]
pub struct Board {
    /// What happened before this raises no alert.
    watching_since: Timestamp,
    tracks: Tracks,
    limits: Vec<Limit>,
}

/// One session can be resumed in two processes at once, so the pid is part of the key.
type Tracks = HashMap<(String, Option<u32>), Track>;

#[derive(Debug, Default)]
pub struct Judgement {
    /// One for each observation, in order.
    pub verdicts: Vec<Verdict>,
    pub alerts: Vec<Alert>,
    /// For each observation, when time alone changes it. Read its files again before judging then.
    pub dues: Vec<Option<Timestamp>>,
}

impl Judgement {
    /// The first of the dues.
    pub fn due(&self) -> Option<Timestamp> {
        self.dues.iter().flatten().min().copied()
    }
}

#[derive(Debug, Default)]
struct Track {
    verdict: Option<Verdict>,
    pause: Option<Pause>,
    /// The id of the last ending that was judged.
    judged_ending: Option<String>,
    /// The id of an ending that is another process's, even once that has gone.
    foreign_ending: Option<String>,
    seen_active: bool,
    /// In this turn, until the verdict last changed.
    worked: Option<SignedDuration>,
    /// Some agents date what follows a wait from the start of the turn.
    last_waited: Option<Timestamp>,
    /// The reset of the account's limit that it has stopped on, which is unknown once it has passed.
    account_reset: Option<Timestamp>,
}

/// A period in which no turn runs.
#[derive(Debug, Clone, Copy)]
struct Pause {
    since: Timestamp,
    settles: Timestamp,
}

impl Board {
    pub fn new(watching_since: Timestamp) -> Board {
        Board { watching_since, tracks: HashMap::new(), limits: Vec::new() }
    }

    /// They say when a quota resets, for a session whose own files do not.
    pub fn set_limits(&mut self, limits: &[Limit]) {
        self.limits = limits.into();
    }

    /// Judges every live session, and forgets the others.
    pub fn judge<'a>(
        &mut self,
        observations: impl IntoIterator<Item = &'a Observation>,
        looks: &Looks,
        settings: &Settings,
        now: Timestamp,
    ) -> Judgement {
        let before = std::mem::take(&mut self.tracks);
        self.judge_against(before, Vec::from_iter(observations), looks, settings, now)
    }

    /// Judges some sessions again, and leaves the others as they are. The processes that have one
    /// session open must be judged together.
    pub fn judge_again<'a>(
        &mut self,
        observations: impl IntoIterator<Item = &'a Observation>,
        looks: &Looks,
        settings: &Settings,
        now: Timestamp,
    ) -> Judgement {
        let observations = Vec::from_iter(observations);
        let keys = observations.iter().map(|it| (it.id.clone(), it.pid));
        let before = keys.filter_map(|key| self.tracks.remove_entry(&key)).collect();
        self.judge_against(before, observations, looks, settings, now)
    }

    fn judge_against(
        &mut self,
        mut before: Tracks,
        observations: Vec<&Observation>,
        looks: &Looks,
        settings: &Settings,
        now: Timestamp,
    ) -> Judgement {
        let mut judgement = Judgement::default();
        let background_timeout = settings.background_timeout();
        let least = least_distances(&observations);
        let tracks: Vec<_> =
            observations.iter().map(|it| before.remove(&(it.id.clone(), it.pid))).collect();
        for (observation, track) in observations.into_iter().zip(tracks) {
            let key = (observation.id.clone(), observation.pid);
            // A session that a server runs carries on as terminals come and go.
            let is_continued = |(id, pid): &(String, Option<u32>), _: &mut Track| {
                *id == key.0 && (pid.is_none() || key.1.is_none())
            };
            let continued = || before.extract_if(is_continued).next().map(|(_, track)| track);
            let mut track = track.or_else(continued).unwrap_or_default();
            let own = track.own_part(observation, least.get(observation.id.as_str()).copied());
            let observation = &track.with_reset(own, &self.limits);
            let settles = track.follow_pause(observation, now);
            let plain = judge(observation, looks.cover(observation, now), background_timeout, now);
            let verdict = track.steady(plain, observation, settles.is_some());
            track.count_work(verdict, observation, now);
            if let Some(kind) = track.alert(verdict, observation, self.watching_since) {
                // The next turn may be too quick to be seen working.
                let worked = if kind.is_ending() {
                    track.worked.replace(SignedDuration::ZERO)
                } else {
                    None
                };
                let worked_seconds = worked.map(|worked| worked.as_secs().unsigned_abs());
                judgement.alerts.retain(|it| it.session != observation.id || it.kind != kind);
                judgement.alerts.push(Alert {
                    session: observation.id.clone(),
                    kind,
                    worked_seconds,
                });
            }
            track.remember(verdict, observation, settles.is_some());
            let runs_out = background_timeout_at(observation, background_timeout)
                .or(stalls_at(observation))
                .or(parks_at(observation));
            let runs_out = runs_out.filter(|end| now < *end);
            judgement.dues.push([settles, runs_out].into_iter().flatten().min());
            judgement.verdicts.push(verdict);
            self.tracks.insert(key, track);
        }
        judgement
    }
}

/// How far a session's change of activity is from its ending. Two processes that have the same
/// session open share its transcript, and the ending belongs to the nearer one.
fn distance_to_ending(observation: &Observation) -> Option<SignedDuration> {
    let distance = observation.activity_since.duration_since(observation.ending.as_ref()?.at).abs();
    Some(if observation.activity.is_in_turn() { SignedDuration::ZERO } else { distance })
}

fn least_distances<'a>(observations: &[&'a Observation]) -> HashMap<&'a str, SignedDuration> {
    let mut least = HashMap::<&str, SignedDuration>::new();
    for (id, distance) in
        observations.iter().filter_map(|it| Some((it.id.as_str(), distance_to_ending(it)?)))
    {
        least.entry(id).and_modify(|least| *least = distance.min(*least)).or_insert(distance);
    }
    least
}

impl Track {
    fn own_part<'a>(
        &mut self,
        observation: &'a Observation,
        least_distance: Option<SignedDuration>,
    ) -> Cow<'a, Observation> {
        let ending = observation.ending.as_ref().map(|ending| &ending.id);
        if distance_to_ending(observation) > least_distance {
            self.foreign_ending = ending.cloned();
        }
        if ending.is_some() && ending == self.foreign_ending.as_ref() {
            Cow::Owned(Observation { ending: None, ..observation.clone() })
        } else {
            Cow::Borrowed(observation)
        }
    }

    fn with_reset<'a>(
        &mut self,
        mut observation: Cow<'a, Observation>,
        limits: &[Limit],
    ) -> Cow<'a, Observation> {
        let outcome = observation.ending.as_ref().map(|ending| ending.outcome);
        if outcome != Some(Outcome::OutOfQuota) || observation.activity.is_in_turn() {
            self.account_reset = None;
        } else if observation.details.quota_resets_at.is_none() {
            let of_account = Limit::spent_until(limits, observation.details.account.as_deref());
            self.account_reset = self.account_reset.or(of_account);
            observation.to_mut().details.quota_resets_at = self.account_reset;
        }
        observation
    }

    /// Returns when the present pause will have held for long enough, if it has not yet.
    fn follow_pause(&mut self, observation: &Observation, now: Timestamp) -> Option<Timestamp> {
        let since = observation.activity_since;
        self.pause = match self.pause {
            // No turn follows another command's by itself.
            _ if observation.activity.is_in_turn() || observation.agent == Agent::Other => None,
            // The minimum keeps a clock that was set back from prolonging the wait.
            Some(pause) if pause.since == since => {
                Some(Pause { since, settles: pause.settles.min(later(now, SETTLING)) })
            }
            // The agent's stamp can be much older than its write, so trust it only at first sight.
            _ if self.verdict.is_none() => {
                Some(Pause { since, settles: later(since.min(now), SETTLING) })
            }
            _ => Some(Pause { since, settles: later(now, SETTLING) }),
        };
        self.pause.map(|pause| pause.settles).filter(|settles| now < *settles)
    }

    /// Keeps a session `working` through a pause that has not settled, and `since` from moving
    /// while it stays `working` or `idle`.
    fn steady(&self, plain: Verdict, observation: &Observation, settling: bool) -> Verdict {
        let unconfirmed = settling && plain.state != State::Working;
        match self.verdict {
            Some(before) if unconfirmed && before.state == State::Working => before,
            _ if unconfirmed && plain.state == State::Unseen && self.is_news(observation) => {
                Verdict { state: State::Working, reason: None, ..plain }
            }
            Some(before) if before.state == plain.state && plain.state >= State::Working => {
                Verdict { since: before.since, ..plain }
            }
            _ => plain,
        }
    }

    fn count_work(&mut self, verdict: Verdict, observation: &Observation, now: Timestamp) {
        if self.verdict.is_some_and(|before| before.state == State::NeedsYou) {
            self.last_waited = Some(now);
        }
        let since = |from| verdict.since.duration_since(from).max(SignedDuration::ZERO);
        let is_in_turn = |state| matches!(state, State::NeedsYou | State::Working);
        self.worked = match self.verdict {
            None if verdict.state == State::Idle => Some(SignedDuration::ZERO),
            None => observation.prompted_at.map(since),
            Some(before) if before.state == verdict.state => self.worked,
            // One that was first seen as its finish settled has not been seen to work.
            Some(before) if before.state == State::Working && self.seen_active => {
                let from = before.since.max(self.last_waited.unwrap_or_default());
                Some(self.worked.unwrap_or_default().saturating_add(since(from)))
            }
            Some(before) if !is_in_turn(before.state) && is_in_turn(verdict.state) => {
                Some(SignedDuration::ZERO)
            }
            // An ending can reach the transcript after the agent has come to rest.
            Some(_) => self.worked,
        };
    }

    fn alert(
        &self,
        verdict: Verdict,
        observation: &Observation,
        watching_since: Timestamp,
    ) -> Option<AlertKind> {
        let witnessed = verdict.since >= watching_since;
        match (verdict.state, self.verdict) {
            (State::NeedsYou, None) if witnessed => Some(AlertKind::of_wait(verdict.reason)),
            (State::NeedsYou, Some(before)) => {
                let same_wait = before.state == State::NeedsYou && before.since == verdict.since;
                if same_wait { None } else { Some(AlertKind::of_wait(verdict.reason)) }
            }
            (State::Unseen, _) if self.is_news(observation) && (witnessed || self.seen_active) => {
                match observation.ending.as_ref()?.outcome {
                    Outcome::Failed | Outcome::OutOfQuota => Some(AlertKind::Failed),
                    Outcome::Replied if observation.is_scheduled_turn => None,
                    Outcome::Replied | Outcome::Asked => Some(AlertKind::Finished),
                }
            }
            _ => None,
        }
    }

    fn remember(&mut self, verdict: Verdict, observation: &Observation, settling: bool) {
        self.verdict = Some(verdict);
        match (verdict.state, &observation.ending) {
            _ if settling => {}
            (State::NeedsYou | State::Working, _) => self.seen_active = true,
            (_, Some(ending)) => self.judged_ending = Some(ending.id.clone()),
            (_, None) => {}
        }
    }

    fn is_news(&self, observation: &Observation) -> bool {
        let ending = observation.ending.as_ref();
        ending.is_some_and(|ending| self.judged_ending.as_ref() != Some(&ending.id))
    }
}
