//! What takes minutes or days: the engine runs in the test's own process, on the test's clock.

use std::sync::Arc;
use std::time::Duration;

use bellboard_core::Agent;
use bellboard_core::pulls::{FetchErrorKind, Listing};
use bellboard_engine::Simulation;
use bellboard_os::Paths;
use bellboard_os::process::System;
use bellboard_protocol::lifetime::{Introduce, ListFolders};
use bellboard_protocol::pulls::{GetCurrentPulls, PullsTopic, RefreshPulls, Subscriber};
use bellboard_protocol::{Environment, Folder};
use bellboard_sandbox::Sandbox;
use jiff::Timestamp;

use crate::rig::github::sandbox_with_github;
use crate::sandbox;

const DAY: u64 = 24 * 3600;

struct Engine<'a> {
    simulation: Simulation,
    sandbox: &'a Sandbox,
}

impl Engine<'_> {
    fn start(sandbox: &Sandbox, sweep: Duration) -> Engine<'_> {
        let paths = Paths::under(&sandbox.home().join("bellboard"), sandbox.home().into());
        let simulation = Simulation::start(&paths, Vec::new(), Timestamp::now(), sweep, &System);
        Engine { simulation: simulation.unwrap(), sandbox }
    }

    fn showing_pulls(sandbox: &Sandbox) -> Engine<'_> {
        let mut engine = Engine::start(sandbox, Duration::from_secs(60));
        engine.show_pulls();
        engine
    }

    fn wait(&mut self, seconds: u64) {
        self.simulation.advance(Duration::from_secs(seconds), &System);
    }

    fn show_pulls(&mut self) {
        let variables = self.sandbox.variables.iter();
        let subscriber = Subscriber {
            folders: Vec::new(),
            variables: variables
                .map(|(name, it)| (name.to_string(), it.display().to_string()))
                .collect(),
            sign_in: None,
            proxy_settings: Default::default(),
            shown_others: Vec::new(),
            is_one_off: false,
        };
        self.simulation.subscribe::<PullsTopic>(subscriber, &System).unwrap();
    }

    fn hide_pulls(&mut self) {
        self.simulation.unsubscribe::<PullsTopic>(&System).unwrap();
    }

    fn refresh_pulls(&mut self) {
        self.simulation.call::<RefreshPulls>((), &System).unwrap();
    }

    fn listing(&mut self) -> Arc<Listing> {
        self.simulation.call::<GetCurrentPulls>((), &System).unwrap().listing.unwrap()
    }

    fn fetch_error(&mut self) -> Option<FetchErrorKind> {
        self.listing().status.fetch_error.as_ref().map(|error| error.kind)
    }

    fn name_folders(&mut self, names: &[&str]) {
        let folder = |name| Folder { agent: Agent::Claude, path: self.sandbox.home().join(name) };
        let environment =
            Environment { folders: names.iter().map(folder).collect(), ..Environment::default() };
        self.simulation.call::<Introduce>(environment, &System).unwrap();
    }

    fn folders(&mut self) -> Vec<String> {
        let folders = self.simulation.call::<ListFolders>((), &System).unwrap();
        folders.iter().map(|it| it.path.file_name().unwrap().display().to_string()).collect()
    }
}

#[test]
fn pull_requests_are_fetched_every_two_minutes_and_on_a_late_return_but_never_while_hidden() {
    let (sandbox, github) = sandbox_with_github();
    let mut engine = Engine::showing_pulls(&sandbox);
    engine.wait(119);
    assert_eq!(github.state().fetches, 1);
    engine.wait(2);
    assert_eq!(github.state().fetches, 2);

    engine.hide_pulls();
    engine.wait(20);
    engine.show_pulls();
    assert_eq!(github.state().fetches, 2);
    engine.hide_pulls();
    engine.wait(20);
    engine.show_pulls();
    assert_eq!(github.state().fetches, 3);

    engine.hide_pulls();
    let requests = github.state().requests;
    engine.wait(3600);
    assert_eq!(github.state().requests, requests);
}

#[test]
fn a_merge_state_that_is_not_known_is_asked_for_again_three_times_at_most() {
    let (sandbox, github) = sandbox_with_github();
    github.state().mergeable = "UNKNOWN";
    let mut engine = Engine::showing_pulls(&sandbox);
    let label = |listing: Arc<Listing>| listing.groups[0].pull_requests[0].base.label.clone();
    let requests = github.state().requests;
    engine.wait(119);
    assert_eq!(github.state().requests, requests + 3);
    assert_eq!(github.state().fetches, 1);
    assert_eq!(label(engine.listing()), "not yet known");

    engine.refresh_pulls();
    github.state().mergeable = "CONFLICTING";
    engine.wait(2);
    assert_eq!(label(engine.listing()), "conflicts");
    assert_eq!(github.state().fetches, 2);
}

#[test]
fn a_rate_limit_is_waited_out_even_through_a_refresh() {
    let hourly = |status: &str, remaining: u32| {
        // The reset is ten minutes ahead, by a clock that is not this machine's.
        let date = "Date: Sun, 09 Sep 2001 01:46:40 GMT\r\nx-ratelimit-reset: 1000000600";
        format!(
            "{status}\r\n{date}\r\nx-ratelimit-limit: 5000\r\nx-ratelimit-remaining: {remaining}"
        )
    };
    let retry_after = "403 Forbidden\r\nRetry-After: 600".to_owned();
    for head in [retry_after, hourly("403 Forbidden", 0), hourly("200 OK", 250)] {
        let (sandbox, github) = sandbox_with_github();
        github.state().head = Some(head.clone());
        let mut engine = Engine::showing_pulls(&sandbox);
        assert_eq!(engine.fetch_error(), Some(FetchErrorKind::RateLimited), "{head}");

        github.state().head = None;
        engine.refresh_pulls();
        engine.wait(599);
        assert_eq!(github.state().requests, 1, "{head}");
        engine.wait(3);
        assert_eq!(engine.fetch_error(), None, "{head}");
        assert_eq!(engine.listing().groups[0].pull_requests[0].number, 7);
    }
}

#[test]
fn a_config_folder_is_forgotten_once_nothing_names_or_uses_it() {
    let sandbox = sandbox();
    let _agent = sandbox.agent_in("in-use");
    sandbox.write("unused/settings.json", "{}");
    let mut engine = Engine::start(&sandbox, Duration::from_hours(12));
    engine.name_folders(&["deleted", "in-use", "named", "unused"]);
    engine.name_folders(&["named"]);
    assert_eq!(engine.folders(), ["deleted", "in-use", "named", "unused"]);
    engine.wait(29 * DAY);
    assert_eq!(engine.folders(), ["in-use", "named", "unused"]);
    engine.wait(2 * DAY);
    assert_eq!(engine.folders(), ["in-use", "named"]);
}
