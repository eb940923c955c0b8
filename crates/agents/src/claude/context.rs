//! How full a context is. The transcript gives the tokens; the status line, where it is set up, gives
//! the window and the percent.

use bellboard_core::Context;
use jiff::SignedDuration;

use super::compaction::{self, Compaction};
use super::model::{self, Model};
use super::observe::SessionFiles;
use super::spool::Status;
use super::summary::{ContextUse, Summary};

/// A status line that was given the figures from before a reply may start this long after it.
const STATUS_LINE_LAG: SignedDuration = SignedDuration::from_millis(250);

impl SessionFiles<'_> {
    /// The status line's note, unless the transcript has moved on from it.
    pub fn current_status(&self) -> Option<&Status> {
        let summary = self.summary().filter(|summary| summary.model.is_some());
        self.status_line.filter(|status| match summary {
            None => true,
            Some(summary @ Summary { fill: Some(ContextUse::Counted { tokens, .. }), .. }) => {
                status.tokens == Some(*tokens) || is_after_rewind(status, summary, *tokens)
            }
            Some(_) => status.tokens.is_none(),
        })
    }

    /// The model that has answered last. One that has been chosen since shows in the status line at once.
    pub fn model_id(&self) -> Option<&str> {
        let answered = self.summary().and_then(|summary| summary.model.as_deref());
        self.newly_chosen_model().or(answered).or(self.reported_model())
    }

    /// The model that Claude Code asks for, and so measures the context by.
    fn requested_model(&self) -> Option<&str> {
        let requested = self.summary().and_then(|summary| summary.requested_model.as_deref());
        self.newly_chosen_model().or(requested).or(self.model_id())
    }

    fn reported_model(&self) -> Option<&str> {
        self.current_status()?.model.as_deref()
    }

    fn newly_chosen_model(&self) -> Option<&str> {
        let summary = self.summary()?;
        let reported = self.reported_model()?;
        let is_new = match &summary.requested_model {
            Some(requested) => {
                Model::parse(reported).is_some_and(|it| Some(it) != Model::parse(requested))
            }
            None => Model::parse(reported)? != Model::parse(summary.model.as_deref()?)?,
        };
        if is_new { Some(reported) } else { None }
    }

    pub fn context(&self) -> Option<Context> {
        let model = self.requested_model().and_then(Model::parse);
        let model = model.as_ref();
        let compaction = Compaction { settings: self.settings, user: self.user_settings, model };
        let summary = self.summary();
        let current = self.current_status();
        let (tokens, cached) = match summary.and_then(|summary| summary.fill) {
            Some(ContextUse::Counted { tokens, cached }) => match current {
                Some(status) if status.tokens != Some(tokens) => (status.tokens?, status.cached),
                _ => (tokens, Some(cached)),
            },
            Some(ContextUse::Compacted { tokens }) => (tokens, None),
            None => (current?.tokens?, current?.cached),
        };
        let is_of_model = |status: &&Status| {
            status.model.as_deref().and_then(Model::parse).is_none_or(|it| Some(&it) == model)
        };
        let status = current.or(self.status_line.filter(is_of_model));
        let large = summary.is_some_and(|summary| summary.large_window)
            || self.requested_model().is_some_and(model::is_tagged_large);
        let reported = status.and_then(|status| status.window);
        let window =
            reported.map(|full| model::sized(model, full)).or(compaction.model_window(large));
        let stated = current.and_then(|status| status.percent);
        let counted = Context {
            tokens,
            window: None,
            percent: stated,
            estimated: reported.is_none() || cached.is_none() || stated.is_none(),
            tokens_estimated: cached.is_none(),
            cached_percent: cached.and_then(|cached| Context::share(cached, tokens)),
            compacts_at: None,
        };
        if !self.settings.are_known(self.user_settings) {
            // The settings may choose the larger window.
            let is_certain = reported.is_some() || window == compaction.model_window(true);
            let full = if is_certain { window.map(|window| window.full) } else { None };
            return Some(Context { window: full, ..counted });
        }
        let overhead = summary.and_then(|summary| summary.overhead);
        let compacted = window.map(|window| compaction.scale(window, tokens, overhead));
        let full = window.map(|window| window.full);
        let is_old =
            summary.and_then(|it| it.version.as_deref()).is_some_and(compaction::shows_full_window);
        let expected = if is_old { full } else { compacted };

        // The status line runs a moment after the transcript grows. Until then its last percent
        // tells what Claude Code measures against.
        let confirmed = [expected, full]
            .into_iter()
            .flatten()
            .find(|it| status.is_some_and(|status| status.fits(*it)));
        let implied =
            status.and_then(|it| it.tokens?.checked_mul(100)?.checked_div(it.percent?.into()));
        let scale = confirmed.or(implied).or(expected);
        let compaction_scale = if is_old { compacted } else { scale };
        let compacts_at = compaction_scale.and_then(|scale| compaction.compacts_at(scale));
        Some(Context {
            window: full,
            percent: stated.or(scale.and_then(|scale| Context::share(tokens, scale))),
            estimated: reported.is_none()
                || cached.is_none()
                || stated.is_none() && confirmed.is_none(),
            compacts_at,
            ..counted
        })
    }
}

/// `/rewind` takes tokens back without a record, and only the status line tells of it. A higher count
/// is wrong: an advisor's tokens are added to it.
fn is_after_rewind(status: &Status, summary: &Summary, tokens: u64) -> bool {
    let lag = summary.filled_at.map(|at| status.caller.at.duration_since(at));
    status.tokens.is_some_and(|it| it < tokens) && lag.is_some_and(|lag| lag > STATUS_LINE_LAG)
}
