//! The socket. Each client has a thread that reads and one that writes, so none can hold up the loop.

use std::io::{self, BufReader, Write};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use bellboard_client::wire;
use bellboard_os::socket::{self, Listener, Stream};
use bellboard_protocol::Request;
use bellboard_protocol::lifetime::Hello;
use lsp_server::Message;

use super::{ClientEvent, ClientId, Outbox, RawRequest};

const AFTER_FAILURE: Duration = Duration::from_millis(200);

pub(crate) fn serve(
    listener: Listener,
    report: impl Fn(ClientEvent) + Clone + Send + 'static,
) -> io::Result<()> {
    let accept = move || {
        for number in 0.. {
            let report = report.clone();
            let started = socket::accept(&listener).and_then(|stream| {
                let serve_client = move || serve_client(ClientId(number), stream, &report);
                thread::Builder::new().name("reader".into()).spawn(serve_client)
            });
            if let Err(error) = started {
                tracing::warn!("cannot take a client: {error}");
                thread::sleep(AFTER_FAILURE);
            }
        }
    };
    thread::Builder::new().name("listener".into()).spawn(accept)?;
    Ok(())
}

fn serve_client(client: ClientId, stream: Stream, report: &dyn Fn(ClientEvent)) {
    let stream = Arc::new(stream);
    let outbox = Arc::new(Outbox::default());
    report(ClientEvent::Joined(client, outbox.clone(), socket::peer(&stream)));
    let attended = start_writer(stream.clone(), outbox.clone())
        .and_then(|()| read_requests(client, stream, &outbox, report));
    if let Err(error) = attended {
        tracing::info!("dropped client {}: {error}", client.0);
    }
    outbox.close();
    report(ClientEvent::Left(client));
}

fn start_writer(stream: Arc<Stream>, outbox: Arc<Outbox>) -> io::Result<()> {
    let write = move || {
        while let Some(bytes) = outbox.next_bytes() {
            if (&*stream).write_all(&bytes).is_err() {
                outbox.close();
            }
        }
    };
    thread::Builder::new().name("writer".into()).spawn(write)?;
    Ok(())
}

fn read_requests(
    client: ClientId,
    stream: Arc<Stream>,
    outbox: &Outbox,
    report: &dyn Fn(ClientEvent),
) -> io::Result<()> {
    let mut reader = BufReader::new(wire::Shared(stream));
    let mut has_greeted = false;
    while let Some(message) = wire::read(&mut reader)? {
        let request = match message {
            Message::Request(it) => {
                RawRequest { id: Some(it.id), method: it.method, params: it.params }
            }
            Message::Notification(it) => {
                RawRequest { id: None, method: it.method, params: it.params }
            }
            Message::Response(_) => continue,
        };
        if !outbox.admit_request() {
            return Err(io::Error::other("it has stopped reading"));
        }
        has_greeted |= request.method == Hello::METHOD;
        if has_greeted {
            report(ClientEvent::Request(client, request));
        } else {
            outbox.respond(request.id, Err("say hello first".into()));
        }
    }
    Ok(())
}
