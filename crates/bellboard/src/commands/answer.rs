//! `bellboard answer`.

use anyhow::Result;
use bellboard_core::reading::Answer;
use bellboard_os::Paths;
use bellboard_protocol::reading::{AnswerParams, GiveAnswer};
use bellboard_protocol::sessions::GetSnapshot;
use clap::CommandFactory;
use clap::error::ErrorKind;

use crate::backend::{AGENT_TIMEOUT, Backend};
use crate::cli::{self, Cli, Decision};
use crate::{naming, view};

pub fn run(paths: &Paths, options: cli::Answer) -> Result<()> {
    let cli::Answer { session, request, decision, answers, message } = options;
    if message.is_some() && decision != Decision::Deny {
        exit_for_usage("--message goes only with deny");
    }
    if !answers.is_empty() && decision != Decision::Reply {
        exit_for_usage("an ANSWER goes only with reply; to say why you deny, use --message");
    }
    let answer = match decision {
        Decision::Allow => Answer::Allow,
        Decision::Deny => Answer::Deny { message },
        Decision::Reply => {
            Answer::Reply { answers: answers.into_iter().map(|it| vec![it]).collect() }
        }
    };
    let (mut backend, engine_error) = Backend::open(paths)?;
    if let Some(error) = engine_error {
        return Err(error);
    }
    let session = naming::running(&backend.call::<GetSnapshot>(())?, &session)?.key();
    let params = AnswerParams { session, request, answer };
    view::print(&view::clean(&backend.call_within::<GiveAnswer>(AGENT_TIMEOUT, params)?))
}

fn exit_for_usage(message: &str) -> ! {
    Cli::command().error(ErrorKind::ArgumentConflict, message).exit()
}
