//! A client that shows the pull requests.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bellboard_agents::claude::background;
use bellboard_core::pulls::Listing;
use bellboard_core::pulls::fix::Claude;
use bellboard_os::child::Environment;
use bellboard_protocol::pulls::Subscriber;

use crate::context::Context;
use crate::rpc::ClientId;
use crate::tasks::{Task, take_result};

/// For a look into each folder of the user's `PATH`.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) struct Viewer {
    pub client: ClientId,
    pub folders: Vec<PathBuf>,
    pub environment: Environment,
    /// The user's own, as this client would run it.
    pub claude: Option<Claude>,
    pub is_one_off: bool,
    /// The repositories whose Others it shows.
    pub(super) shown_others: Vec<String>,
    /// The last that it was sent, and the roots of the checkouts that this was made for.
    pub(super) listing: Option<Arc<Listing>>,
    pub(super) listed_roots: Vec<PathBuf>,
    claude_search: Option<Task<Option<Claude>>>,
}

impl Viewer {
    /// `claude` holds until it has been looked for again.
    pub(super) fn new(
        cx: &Context,
        client: ClientId,
        subscriber: Subscriber,
        claude: Option<Claude>,
    ) -> Viewer {
        let mut viewer = Viewer {
            client,
            folders: subscriber.folders,
            environment: Environment::new(subscriber.variables),
            claude,
            is_one_off: subscriber.is_one_off,
            shown_others: subscriber.shown_others,
            listing: None,
            listed_roots: Vec::new(),
            claude_search: None,
        };
        viewer.look_for_claude(cx);
        viewer
    }

    pub(super) fn look_for_claude(&mut self, cx: &Context) {
        let environment = self.environment.clone();
        let home = cx.paths.home.clone();
        let find = move || background::find(&environment, &home);
        self.claude_search = Some(cx.tasks.spawn("find claude", SEARCH_TIMEOUT, find));
    }

    pub(super) fn collect_claude(&mut self) {
        if let Some(Ok(claude)) = take_result(&mut self.claude_search) {
            self.claude = claude;
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.claude_search.is_none()
    }
}
