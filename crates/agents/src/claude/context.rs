//! How full a context is. The transcript gives the tokens; the status line, where it is set up, gives
//! the window and the percent.

use bellboard_core::Context;

use super::compaction;
use super::model::{self, Model};
use super::observe::SessionFiles;
use super::spool::Status;
use super::summary::ContextUse;

/// Claude Code compacts once this little of its auto-compact window is left.
const BUFFER: u64 = 33_000;

impl SessionFiles<'_> {
    /// The status line's note, unless the transcript has moved on from it.
    pub fn current_status(&self) -> Option<&Status> {
        let summary = self.summary().filter(|summary| summary.model.is_some());
        self.status_line.filter(|status| match summary.map(|summary| summary.fill) {
            None => true,
            Some(Some(ContextUse::Counted { tokens, .. })) => status.tokens == Some(tokens),
            Some(_) => status.tokens.is_none(),
        })
    }

    /// `/model` shows in the status line at once, and in the transcript with the next reply.
    pub fn model_id(&self) -> Option<&str> {
        let recorded = self.summary().and_then(|summary| summary.model.as_deref());
        let reported = self.current_status().and_then(|status| status.model.as_deref());
        let differs = |reported: &&str| {
            Model::parse(reported).is_some_and(|it| Some(it) != recorded.and_then(Model::parse))
        };
        reported.filter(differs).or(recorded).or(reported)
    }

    pub fn context(&self, model: Option<&Model>) -> Option<Context> {
        let summary = self.summary();
        let current = self.current_status();
        let (tokens, cached) = match summary.and_then(|summary| summary.fill) {
            Some(ContextUse::Counted { tokens, cached }) => (tokens, Some(cached)),
            Some(ContextUse::Compacted { tokens }) => (tokens, None),
            None => (current?.tokens?, current?.cached),
        };
        let is_of_model = |status: &&Status| {
            status.model.as_deref().and_then(Model::parse).is_none_or(|it| Some(&it) == model)
        };
        let status = current.or(self.status_line.filter(is_of_model));
        let large = summary.is_some_and(|summary| summary.large_window)
            || self.model_id().is_some_and(model::is_tagged_large)
            || model.is_some_and(|model| self.compaction.chose_large(self.user_settings, model));
        let reported = status.and_then(|status| status.window);
        let window = reported.map(|full| model::sized(model, full)).or(model::window(model, large));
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
        if !self.compaction.is_known(self.user_settings) {
            // The settings may choose the larger window.
            let is_certain = reported.is_some() || window == model::window(model, true);
            let full = if is_certain { window.map(|window| window.full) } else { None };
            return Some(Context { window: full, ..counted });
        }
        let compacted =
            window.map(|it| self.compaction.window(self.user_settings, model, it, tokens));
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
        let compacts_at = if self.compaction.is_off(self.user_settings) {
            None
        } else {
            compaction_scale.and_then(|scale| scale.checked_sub(BUFFER))
        };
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
