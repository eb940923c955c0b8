//! From a record of an ended session to what the user is shown, and the command that resumes it.

use std::path::Path;

use bellboard_agents::{Kind, is_plain_id};
use bellboard_core::end_reason::EndReason;
use bellboard_core::naming::Names;
use bellboard_core::{Observation, RenderContext, Session, SessionLocation, Verdict};
use bellboard_protocol::resume::Ended;

use crate::launch;
use crate::resume_records::Record;

/// Reads the transcript. None if it holds nothing to resume.
pub(super) fn read_ended(
    record: &Record,
    names: &Names,
    home: &Path,
    render: RenderContext,
) -> Option<Ended> {
    let address = &record.address;
    let kind = Kind::of(address.agent)?;
    let observation = read_observation(record)?;
    if observation.details.last_prompt.is_none() && observation.details.last_reply.is_none() {
        return None;
    }
    // It may have gone on, or been resumed, with no engine watching.
    let has_finished = record.has_finished_since(&observation);
    let has_run_again = observation.details.last_activity_at > record.ended_at();
    let tab_name = record.terminal.terminal_name.as_deref();
    let session = row_of(record, &observation, Verdict::dormant(&observation), names, render);

    let mut options = record.start_options.clone().unwrap_or_default();
    options.drop_missing_paths(&kind.start_options);
    let arguments = [(kind.resume_arguments)(&address.id), options.arguments()].concat();
    let mut launch = launch::of_agent(kind, address, arguments, record.names_folder, home);
    launch.variables.extend(options.variables.into_iter().map(|(name, it)| (name, Some(it))));
    launch.terminal_name = tab_name.map(String::from);
    Some(Ended {
        id: address.id.clone(),
        pid: record.process.pid,
        name: session.name,
        project: session.project,
        last_state: record.state,
        was_mid_turn: record.mid_turn && !has_finished && !has_run_again,
        at: session.details.last_activity_at.unwrap_or(record.noted_at),
        end_reason: if has_run_again { EndReason::Unknown } else { record.end_reason()? },
        launch,
        agent: address.agent,
        endpoint: record.start_options.as_ref().map(|options| options.endpoint.clone()),
        lost_flags: options.lost_flags,
    })
}

pub(super) fn read_observation(record: &Record) -> Option<Observation> {
    let kind = Kind::of(record.address.agent)?;
    if !is_plain_id(&record.address.id) {
        return None;
    }
    (kind.read_ended)(&record.address).ok()
}

pub(super) fn row_of(
    record: &Record,
    observation: &Observation,
    verdict: Verdict,
    names: &Names,
    render: RenderContext,
) -> Session {
    let tab_name = record.terminal.terminal_name.as_deref();
    let shell = record.terminal.shell.unwrap_or(record.process);
    let given_name = tab_name.map(|name| names.whole_name(name, &record.address.id, shell.pid));
    let location = SessionLocation { given_name, ..SessionLocation::default() };
    Session::new(observation, verdict, location, render)
}
