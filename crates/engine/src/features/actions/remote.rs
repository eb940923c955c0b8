//! An action on a session of another machine.

use anyhow::Result;
use bellboard_core::text::one_line;
use bellboard_core::tr;
use bellboard_protocol::Launch;
use bellboard_protocol::actions::{Act, ActionRequest, Outcome};

use crate::context::Context;
use crate::features::hosts::Hosts;
use crate::reply::Reply;

pub(super) fn act(
    cx: &Context,
    mut request: ActionRequest,
    hosts: &Hosts,
) -> Result<Reply<Outcome>> {
    let host = request.session.host.take().unwrap_or_default();
    let reply = hosts.forward::<Act>(cx, &host, request)?;
    Ok(reply.try_map(move |outcome| Ok(localize(outcome, &host))))
}

/// A host never names a program for this machine to run: what it would attach to is reached through ssh.
fn localize(outcome: Outcome, host: &str) -> Outcome {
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
        // A host names no folder for this machine to open.
        Outcome::WindowClosed { question, .. } => says(&question),
        Outcome::Pasted { hint, shown } => {
            Outcome::Pasted { hint, shown: Box::new(localize(*shown, host)) }
        }
        other => other,
    }
}

/// A login shell has the user's own `PATH`.
fn command_line(launch: &Launch) -> Option<String> {
    let mut unset = Vec::new();
    let mut set = Vec::new();
    for (name, value) in &launch.variables {
        match value {
            Some(value) => set.push(format!("{name}={value}")),
            None => unset.extend(["-u".to_owned(), name.clone()]),
        }
    }
    let program = launch.program.to_str()?.to_owned();
    let words = [vec!["env".into()], unset, set, vec![program], launch.arguments.clone()].concat();
    let inner = shlex::try_join(words.iter().map(String::as_str)).ok()?;
    Some(format!(r#"exec "$SHELL" -l -c {}"#, shlex::try_quote(&inner).ok()?))
}
