//! The live dashboard. A [`Model`] holds what is shown, [`keys`] changes it or asks for an action,
//! [`draw`] lays it out, and a [`Screen`] has the terminal for as long as it lives. A [`Reader`] shows
//! one session in full.

mod draw;
mod draw_reader;
mod keys;
mod list;
mod model;
mod peek;
mod reader;
mod screen;

use std::io::{self, IsTerminal};
use std::process::Command;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use bellboard_client::Client;
use bellboard_core::reading::Answer;
use bellboard_core::{Action, State, tr};
use bellboard_os::{Paths, child, tmux};
use bellboard_protocol::Environment;
use bellboard_protocol::actions::{Act, ActionRequest, Outcome};
use bellboard_protocol::reading::{AnswerParams, GiveAnswer, Read};
use jiff::Timestamp;
use ratatui::crossterm::event;

use crate::backend::AGENT_TIMEOUT;
use crate::feed::{self, Update};
use crate::launch;
use keys::KeyCommand;
use model::Model;
use reader::Reader;
use screen::Screen;

/// Ages are shown to the second.
const TICK: Duration = Duration::from_secs(1);

enum Event {
    Feed(Update),
    /// The next is read only when the sender asks, so that no key meant for a child, or for the
    /// shell afterwards, is taken.
    Input(event::Event, mpsc::Sender<()>),
    /// A signal has come, or the terminal has gone.
    End,
}

impl From<Update> for Event {
    fn from(update: Update) -> Event {
        Event::Feed(update)
    }
}

pub fn can_open() -> bool {
    io::stdout().is_terminal()
        && io::stdin().is_terminal()
        && std::env::var_os("TERM").is_none_or(|it| it != "dumb")
}

pub fn run(paths: &Paths, environment: Environment, is_demo: bool) -> Result<()> {
    let (sender, events) = mpsc::sync_channel(1);
    let signals = sender.clone();
    child::on_termination(move || drop(signals.send(Event::End)))?;
    let mut screen = Screen::open()?;
    feed::follow(paths.clone(), environment.clone(), sender.clone());
    thread::spawn(move || read_input(&sender));
    let mut model = Model::new(paths.home.clone(), is_demo);
    let connect = || {
        let mut client = Client::find(paths)?.context(tr!("status-bar-away"))?;
        client.introduce(environment.clone())?;
        Ok(client)
    };
    loop {
        follow_reader(&mut model, &connect);
        screen.draw(|frame| draw::draw(frame, &mut model, Timestamp::now()))?;
        match events.recv_timeout(TICK) {
            Ok(Event::Feed(update)) => model.take(update),
            Ok(Event::Input(input, next)) => {
                match keys::take(&mut model, &input) {
                    None => {}
                    Some(KeyCommand::Quit) => return Ok(()),
                    Some(KeyCommand::Suspend) => screen.release_during(child::suspend)?,
                    Some(KeyCommand::Redraw) => screen.clear()?,
                    Some(KeyCommand::Act(action)) => {
                        model.message = conclude(act(&model, action, &connect), &mut screen)?;
                        let has_jumped = action == Action::Open
                            && model.selected().is_some()
                            && model.message.is_none();
                        // A popup would cover the pane that it has gone to.
                        if has_jumped && tmux::is_in_popup() {
                            return Ok(());
                        }
                    }
                    Some(KeyCommand::Resume(id)) => {
                        model.message =
                            screen.release_during(|| resume(&id))?.err().map(|it| it.to_string());
                    }
                    Some(KeyCommand::Read) => {
                        model.message =
                            read(&mut model, &connect).err().map(|it| format!("{it:#}"));
                    }
                    Some(KeyCommand::Answer(given)) => {
                        let said = answer(&mut model, given, &connect);
                        model.message = Some(said.unwrap_or_else(|error| format!("{error:#}")));
                    }
                    Some(KeyCommand::CloseReader) => model.reader = None,
                    Some(KeyCommand::Say(message)) => model.message = Some(message),
                }
                let _ = next.send(());
            }
            Ok(Event::End) => return Ok(()),
            Err(_) => model.tick(),
        }
    }
}

fn read_input(events: &SyncSender<Event>) {
    while let Ok(input) = event::read() {
        let (next, asked) = mpsc::channel();
        if events.send(Event::Input(input, next)).is_err() || asked.recv().is_err() {
            return;
        }
    }
    let _ = events.send(Event::End);
}

type Connect<'a> = &'a dyn Fn() -> Result<Client>;

/// Opens the reader on the selected session, or brings it up to date.
fn read(model: &mut Model, connect: Connect) -> Result<()> {
    let Some(session) = model.selected().cloned() else { return Ok(()) };
    let reading = connect()?.call_within::<Read>(AGENT_TIMEOUT, session.key())?.reading;
    match &mut model.reader {
        Some(reader) => reader.update(session, reading),
        None => model.reader = Some(Reader::new(session, reading)),
    }
    Ok(())
}

/// While the user types, the reader stays as it is, so that no letter is taken for a key.
fn follow_reader(model: &mut Model, connect: Connect) {
    let Some(reader) = model.reader.as_ref().filter(|it| it.typing.is_none()) else { return };
    let selected = model.selected();
    if selected == Some(&reader.session) {
        return;
    }
    let is_same = selected.is_some_and(|it| reader.session.key().distance(&it.key()).is_some());
    if !is_same || read(model, connect).is_err() {
        model.reader = None;
    }
}

fn answer(model: &mut Model, answer: Answer, connect: Connect) -> Result<String> {
    let reader = model.reader.as_ref().with_context(|| tr!("answer-gone"))?;
    let request = reader.answerable().with_context(|| tr!("answer-gone"))?.id.clone();
    let params = AnswerParams { session: reader.session.key(), request, answer };
    let said = connect()?.call_within::<GiveAnswer>(AGENT_TIMEOUT, params)?;
    model.reader = None;
    model.select(0);
    Ok(said)
}

fn act(model: &Model, action: Action, connect: Connect) -> Result<Outcome> {
    let Some(session) = model.selected() else { return Ok(Outcome::Done) };
    if action == Action::MarkSeen && session.state == State::NeedsYou {
        bail!(tr!("seen-still-waits", name = &session.name));
    }
    Ok(match connect()?.call::<Act>(ActionRequest::new(session.key(), action))? {
        Outcome::Elsewhere { .. } if model.is_demo => {
            Outcome::Elsewhere { message: tr!("demo-no-terminal") }
        }
        outcome => outcome,
    })
}

/// The user may decline its question, so how it exits says nothing.
fn resume(id: &str) -> io::Result<()> {
    Command::new(std::env::current_exe()?).args(["resume", id]).status().map(drop)
}

/// Does what is left of an action, and returns what to tell the user.
fn conclude(outcome: Result<Outcome>, screen: &mut Screen) -> io::Result<Option<String>> {
    Ok(match outcome {
        Ok(Outcome::Attach { launch }) => {
            screen.release_during(|| launch::run(&launch))?.err().map(|it| it.to_string())
        }
        Ok(Outcome::Elsewhere { message }) => Some(message),
        // None of the dashboard's actions has another outcome that needs a word.
        Ok(_) => None,
        Err(error) => Some(format!("{error:#}")),
    })
}
