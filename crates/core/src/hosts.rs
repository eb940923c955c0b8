//! Other machines whose sessions are shown here, and which machine tells the user of each.
//!
//! An engine that **follows** a host is sent that host's own sessions, and never those that the host
//! has from a third, so hosts that list each other do not loop. The host picks the one teller of each
//! alert, so that no two machines can disagree about it.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalog::word;
use crate::text::one_line;
use crate::{Alert, Ending, Session, tr};

const MOST_HOSTS: usize = 64;
const LONGEST_NAME: usize = 255;
const LONGEST_BACK_OFF: SignedDuration = SignedDuration::from_secs(60);

/// Its JSON is public.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct HostStatus {
    pub name: String,
    pub state: HostState,
    /// Why it is out of reach.
    pub cause: Option<String>,
    /// How many of its sessions needed the user when it went out of reach.
    pub waiting: usize,
    /// It has refused the login, and is not tried again until the user asks.
    #[serde(default)]
    pub refused: bool,
    pub label: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HostState {
    Connecting,
    Connected,
    OutOfReach,
    /// It is this machine, or one that is listed under another name too.
    Duplicate,
    /// Nothing here shows sessions as they change.
    NotFollowed,
}

impl HostStatus {
    pub fn new(name: &str, state: HostState, cause: Option<String>, waiting: usize) -> HostStatus {
        let why = cause.as_deref().unwrap_or_default().trim_end_matches('.');
        let label =
            tr!(&format!("host-{}", word(state)), host = name, cause = why, count = waiting);
        HostStatus { name: name.into(), state, cause, waiting, refused: false, label }
    }

    pub fn refused(name: &str, cause: String, waiting: usize) -> HostStatus {
        let status = HostStatus::new(name, HostState::OutOfReach, Some(cause), waiting);
        let label = format!("{} {}", status.label, tr!("host-not-retried"));
        HostStatus { refused: true, label, ..status }
    }
}

