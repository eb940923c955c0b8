//! Keeps the roster up to date, and has a window offer what was cut off.

use std::collections::BTreeMap;

use anyhow::Result;
use bellboard_agents::Address;
use bellboard_core::{Observation, Place, RenderContext, State};
use bellboard_protocol::WindowCommand;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::clients::{Clients, Window};
use super::engine::Engine;
use super::seats::Whereabouts;
use super::{Answer, ClientId};
use crate::roster::{Record, Sighting, Surroundings};

/// None for a session that is not remembered: an ignored one, or a chat, which its own extension
/// brings back.
pub(super) fn sighting(
    observation: &Observation,
    state: State,
    at: &Whereabouts,
) -> Option<Sighting> {
    if at.origin.is_ignored || at.place() == Place::Chat {
        return None;
    }
    Some(Sighting {
        process: at.origin.id?,
        address: Address::of(observation)?,
        names_folder: at.origin.names_folder,
        start_options: at.origin.start_options.clone(),
        state,
        is_mid_turn: observation.activity.is_in_turn(),
        surroundings: surroundings(at),
        is_in_window: at.window.is_some(),
    })
}

fn surroundings(at: &Whereabouts) -> Surroundings {
    let lineage = &at.origin.lineage;
    let leader = at.own_shell.or(at.origin.leader().map(|leader| leader.id));
    let shell = leader.filter(|leader| Some(*leader) != at.origin.id);
    // A terminal's program may end because its agent has: with no shell between them, or as tmux
    // does with its last pane.
    let host = lineage.iter().skip_while(|it| Some(it.id) != shell).nth(1);
    Surroundings {
        shell,
        host: host.filter(|_| at.place() != Place::Tmux).map(|host| host.id),
        window: at.own_shell.and(at.window).and_then(|window| window.host),
        window_has_left: false,
        workspace: at.window.map(folders).unwrap_or_default().to_vec(),
        terminal_name: at.location().given_name.map(String::from),
    }
}

fn folders(window: &Window) -> &[std::path::PathBuf] {
    window.workspace.as_ref().map_or(&[], |workspace| &workspace.folders)
}

/// A session waits for the workspace that it ran in. One that ran in none goes to any window.
fn window_for(record: &Record, clients: &Clients) -> Option<ClientId> {
    let (workspace, cwd) = (&record.surroundings.workspace, &record.address.cwd);
    let window = if workspace.is_empty() {
        let holds = |window: &&Window| folders(window).iter().any(|it| cwd.starts_with(it));
        clients.windows().find(holds).or(clients.foremost_window())
    } else {
        clients.windows().find(|window| folders(window).iter().any(|it| workspace.contains(it)))
    };
    Some(window?.client)
}

impl Engine {
    pub(super) fn review_roster(&mut self, now: Timestamp) {
        self.roster.review(now);
        let mut offers = BTreeMap::<_, Vec<_>>::new();
        for (window, id) in self.roster.take_offers(|record| window_for(record, &self.clients)) {
            offers.entry(window).or_default().push(id);
        }
        for (window, ids) in offers {
            self.clients.send(window, WindowCommand::OfferResume { ids });
        }
    }

    pub(super) fn list_ended(&self) -> Result<Answer> {
        let now = Timestamp::now();
        let records = self.roster.ended(now);
        let (home, settings) = (self.paths.home.clone(), self.config.settings.clone());
        Answer::later(move || {
            let render = RenderContext { settings: &settings, zone: &TimeZone::system(), now };
            let mut ended =
                Vec::from_iter(records.into_iter().filter_map(|it| it.recall(&home, render)));
            ended.sort_by_key(|session| std::cmp::Reverse(session.at));
            Ok(ended)
        })
    }
}
