//! The socket. Each client has a thread that reads and one that writes, so none can hold up the loop.

use std::io::{self, BufReader, Write};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use bellboard_os::socket::{self, Listener, Stream};
use bellboard_protocol::{Call, Notice};
use lsp_server::{ErrorCode, Message, Response};
use serde_json::Value;

use super::outbox::Outbox;
use super::{Answer, ClientId, Event};
use crate::wire;

pub(super) fn serve(listener: Listener, events: SyncSender<Event>) -> io::Result<()> {
    let accept = move || {
        for number in 0.. {
            let (client, events) = (ClientId(number), events.clone());
            let started = socket::accept(&listener).and_then(|stream| {
                thread::Builder::new()
                    .name("reader".into())
                    .spawn(move || attend(client, stream, &events))
            });
            if let Err(error) = started {
                tracing::warn!("cannot take a client: {error}");
                thread::sleep(Duration::from_millis(200));
            }
        }
    };
    thread::Builder::new().name("listener".into()).spawn(accept).map(drop)
}

/// Lets both threads write whole messages.
struct Writer(Mutex<Arc<Stream>>);

impl Writer {
    fn stream(&self) -> io::Result<MutexGuard<'_, Arc<Stream>>> {
        self.0.lock().map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn send(&self, response: Response) -> io::Result<()> {
        wire::write(&**self.stream()?, response)
    }

    fn notify(&self, notice: Notice) -> io::Result<()> {
        let bytes = wire::frame(&notice)?;
        drop(notice);
        (&**self.stream()?).write_all(&bytes)
    }
}

fn attend(client: ClientId, stream: Stream, events: &SyncSender<Event>) {
    let stream = Arc::new(stream);
    let (writer, outbox) =
        (Arc::new(Writer(Mutex::new(stream.clone()))), Arc::new(Outbox::default()));
    let (notice_writer, notices) = (writer.clone(), outbox.clone());
    let send_notices = move || {
        while let Some(notice) = notices.next() {
            if notice_writer.notify(notice).is_err() {
                notices.close();
            }
        }
    };
    let _ = events.send(Event::Joined(client, outbox.clone()));
    let attended = thread::Builder::new().name("writer".into()).spawn(send_notices);
    if let Err(error) = attended.and_then(|_| answer_calls(client, stream, &writer, events)) {
        tracing::info!("dropped client {}: {error}", client.0);
    }
    outbox.close();
    let _ = events.send(Event::Left(client));
}

/// One call at a time, so a client that floods the engine or does not read only slows itself.
fn answer_calls(
    client: ClientId,
    stream: Arc<Stream>,
    writer: &Writer,
    events: &SyncSender<Event>,
) -> io::Result<()> {
    let mut reader = BufReader::new(wire::Shared(stream));
    let mut greeted = false;
    while let Some(message) = wire::read(&mut reader)? {
        let (id, call) = match message {
            Message::Request(request) => {
                (Some(request.id), wire::join(request.method, request.params))
            }
            Message::Notification(notice) => (None, wire::join(notice.method, notice.params)),
            Message::Response(_) => continue,
        };
        greeted |= matches!(call, Ok(Call::Hello(_)));
        let answer = match call {
            Err(error) => Err((ErrorCode::InvalidRequest, error.to_string())),
            Ok(_) if !greeted => Err((ErrorCode::ServerNotInitialized, "say hello first".into())),
            Ok(call) => {
                ask(client, call, events)?.map_err(|message| (ErrorCode::RequestFailed, message))
            }
        };
        match (id, answer) {
            (Some(id), Ok(value)) => writer.send(Response::new_ok(id, value))?,
            (Some(id), Err((code, message))) => {
                writer.send(Response::new_err(id, code as i32, message))?
            }
            (None, _) => {}
        }
    }
    Ok(())
}

pub(super) fn ask(
    client: ClientId,
    call: Call,
    events: &SyncSender<Event>,
) -> io::Result<Result<Value, String>> {
    let (reply, answer) = mpsc::sync_channel(1);
    let answer =
        events.send(Event::Call(client, call, reply)).ok().and_then(|()| answer.recv().ok());
    let answer = answer.ok_or_else(|| io::Error::other("the engine is ending"))?;
    Ok(answer.and_then(Answer::finish).map_err(|error| error.to_string()))
}
