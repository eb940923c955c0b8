//! What is kept of a status line's payload.

use std::io::Read;
use std::path::Path;

use bellboard_core::quota::{Money, Reading, SPEND_LIMIT};
use bellboard_core::{Context, Effort};
use bellboard_os::files::{self, Stamp};
use bellboard_os::short_hash;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Batch, Caller, Spool, decode, encode, payload, write};
use crate::claude::model::Model;
use crate::claude::record::Usage;
use crate::claude::{compaction, location, state_file};
use crate::json::Loose;
use crate::transcript::label;

/// Figures that a new reply leaves as they were are noted again after this long, to show them fresh.
const REPEAT_AFTER: SignedDuration = SignedDuration::from_mins(1);
/// In percent. A higher figure is something else, such as a time.
const MOST_OVERSPENT: f64 = 10_000.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub(in crate::claude) caller: Caller,
    pub(in crate::claude) model: Option<String>,
    /// For the short line alone.
    #[serde(skip)]
    display_name: Option<String>,
    pub(in crate::claude) effort: Option<Effort>,
    pub(in crate::claude) window: Option<u64>,
    /// None before the first reply, and after a compaction.
    pub(in crate::claude) tokens: Option<u64>,
    pub(in crate::claude) cached: Option<u64>,
    /// None too where it is known to be off.
    pub percent: Option<u8>,
    pub(in crate::claude) cache_expires_at: Option<Timestamp>,
    /// It grows with every reply.
    api_milliseconds: Option<u64>,
    /// As they were last put among the readings.
    pub limits: Vec<Reading>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Payload<'a> {
    session_id: Loose<'a>,
    transcript_path: Loose<'a>,
    version: Loose<'a>,
    model: Loose<'a, Part<'a>>,
    effort: Loose<'a, Part<'a>>,
    cost: Loose<'a, Part<'a>>,
    context_window: Loose<'a, Part<'a>>,
    prompt_cache: Loose<'a, Part<'a>>,
    rate_limits: Loose<'a, Limits<'a>>,
}

/// The fields that are read of any of the payload's objects.
#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Part<'a> {
    id: Loose<'a>,
    display_name: Loose<'a>,
    level: Loose<'a>,
    total_api_duration_ms: Loose<'a>,
    context_window_size: Loose<'a>,
    current_usage: Loose<'a, Usage<'a>>,
    used_percentage: Loose<'a>,
    expires_at: Loose<'a>,
    resets_at: Loose<'a>,
    used_usd: Loose<'a>,
    limit_usd: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Limits<'a> {
    five_hour: Loose<'a, Part<'a>>,
    seven_day: Loose<'a, Part<'a>>,
    spend_limit: Loose<'a, Part<'a>>,
}

impl Limits<'_> {
    fn readings(&self, at: Timestamp) -> Vec<Reading> {
        let mut readings = Vec::new();
        for (name, limit) in [("five_hour", &self.five_hour), ("seven_day", &self.seven_day)] {
            if let Some(Part { used_percentage, resets_at, .. }) = limit.object() {
                readings.push(Reading::new(
                    name.into(),
                    used_percentage.number(),
                    resets_at.epoch_seconds(),
                    at,
                ));
            }
        }
        if let Some(limit) = self.spend_limit.object() {
            // The reply that reaches the limit can go past it.
            let percent = limit
                .used_percentage
                .number()
                .map(|it| if it < MOST_OVERSPENT { it.min(100.0) } else { it });
            let money = |used| Money {
                used,
                budget: limit.limit_usd.number(),
                currency: Some("USD".into()),
            };
            readings.push(Reading {
                money: limit.used_usd.number().map(money),
                ..Reading::new(SPEND_LIMIT.into(), percent, limit.resets_at.epoch_seconds(), at)
            });
        }
        readings
    }
}

