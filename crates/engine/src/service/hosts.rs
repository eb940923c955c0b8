//! The engine's part among machines: it follows the listed hosts, and is followed by others.

use std::time::Instant;

use anyhow::Result;
use bellboard_core::hosts::{self, Presence, Reachability};
use bellboard_core::text::one_line;
use bellboard_core::{Alert, Session, tr};
use bellboard_protocol::{Call, Launch, Outcome};
use jiff::Timestamp;

use super::Answer;
use super::alerting::subjects;
use super::engine::Engine;
use crate::alerts::has_desktop;

impl Engine {
    fn presence(&self) -> Presence {
        let (clients, settings) = (&self.clients, &self.config.settings);
        let window = clients.foremost_window();
        let can_notify = settings.system_notifications
            && window.map_or(clients.desktop().is_local(), |it| {
                has_desktop(&it.reach, clients.desktop())
            });
        let reachability = match () {
            _ if clients.focused_window().is_some_and(|it| !it.reach.is_idle) => {
                Reachability::Window
            }
            _ if can_notify && (self.stays || clients.are_watching()) => Reachability::Desktop,
            _ if window.is_some() || settings.runs_alert_command() => Reachability::Indirect,
            _ => Reachability::None,
        };
        Presence { reachability, left_at: clients.left_at }
    }

    /// A follower is no reason to follow: two engines that list each other would never end.
    pub(super) fn tend_hosts(&mut self) {
        if self.stays || self.clients.are_watching() {
            self.watched_at = Some(Instant::now());
        }
        let is_wanted = self.watched_at.is_some_and(|at| at.elapsed() < self.options.linger);
        let listed =
            if is_wanted { hosts::listed(&self.config.settings.hosts) } else { Vec::new() };
        let presence = self.presence();
        self.todo.update |= self.hosts.tend(&listed, presence, self.clients.desktop());
    }

    /// Picks who tells of each of this machine's sessions, and tells the followers.
    pub(super) fn serve_followers(&mut self, rows: &[Session], raised: &[Alert], now: Timestamp) {
        if self.followers.is_empty() {
            return;
        }
        // A pause in a remote window must not send its alerts to the user's own machine instead.
        let own = self.announcer.value.paused_until(now).is_none().then(|| self.presence());
        for (follower, news) in self.followers.serve(&subjects(rows, &self.observer), raised, own) {
            self.clients.publish_followed(follower, news);
        }
    }

    /// None unless the call is about a session of another machine.
    pub(super) fn forward(&self, call: &Call) -> Option<Result<Answer>> {
        let id = match call {
            Call::LookAtSession { id } => id,
            Call::Act(request) | Call::Check(request) | Call::StillRunning(request) => {
                &request.session.id
            }
            Call::Explain(key) | Call::Brief(key) | Call::Name { session: key, .. } => &key.id,
            _ => return None,
        };
        if self.clients.snapshot().sessions.iter().any(|own| own.id == *id) {
            return None;
        }
        let (host, answer) = self.hosts.forward(id, call.clone())?;
        Some(match call {
            Call::Act(_) => {
                Answer::later(move || Ok(from_afar(serde_json::from_value(answer()?)?, &host)))
            }
            _ => Answer::later(answer),
        })
    }
}

/// A host never names a program for this machine to run: what it would attach to is reached through ssh.
fn from_afar(outcome: Outcome, host: &str) -> Outcome {
    let says = |message: &str| Outcome::Elsewhere {
        message: tr!("host-says", host = host, message = one_line(message, 400)),
    };
    match outcome {
        Outcome::Attach { launch } => match command_line(&launch) {
            Some(line) => Outcome::Attach {
                launch: Launch {
                    program: "ssh".into(),
                    arguments: ["-t", "-o", "RemoteCommand=none", "--", host, &line]
                        .map(String::from)
                        .into(),
                    cwd: None,
                    variables: Default::default(),
                    terminal_name: None,
                },
            },
            None => says(&tr!("host-garbled")),
        },
        Outcome::Elsewhere { message } => says(&message),
        Outcome::Pasted { hint, shown } => {
            Outcome::Pasted { hint, shown: Box::new(from_afar(*shown, host)) }
        }
        other => other,
    }
}

/// A login shell has the user's own `PATH`.
fn command_line(launch: &Launch) -> Option<String> {
    let (mut words, variables) = (vec!["env".to_owned()], launch.variables.iter());
    words.extend(
        variables.clone().filter(|it| it.1.is_none()).flat_map(|it| ["-u".into(), it.0.clone()]),
    );
    words.extend(variables.filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?))));
    words.extend([launch.program.to_str()?.into()].into_iter().chain(launch.arguments.clone()));
    let inner = shlex::try_join(words.iter().map(String::as_str)).ok()?;
    Some(format!(r#"exec "$SHELL" -l -c {}"#, shlex::try_quote(&inner).ok()?))
}
