//! Remembers the sessions so that they can be resumed, and has a window offer those that were cut off.

mod neighbours;
mod old_conversation;
mod read_ended;
mod start_options;
mod store;
mod unseen;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_agents::Address;
use bellboard_core::naming::Names;
use bellboard_core::{Place, RenderContext};
use bellboard_os::Paths;
use bellboard_protocol::resume::Ended;
use bellboard_protocol::{Folder, WindowCommand};
use bellboard_store::Access;

use crate::clock::Now;
use crate::context::{Change, Context, Role};
use crate::feature::{Feature, ShutdownReason};
use crate::reply::Reply;
use crate::resume_records::{Record, Status, TerminalRecord};
use crate::rpc::{ClientId, Clients, Window};
use crate::sessions::{LiveSession, Placement};
use crate::tasks::Tasks;
use start_options::StartOptionsReader;
use store::{ResumeStore, Seen};
use unseen::UnseenFinishes;
pub(crate) use unseen::{EndedRowChanges, OtherFeatures};

/// The engine's start waits this long for what other pid domains have left. The next start tries again.
const INHERIT_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) struct Resume {
    store: ResumeStore,
    start_options: StartOptionsReader,
    unseen: UnseenFinishes,
    /// By session id: the window in which the offer to resume it stands.
    open_offers: BTreeMap<String, ClientId>,
}

impl Resume {
    pub fn open(paths: &Paths, access: Access, role: Role, tasks: &Tasks, now: Now) -> Resume {
        let mut store = ResumeStore::open(paths, access, now.time);
        if role == Role::Service {
            let paths = paths.clone();
            let find = move || neighbours::find(&paths, now.time);
            for inheritance in
                tasks.spawn("inherit", INHERIT_TIMEOUT, find).wait().unwrap_or_default()
            {
                if store.inherit(&inheritance.records, now).is_ok() {
                    inheritance.remove_from_neighbour();
                }
            }
        }
        Resume {
            store,
            start_options: StartOptionsReader::default(),
            unseen: UnseenFinishes::default(),
            open_offers: BTreeMap::new(),
        }
    }

    /// A session that runs in one of these has to be seen, or it would be resumed a second time.
    pub fn folders(&self) -> Vec<Folder> {
        self.store.folders()
    }

    pub fn last_workspace(&self, id: &str) -> Option<&[PathBuf]> {
        self.store.last_workspace(id)
    }

    pub fn update(
        &mut self,
        cx: &mut Context,
        change: &Change,
        others: OtherFeatures,
    ) -> EndedRowChanges {
        if cx.role == Role::OneOff {
            return self.unseen.update(cx, change, &mut self.store, others);
        }
        self.note_sessions(cx, change);
        self.store.check_exits(cx.processes, cx.now.time);
        let ended_rows = self.unseen.update(cx, change, &mut self.store, others);
        self.offer(cx);
        if change.is_sweep {
            self.store.save_again_if_lost();
        }
        self.store.save_soon(cx.tasks, cx.now);
        ended_rows
    }

    fn note_sessions(&mut self, cx: &Context, change: &Change) {
        let has_new_options = self.start_options.collect();
        if change.rows.is_complete {
            self.start_options.follow_sessions(cx);
        }
        let table = &cx.sessions.table;
        let seen = |session| seen(cx, session, &self.start_options);
        if change.rows.is_complete || has_new_options {
            self.store.note_all(table.all().filter_map(seen).collect(), cx.now.time);
        } else if change.rows.has_new_state {
            for seen in table.select(&change.rows.rebuilt).filter_map(seen) {
                self.store.note_one(seen);
            }
        }
    }

    pub fn list_ended(&self, cx: &Context) -> Reply<Vec<Ended>> {
        let mut records = self.store.ended(cx.processes, cx.now.time);
        records.retain(|record| !runs_in_server(cx, record));
        Resume::read_all(cx, records)
    }

    pub fn find_ended(&self, cx: &Context, id: String) -> Reply<Option<Ended>> {
        if cx.sessions.table.rows().iter().any(|row| row.id == id) {
            return Reply::ready(None);
        }
        let mut records = self.store.ended(cx.processes, cx.now.time);
        records.retain(|record| record.address.id == id);
        if records.is_empty() {
            return old_conversation::find(cx, id, self.store.all().cloned().collect());
        }
        Resume::read_all(cx, records).try_map(|mut ended| Ok(ended.pop()))
    }

