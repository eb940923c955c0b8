//! What an announcement says.

use jiff::SignedDuration;

use super::Item;
use crate::catalog::{length, moment, word};
use crate::text::one_line;
use crate::{AlertKind, Reason, RenderContext, tr};

const MOST_NAMES: usize = 3;
const LONGEST_SUBJECT: usize = 120;

pub(super) fn title(items: &[Item]) -> String {
    let mut projects = Vec::new();
    for project in items.iter().filter_map(Item::place) {
        if !projects.contains(&project) {
            projects.push(project);
        }
    }
    if projects.is_empty() { tr!("extension-name") } else { listed(projects) }
}

/// The text of an announcement. The items must be sorted by kind.
pub(super) fn text(items: &[Item], names_projects: bool, render: RenderContext) -> String {
    let who = |item: &Item| match item.place() {
        Some(project) if names_projects => {
            tr!("alert-who-in", name = &item.name, project = project)
        }
        _ => tr!("alert-who", name = &item.name),
    };
    if let [item] = items {
        return single_item_text(item, &who(item), render);
    }
    let sentences = items.chunk_by(|a, b| a.kind == b.kind).map(|alike| {
        let names = listed(alike.iter().map(who).collect());
        tr!(&format!("burst-{}", word(alike[0].kind)), count = alike.len(), names = names)
    });
    Vec::from_iter(sentences).join(" ")
}

fn listed(names: Vec<String>) -> String {
    let named = names[..names.len().min(MOST_NAMES)].join(&tr!("list-separator"));
    match names.len().saturating_sub(MOST_NAMES) {
        0 => named,
        more => tr!("list-and-more", names = named, count = more),
    }
}

fn single_item_text(item: &Item, who: &str, render: RenderContext) -> String {
    let time = |at| moment(at, render.now, render.zone);
    match item.kind {
        AlertKind::NeedsYou | AlertKind::Parked => wait_text(item, who, render),
        AlertKind::Reminder => {
            tr!("alert-reminder", time = time(item.since), text = wait_text(item, who, render))
        }
        AlertKind::Finished | AlertKind::Failed => {
            let ending_text = ending_text(item, who);
            match (item.reason, item.quota_resets_at, &item.error_label) {
                (Some(Reason::Quota), Some(at), _) => {
                    tr!("alert-with-reset", text = ending_text, time = time(at))
                }
                (Some(Reason::Asked), ..) => tr!("alert-with-question", text = ending_text),
                (_, _, Some(error)) => {
                    tr!("alert-with-subject", text = ending_text, subject = error)
                }
                _ => tr!("alert-sentence", text = ending_text),
            }
        }
    }
}

fn wait_text(item: &Item, who: &str, render: RenderContext) -> String {
    let message = match item.reason {
        Some(Reason::Quota) => {
            let reset = item.quota_resets_at.map(|at| moment(at, render.now, render.zone));
            return tr!("alert-parked", who = who, time = reset.unwrap_or_default());
        }
        Some(Reason::Permission) => "alert-permission",
        Some(Reason::Question | Reason::Asked) => "alert-question",
        Some(Reason::Plan) => "alert-plan",
        _ => "alert-needs_you",
    };
    let text = tr!(message, who = who);
    match &item.waits_for {
        Some(it) => tr!("alert-with-subject", text = text, subject = one_line(it, LONGEST_SUBJECT)),
        None => tr!("alert-sentence", text = text),
    }
}

fn ending_text(item: &Item, who: &str) -> String {
    let message = match (item.kind, item.reason) {
        (_, Some(Reason::Quota)) => "alert-quota",
        (AlertKind::Failed, _) => "alert-failed",
        _ => "alert-finished",
    };
    let text = tr!(message, who = who);
    match item.worked_seconds.and_then(|seconds| seconds.try_into().ok()) {
        Some(seconds) => {
            tr!("alert-after", text = text, length = length(SignedDuration::from_secs(seconds)))
        }
        None => text,
    }
}
