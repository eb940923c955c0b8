//! A conversation that Bellboard has no record of, such as one that a search has found.

use anyhow::ensure;
use bellboard_agents::start::Endpoint;
use bellboard_agents::{Address, Kind, is_plain_id};
use bellboard_core::end_reason::EndReason;
use bellboard_core::{RenderContext, Session, SessionLocation, State, Verdict, tr};
use bellboard_history::{Catalog, find_conversation};
use bellboard_protocol::resume::Ended;

use crate::context::Context;
use crate::launch;
use crate::reply::Reply;
use crate::resume_records::Record;
use crate::sessions::folders::found_with_unused;

/// `others` are the sessions that are on record.
pub(super) fn find(cx: &Context, id: String, others: Vec<Record>) -> Reply<Option<Ended>> {
    if !is_plain_id(&id) {
        return Reply::ready(None);
    }
    let mut folders = cx.sessions.followed_folders();
    let paths = cx.paths.clone();
    let settings = cx.settings.clone();
    let zone = cx.zone.clone();
    let now = cx.now.time;
    Reply::task(cx, "find conversation", move || {
        folders.extend(found_with_unused(&paths.home));
        let catalog = Catalog::of_folders(folders.into_iter().map(|it| (it.agent, it.path)));
        let Some(address) = find_conversation(&catalog, &id) else { return Ok(None) };
        let Some(kind) = Kind::of(address.agent) else { return Ok(None) };
        let folder = address.cwd.display().to_string();
        ensure!(address.cwd.is_dir(), tr!("resume-folder-gone", folder = folder));
        let observation = (kind.read_ended)(&address)?;
        let render = RenderContext { settings: &settings, zone: &zone, now };
        let verdict = Verdict::dormant(&observation);
        let session = Session::new(&observation, verdict, SessionLocation::default(), render);
        let arguments = (kind.resume_arguments)(&id);
        Ok(Some(Ended {
            id,
            pid: 0,
            name: session.name,
            project: session.project,
            last_state: State::Idle,
            was_mid_turn: false,
            at: session.details.last_activity_at.unwrap_or(now),
            end_reason: EndReason::Unknown,
            launch: launch::of_agent(kind, &address, arguments, false, &paths.home),
            agent: address.agent,
            endpoint: likely_endpoint(&address, &others),
            lost_flags: Vec::new(),
        }))
    })
}

/// That of the account's latest session in the same folder, or else anywhere.
fn likely_endpoint(address: &Address, others: &[Record]) -> Option<Endpoint> {
    let of_account = others.iter().filter(|it| it.address.account == address.account);
    let nearest = of_account.max_by_key(|it| (it.address.cwd == address.cwd, it.noted_at))?;
    Some(nearest.start_options.as_ref()?.endpoint.clone())
}