    fn read_all(cx: &Context, records: Vec<Record>) -> Reply<Vec<Ended>> {
        let now = cx.now.time;
        let names = Names::clone(&cx.sessions.names);
        let home = cx.paths.home.clone();
        let settings = cx.settings.clone();
        let zone = cx.zone.clone();
        Reply::task(cx, "read ended", move || {
            let render = RenderContext { settings: &settings, zone: &zone, now };
            let read =
                records.iter().filter_map(|it| read_ended::read_ended(it, &names, &home, render));
            let mut ended = Vec::from_iter(read);
            ended.sort_by_key(|session| std::cmp::Reverse(session.at));
            Ok(ended)
        })
    }

    pub fn close_offer(&mut self, ids: &[String]) -> Result<()> {
        self.store.note_offered(ids);
        Ok(())
    }

    fn offer(&mut self, cx: &Context) {
        self.open_offers.retain(|id, _| self.store.awaits_offer(id));
        let choose = |record: &Record| {
            if self.open_offers.contains_key(&record.address.id) || runs_in_server(cx, record) {
                return None;
            }
            window_for(record, cx.clients)
        };
        let mut offers = BTreeMap::<_, Vec<_>>::new();
        for (window, id) in self.store.offers(cx.processes, choose) {
            self.open_offers.insert(id.clone(), window);
            offers.entry(window).or_default().push(id);
        }
        for (window, ids) in offers {
            cx.clients.send(window, WindowCommand::OfferResume { ids });
        }
    }
}

impl Feature for Resume {
    fn next_deadline(&self, now: Now) -> Option<Instant> {
        self.store.next_deadline(now)
    }

    fn client_left(&mut self, cx: &mut Context, client: ClientId) {
        self.open_offers.retain(|_, window| *window != client);
        if let Some(extension_host) = cx.clients.window(client).and_then(|it| it.extension_host) {
            self.store.window_left(extension_host);
        }
    }

    fn problems(&self) -> Vec<String> {
        self.store.problems()
    }

    fn shut_down(&mut self, cx: &mut Context, reason: ShutdownReason) {
        if reason == ShutdownReason::Retired {
            self.store.stop_watching(cx.processes);
        }
        if reason != ShutdownReason::Displaced {
            self.store.save_now(cx.now);
        }
    }
}

/// A turn of Codex outlives its terminal, and has a row until it ends.
fn runs_in_server(cx: &Context, record: &Record) -> bool {
    cx.sessions.table.rows().iter().any(|row| row.pid.is_none() && row.id == record.address.id)
}

/// None for a session that is not remembered: an ignored one, a fix's, or a chat, which its own
/// extension brings back.
fn seen(cx: &Context, session: LiveSession, start_options: &StartOptionsReader) -> Option<Seen> {
    let LiveSession { placement, observation, row, .. } = session;
    let origin = &placement.origin;
    if origin.is_ignored || placement.place == Place::Chat || row.pull_request.is_some() {
        return None;
    }
    let record = Record {
        address: Address::of(observation)?,
        names_folder: origin.names_folder,
        start_options: start_options.get(origin.id?).cloned(),
        process: origin.id?,
        state: row.state,
        mid_turn: observation.has_open_turn(),
        may_be_unseen: !row.muted,
        terminal: terminal_record(placement, cx.clients),
        noted_at: cx.now.time,
        status: Status::Running,
    };
    Some(Seen { record, is_in_window: placement.window.is_some() })
}

fn terminal_record(placement: &Placement, clients: &Clients) -> TerminalRecord {
    let origin = &placement.origin;
    let window = placement.window.and_then(|client| clients.window(client));
    let leader = placement.own_shell.or(origin.leader().map(|leader| leader.id));
    let shell = if leader == origin.id { None } else { leader };
    // A terminal's program may end because its agent has: with no shell between them, or as tmux
    // does with its last pane.
    let above_shell = origin.lineage.iter().skip_while(|it| Some(it.id) != shell).nth(1);
    let terminal_program = if placement.place == Place::Tmux { None } else { above_shell };
    TerminalRecord {
        shell,
        terminal_program: terminal_program.map(|program| program.id),
        extension_host: placement.own_shell.and(window).and_then(|window| window.extension_host),
        window_has_left: false,
        workspace: window.map(Window::folders).unwrap_or_default().to_vec(),
        terminal_name: placement.given_name.clone(),
    }
}

/// A session waits for the workspace that it ran in. One that ran in none goes to any window.
fn window_for(record: &Record, clients: &Clients) -> Option<ClientId> {
    let workspace = &record.terminal.workspace;
    let window = if workspace.is_empty() {
        let holds = |it: &&Window| it.folders().iter().any(|it| record.address.cwd.starts_with(it));
        clients.windows().find(holds).or(clients.foremost_window())
    } else {
        clients.windows().find(|window| window.folders().iter().any(|it| workspace.contains(it)))
    };
    Some(window?.client)
}
