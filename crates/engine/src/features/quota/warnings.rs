//! Gets each warning to a window that shows it.

use std::time::{Duration, Instant};

use bellboard_protocol::WindowCommand;
use bellboard_protocol::quota::QuotaWarning;
use bellboard_protocol::sessions::SessionsTopic;

use crate::context::Context;
use crate::rpc::{ClientId, Window};

/// A window that has not shown a warning after this long may have lost its screen, as a remote one
/// does when the laptop is shut.
const LONGEST_SHOWING: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Warnings {
    unconfirmed: Vec<Sent>,
    /// The window that has a warning open.
    pub open_in: Option<ClientId>,
}

struct Sent {
    warning: QuotaWarning,
    to: ClientId,
    at: Instant,
}

impl Warnings {
    /// Each goes to the window that has the last one open, else to the one that had the focus last,
    /// else to any other.
    pub fn send(&mut self, cx: &Context, due: Vec<QuotaWarning>) {
        self.unconfirmed
            .retain(|sent| due.contains(&sent.warning) && cx.clients.window(sent.to).is_some());
        for warning in due {
            let tries =
                Vec::from_iter(self.unconfirmed.iter().filter(|sent| sent.warning == warning));
            if tries.iter().any(|sent| cx.now.since(sent.at) < LONGEST_SHOWING) {
                continue;
            }
            let holder = self.open_in.and_then(|client| cx.clients.window(client));
            let mut windows =
                holder.into_iter().chain(cx.clients.foremost_window()).chain(cx.clients.windows());
            let is_untried = |window: &&Window| tries.iter().all(|sent| sent.to != window.client);
            let Some(window) = windows.find(is_untried) else { continue };
            if cx.clients.is_subscribed::<SessionsTopic>(window.client) {
                cx.clients.send(window.client, WindowCommand::WarnOfQuota(warning.clone()));
                self.unconfirmed.push(Sent { warning, to: window.client, at: cx.now.instant });
            }
        }
    }
}
