//! Codex's shared server as it was recorded. It is there from the time that a client first listened.

use std::collections::BTreeMap;

use bellboard_os::websocket::MessageHandler;
use serde_json::{Value, json};

#[derive(Default)]
pub struct Server {
    greeting: Option<Value>,
    threads: BTreeMap<String, Value>,
    clients: Vec<Box<dyn MessageHandler>>,
}

impl Server {
    pub fn accept(&mut self, mut client: Box<dyn MessageHandler>) {
        if self.threads.is_empty() {
            return client.end("not recorded".into());
        }
        let opening = client.opening();
        self.serve(client.as_mut(), vec![opening]);
        self.clients.push(client);
    }

    pub fn take(&mut self, message: &Value) {
        let result = &message["result"];
        let details = &message["params"];
        if message["id"] == "initialize" {
            self.greeting = Some(result.clone());
        }
        for thread in [&result["thread"], &details["thread"]] {
            self.threads.extend(thread["id"].as_str().map(|id| (id.to_owned(), thread.clone())));
        }
        let id = details["threadId"].as_str().unwrap_or_default();
        if let Some(thread) = self.threads.get_mut(id).filter(|_| details["status"].is_object()) {
            thread["status"] = details["status"].clone();
        }
        if message["method"].is_string() {
            for mut client in std::mem::take(&mut self.clients) {
                let requests = client.receive(&message.to_string());
                self.serve(client.as_mut(), requests);
                self.clients.push(client);
            }
        }
    }

    fn serve(&self, client: &mut dyn MessageHandler, requests: Vec<String>) {
        for request in requests.iter().map(|request| request.parse::<Value>().unwrap()) {
            let result = match request["method"].as_str() {
                Some("initialize") => json!(self.greeting),
                Some("initialized") => continue,
                Some("thread/loaded/list") => json!({"data": Vec::from_iter(self.threads.keys())}),
                Some("thread/read") => {
                    json!({"thread": self.threads.get(request["params"]["threadId"].as_str().unwrap())})
                }
                _ => panic!("an observer must not send {request}"),
            };
            let further =
                client.receive(&json!({"id": request["id"], "result": result}).to_string());
            self.serve(client, further);
        }
    }
}