/// Each once, in their order.
pub fn listed(setting: &[String]) -> Vec<&str> {
    let mut names = Vec::new();
    for name in setting.iter().map(|name| name.trim()).filter(|name| !name.is_empty()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// A name goes to `ssh` as one argument, and from there into the commands of its configuration.
pub(crate) fn validate(setting: &[String]) -> Option<String> {
    let is_sound = |name: &str| {
        name.len() <= LONGEST_NAME
            && !name.starts_with('-')
            && !name.contains("@-")
            && name.chars().all(|c| c.is_alphanumeric() || "._-@:/[]%+".contains(c))
    };
    if setting.len() > MOST_HOSTS {
        return Some(tr!("settings-too-many-hosts", count = MOST_HOSTS));
    }
    let bad = listed(setting).into_iter().find(|name| !is_sound(name))?;
    Some(tr!("settings-not-for-ssh", value = one_line(bad, 60)))
}

/// The wait after so many failures in a row.
pub fn back_off(failures: u32) -> SignedDuration {
    (SignedDuration::from_millis(500) * (1 << failures.min(8))).min(LONGEST_BACK_OFF)
}

/// How well a machine can reach the user. The greater is the better.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Presence {
    pub reachability: Reachability,
    /// When a window there last lost the focus.
    pub left_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reachability {
    #[default]
    None,
    /// A window that the user is not in, or their own command.
    Indirect,
    Desktop,
    /// The user is in a window there.
    Window,
}

/// A host's session, as it tells a follower of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RemoteSession {
    pub session: Session,
    pub ending: Option<Ending>,
    /// The follower is to tell the user of it.
    pub is_yours: bool,
}

impl RemoteSession {
    /// Its terminal, its window and its project would be taken for this machine's.
    pub fn arrived_from(self, host: &str) -> RemoteSession {
        let session = Session {
            host: Some(host.into()),
            terminal_pid: None,
            window_pid: None,
            project_path: None,
            project_badge: None,
            ..self.session
        };
        RemoteSession { session, ..self }
    }
}

/// The follower that tells of each session, by its id. None stands for the host itself.
#[derive(Debug)]
pub struct AlertOwners<F>(BTreeMap<String, Option<F>>);

impl<F> Default for AlertOwners<F> {
    fn default() -> AlertOwners<F> {
        AlertOwners(BTreeMap::new())
    }
}

impl<F: Copy + PartialEq> AlertOwners<F> {
    /// The teller is picked with each alert, and keeps its reminder unless it has lost the user altogether.
    pub fn note<'a>(
        &mut self,
        ids: impl Iterator<Item = &'a str>,
        raised: &[Alert],
        own: Presence,
        followers: &[(F, Presence)],
    ) {
        let mut before = std::mem::take(&mut self.0);
        if followers.is_empty() {
            return;
        }
        let all = || {
            [(None, own)]
                .into_iter()
                .chain(followers.iter().map(|(it, presence)| (Some(*it), *presence)))
        };
        // Of equals the last wins: people follow from where they sit.
        let able = all().filter(|(_, presence)| presence.reachability > Reachability::None);
        let best = able.max_by_key(|(_, presence)| *presence).and_then(|(it, _)| it);
        let can_tell = |teller: &Option<F>| {
            all().any(|(it, at)| it == *teller && at.reachability > Reachability::None)
        };
        for id in ids {
            let is_raised = raised.iter().any(|alert| alert.session == id);
            let kept = Some(before.remove(id).flatten()).filter(|it| !is_raised && can_tell(it));
            self.0.entry(id.into()).or_insert(kept.unwrap_or(best));
        }
    }

    pub fn of(&self, id: &str) -> Option<F> {
        self.0.get(id).copied().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::AlertKind;

    #[test]
    fn an_alert_has_one_teller_where_the_user_is() {
        let at = |reachability, second| Presence {
            reachability,
            left_at: Timestamp::from_second(second).ok(),
        };
        let raised =
            [Alert { session: "s".into(), kind: AlertKind::NeedsYou, worked_seconds: None }];
        let mut owners = AlertOwners::default();
        for (is_raised, own, laptop, teller) in [
            (true, at(Reachability::Window, 0), at(Reachability::Desktop, 9), None),
            (false, at(Reachability::Indirect, 0), at(Reachability::Window, 0), None),
            (true, at(Reachability::Indirect, 9), at(Reachability::Desktop, 0), Some("laptop")),
            (false, at(Reachability::Window, 0), at(Reachability::Desktop, 0), Some("laptop")),
            (false, at(Reachability::Indirect, 0), at(Reachability::None, 0), None),
            (false, at(Reachability::None, 0), at(Reachability::Desktop, 0), Some("laptop")),
            (true, at(Reachability::Desktop, 2), at(Reachability::Desktop, 1), None),
            (true, at(Reachability::Desktop, 1), at(Reachability::Desktop, 2), Some("laptop")),
            (true, at(Reachability::Desktop, 0), at(Reachability::Desktop, 0), Some("laptop")),
            (true, at(Reachability::None, 0), at(Reachability::None, 0), None),
        ] {
            owners.note(["s"].into_iter(), &raised[..is_raised.into()], own, &[("laptop", laptop)]);
            assert_eq!(owners.of("s"), teller, "{own:?} {laptop:?}");
        }
    }

    #[test]
    fn a_name_is_a_destination_and_never_an_option_or_a_command() {
        let objects = |name: &str| validate(&[name.into()]).is_some();
        for name in ["box", " dev@10.0.0.2 ", "ssh://dev@[::1]:2222", "büro", ""] {
            assert!(!objects(name), "{name}");
        }
        for name in ["-oProxyCommand=x", "dev@-x", "box -p 22", "$(id)", "a;b", "a\nb"] {
            assert!(objects(name), "{name}");
        }
    }

    #[test]
    fn the_back_off_doubles_up_to_a_minute() {
        assert_eq!([1, 2, 3, 7, 99].map(|it| back_off(it).as_secs()), [1, 2, 4, 60, 60]);
    }
}