impl Payload<'_> {
    fn status(&self, caller: Caller) -> Status {
        let context = self.context_window.object();
        let counted = context.and_then(|it| it.current_usage.object()?.counted());
        // Just after a resume the percent is of the full window, and no reply has told of the cache.
        let is_off = self.prompt_cache.object().is_none()
            && self.version.text().is_some_and(|version| !compaction::shows_full_window(version));
        let percent = context
            .and_then(|it| it.used_percentage.number())
            .filter(|it| (0.0..=100.0).contains(it));
        let percent = if counted.is_some() && !is_off { percent } else { None };
        Status {
            caller,
            model: label(self.model.object().and_then(|it| it.id.text())),
            display_name: label(self.model.object().and_then(|it| it.display_name.text())),
            effort: self.effort.object().and_then(|it| Effort::parse(it.level.text()?)),
            window: context.and_then(|it| it.context_window_size.count()).filter(|it| *it > 0),
            tokens: counted.map(|(tokens, _)| tokens),
            cached: counted.map(|(_, cached)| cached),
            percent: percent.map(|it| it.round() as u8),
            cache_expires_at: self
                .prompt_cache
                .object()
                .and_then(|it| it.expires_at.epoch_seconds()),
            api_milliseconds: self.cost.object().and_then(|it| it.total_api_duration_ms.count()),
            limits: self.rate_limits.object().map(|it| it.readings(caller.at)).unwrap_or_default(),
        }
    }
}

impl Status {
    pub fn model_label(&self) -> Option<String> {
        self.model
            .as_deref()
            .and_then(Model::parse)
            .map(|model| model.label())
            .or(self.display_name.clone())
    }

    /// Whether Claude Code would show this percent if it measured against `scale` tokens.
    pub(in crate::claude) fn fits(&self, scale: u64) -> bool {
        self.percent.is_some()
            && self.percent == self.tokens.and_then(|it| Context::share(it, scale))
    }

    /// Returns whether the limits are news after the session's previous status.
    fn follow(&mut self, before: Option<Status>) -> bool {
        let Some(before) = before else {
            for reading in &mut self.limits {
                reading.is_confirmed = false;
            }
            return !self.limits.is_empty();
        };
        let has_new_reply = self.api_milliseconds > before.api_milliseconds
            || self.tokens.is_some() && self.tokens != before.tokens;
        let is_news = self.limits.iter().any(|new| {
            let old = before.limits.iter().find(|old| old.window == new.window);
            old.is_none_or(|old| {
                (old.used_percent, old.resets_at) != (new.used_percent, new.resets_at)
                    || has_new_reply
                        && (!old.is_confirmed
                            || new.at.duration_since(old.at).abs() >= REPEAT_AFTER)
            })
        });
        for reading in &mut self.limits {
            reading.is_confirmed = has_new_reply;
        }
        if !is_news && !self.limits.is_empty() {
            self.limits = before.limits;
        }
        is_news
    }
}

impl Spool {
    /// None if the input is no payload. A failure to write costs only the note.
    pub fn note_status(&self, input: impl Read, caller: Caller) -> Option<Status> {
        let payload: Payload = payload(input)?;
        let mut status = payload.status(caller);
        let Some(session) = payload.session_id.text().filter(|id| crate::is_plain_id(id)) else {
            return Some(status);
        };
        let mut is_news = false;
        let mut is_first = false;
        let _ = files::rewrite(&self.file("status", session), |old| {
            let before = decode::<Status>(old).filter(|it| it.caller.pid == caller.pid);
            is_first = before
                .as_ref()
                .is_none_or(|it| caller.at.duration_since(it.caller.at).as_hours() > 0);
            is_news = status.follow(before);
            encode(&status)
        });
        let transcript = payload.transcript_path.text().map(Path::new);
        let folder = transcript.and_then(location::folder_of);
        if let Some(folder) = folder.filter(|folder| folder.is_absolute()) {
            if is_first {
                let _ = write(
                    &self.file("folders", &short_hash(folder.as_os_str().as_encoded_bytes())),
                    &folder,
                );
            }
            if is_news {
                let name = format!("{:019}-{session}", caller.at.as_nanosecond());
                let sign_in = state_file::present_sign_in(folder);
                let account = sign_in.map(|sign_in| crate::account_key(folder, Some(&sign_in)));
                let mut batch =
                    Batch { folder: folder.into(), account, readings: status.limits.clone() };
                // Figures that may only be repeated are as old as the transcript.
                for reading in batch.readings.iter_mut().filter(|it| !it.is_confirmed) {
                    let written = transcript.and_then(|path| Stamp::of(path).ok()?.time());
                    reading.at = written.map_or(reading.at, |at| at.min(reading.at));
                }
                let _ = write(&self.file("readings", &name), &batch);
            }
        }
        Some(status)
    }
}
