//! Reads what a newer host sends. A value that this engine does not know becomes "unknown", or the
//! safest that it has, so that it costs neither the host nor the row.

use anyhow::{Result, anyhow};
use bellboard_core::hosts::RemoteSession;
use bellboard_core::naming::NameStatus;
use bellboard_core::projects::work::Work;
use bellboard_core::{
    Action, Agent, Alert, Context, Effort, Ending, Level, MutedBy, NameSource, Place, Reason,
    State, tr,
};
use bellboard_protocol::hosts::HostUpdate;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) fn read_update(mut json: Value) -> serde_json::Result<HostUpdate> {
    if let Ok(update) = HostUpdate::deserialize(&json) {
        return Ok(update);
    }
    keep_known::<Alert>(&mut json, "alerts");
    if let Some(rows) = json.get_mut("rows").and_then(Value::as_object_mut) {
        for row in rows.values_mut().filter(|row| !row.is_null()) {
            repair_row(row);
        }
    }
    serde_json::from_value(json)
}

/// The answer to a request that was passed on. An explanation holds a session.
pub(super) fn read_answer<T: DeserializeOwned>(mut json: Value) -> Result<T> {
    if let Some(session) = json.get_mut("session") {
        repair_session(session);
    }
    keep_known::<bellboard_core::Change>(&mut json, "changes");
    serde_json::from_value(json).map_err(|_| anyhow!(tr!("host-garbled")))
}

fn repair_row(row: &mut Value) {
    if let Some(session) = row.get_mut("session") {
        repair_session(session);
    }
    if let Some(ending) = row.get_mut("ending") {
        replace_unknown::<bellboard_core::Outcome>(ending, "outcome", "replied".into());
    }
    replace_unknown::<Option<Ending>>(row, "ending", Value::Null);
    if RemoteSession::deserialize(&*row).is_err() {
        tracing::info!("a host has sent a row that cannot be read");
        *row = Value::Null;
    }
}

fn repair_session(session: &mut Value) {
    // A false wait costs less than a missed one.
    replace_unknown::<State>(session, "state", "needs_you".into());
    replace_unknown::<Agent>(session, "agent", "other".into());
    // Such a name is kept off the lock screen.
    replace_unknown::<NameSource>(session, "name_source", "prompt".into());
    replace_unknown::<Option<NameStatus>>(session, "name_status", Value::Null);
    replace_unknown::<Option<Reason>>(session, "reason", Value::Null);
    replace_unknown::<Option<MutedBy>>(session, "muted_by", Value::Null);
    replace_unknown::<Option<Place>>(session, "place", "unknown".into());
    replace_unknown::<Option<Work>>(session, "git", Value::Null);
    replace_unknown::<Option<Effort>>(session, "effort", Value::Null);
    replace_unknown::<Option<Context>>(session, "context", Value::Null);
    replace_unknown::<Option<Level>>(session, "context_level", Value::Null);
    keep_known::<Action>(session, "actions");
}

fn replace_unknown<T: DeserializeOwned>(object: &mut Value, field: &str, substitute: Value) {
    if let Some(value) = object.get_mut(field)
        && T::deserialize(&*value).is_err()
    {
        *value = substitute;
    }
}

fn keep_known<T: DeserializeOwned>(object: &mut Value, field: &str) {
    if let Some(list) = object.get_mut(field).and_then(Value::as_array_mut) {
        list.retain(|item| T::deserialize(item).is_ok());
    }
}
