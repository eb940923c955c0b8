//! The engine's part in quotas and heat.

use bellboard_core::RenderContext;
use bellboard_core::heat::gauge::{self, Heat};
use bellboard_core::quota::Report;
use bellboard_protocol::WindowCommand;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::engine::Engine;

impl Engine {
    pub(super) fn heat(&self, request: &gauge::Request, now: Timestamp) -> Heat {
        let render =
            RenderContext { settings: &self.config.settings, zone: &TimeZone::system(), now };
        gauge::heat(request, self.clients.snapshot(), &self.recently_ended, render)
    }

    pub(super) fn usage(&self, now: Timestamp) -> Report {
        self.quotas.report(RenderContext {
            settings: &self.config.settings,
            zone: &TimeZone::system(),
            now,
        })
    }

    /// A warning waits for a window. It goes to the one that has the last report open, else to the
    /// one that had the focus last.
    pub(super) fn warn_of_quotas(&mut self, now: Timestamp) {
        let holder = self.warned_window.and_then(|id| self.clients.window(id));
        let window = holder.or(self.clients.foremost_window()).map(|window| window.client);
        let Some(window) = window.filter(|window| self.clients.is_subscribed(*window)) else {
            return;
        };
        while let Some((account, threshold)) = self.quotas.take_warning(&self.config.settings, now)
        {
            let (agent, limit) = (account.agent, self.config.settings.usage_limit.clone());
            self.clients.send(
                window,
                WindowCommand::WarnOfQuota {
                    agent,
                    account: account.folder,
                    window: limit,
                    threshold,
                },
            );
            self.warned_window = Some(window);
        }
    }
}
