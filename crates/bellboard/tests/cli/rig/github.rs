//! A GitHub on loopback with one pull request, acme/app#7, whose check has failed. Its answers are
//! canned; the end-to-end tests check the queries against GitHub's schema.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;

use bellboard_sandbox::{Sandbox, Window};
use serde_json::{Value, json};

use super::{claude, protocol};

pub const PULL_ID: &str = "PR_7";
pub const TOKEN: &str = "made-up-token";

/// `app` is the user's clone, and `elsewhere` is the one that the branch was pushed from.
const MAKE_CLONES: &str = r#"
git init --bare hub/acme/app.git
git clone hub/acme/app.git elsewhere; cd elsewhere
commit README; git push origin HEAD:main
git switch -c topic; commit feature; git push origin topic
git -C ../hub/acme/app.git symbolic-ref refs/pull/7/head refs/heads/topic
cd; git clone -c "url.$HOME/hub/.insteadOf=git@127.0.0.1:" hub/acme/app.git app
git -C app remote set-url origin git@127.0.0.1:acme/app.git"#;

/// The real git, which hangs on the user's address while the file `hold-git` exists.
const GIT: &str = r#"
case "$*" in *user.email*) while [ -e hold-git ]; do echo > git-hangs; sleep 0.05; done; esac
cd "$OLDPWD"; exec git "$@""#;

pub struct GitHub {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

pub struct State {
    pub title: &'static str,
    /// The status and the headers of every answer, in the place of the usual ones.
    pub head: Option<String>,
    pub mergeable: &'static str,
    pub requests: usize,
    /// How many times the lists have been searched.
    pub fetches: usize,
    branch_file: PathBuf,
}

/// A home with a clone of acme/app in `app`, and with `gh`, git and a stand-in for `claude`.
pub fn sandbox_with_github() -> (Sandbox, GitHub) {
    let mut sandbox = crate::sandbox();
    let gh = format!("echo {TOKEN}");
    sandbox.only_programs(&[("gh", &gh), ("git", GIT), ("claude", claude::SCRIPT)]);
    sandbox.script(MAKE_CLONES);
    claude::trust_clone(&sandbox);
    let github = GitHub::start(&sandbox);
    sandbox.write("bellboard/config.toml", format!("github_host = 'http://{}'\n", github.address));
    (sandbox, github)
}

/// A window on the clone, once it shows the pull request with that clone.
pub fn window_with_pull(sandbox: &Sandbox) -> Window {
    let mut window = sandbox.window_on("app");
    protocol::show_pulls(&mut window, sandbox);
    wait_for_listing(&mut window, |listing| {
        listing["fetching"] == false && row_in(listing)["project_path"].is_string()
    });
    window
}

pub fn wait_for_listing(window: &mut Window, test: impl Fn(&Value) -> bool) -> Value {
    loop {
        let listing = protocol::next_pull_listing(window);
        if test(&listing) {
            return listing;
        }
    }
}

pub fn row_in(listing: &Value) -> &Value {
    &listing["groups"][0]["pull_requests"][0]
}

/// The pull request's row in `prs`.
pub fn pull_row(sandbox: &Sandbox) -> Value {
    row_in(&sandbox.json(&["prs"])).clone()
}

pub fn push_from_elsewhere(sandbox: &Sandbox) {
    sandbox.script("cd elsewhere; commit later; git push origin topic");
}

impl GitHub {
    fn start(sandbox: &Sandbox) -> GitHub {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let state = Arc::new(Mutex::new(State {
            title: "Add the feature",
            head: None,
            mergeable: "MERGEABLE",
            requests: 0,
            fetches: 0,
            branch_file: sandbox.home().join("hub/acme/app.git/refs/heads/topic"),
        }));
        let shared = Arc::downgrade(&state);
        thread::spawn(move || serve(&listener, &shared));
        GitHub { address, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// The commit that the pull request's branch is at.
    pub fn tip(&self) -> String {
        self.state().tip()
    }
}

impl Drop for GitHub {
    /// A connection that asks nothing ends the server.
    fn drop(&mut self) {
        if let Ok(mut stream) = TcpStream::connect(self.address) {
            let _ = stream.write_all(b"\r\n");
        }
    }
}

fn serve(listener: &TcpListener, state: &Weak<Mutex<State>>) {
    for mut stream in listener.incoming().flatten() {
        let Ok((head, body)) = read_request(&stream) else { continue };
        let Some(state) = state.upgrade() else { return };
        if head == "\r\n" {
            return;
        }
        let (status, answer) = state.lock().unwrap().answer(&head, &body);
        let _ = write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{answer}");
    }
}

/// Returns the head in lower case, and the body.
fn read_request(stream: &TcpStream) -> io::Result<(String, String)> {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while reader.read_line(&mut head)? > "\r\n".len() {}
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let body = io::read_to_string(reader.take(length.unwrap_or(0)))?;
    Ok((head, body))
}

impl State {
    fn tip(&self) -> String {
        fs::read_to_string(&self.branch_file).unwrap_or_default().trim().to_owned()
    }

    /// Returns the status with its headers, and the body.
    fn answer(&mut self, head: &str, body: &str) -> (String, Value) {
        self.requests += 1;
        if !head.contains(TOKEN) {
            return ("401 Unauthorized".into(), json!({"message": "Bad credentials"}));
        }
        let status = self.head.clone().unwrap_or("200 OK".into());
        if !status.starts_with("200") {
            return (status, json!({"message": "You have exceeded a rate limit."}));
        }
        let data = if body.contains("assignee:@me") {
            self.fetches += 1;
            let none = json!({"nodes": []});
            json!({"viewer": {"login": "dev"}, "l0": {"nodes": [self.pull()]}, "l1": none, "l2": none})
        } else if body.contains("query Details") {
            json!({"p0": self.pull()})
        } else if body.contains("query Commit") {
            json!({"r": {"object": commit_with_check("SUCCESS")}})
        } else if body.contains("query Repositories") {
            json!({"r0": {"nameWithOwner": "acme/app", "pullRequests": {"totalCount": 0}}})
        } else {
            json!({"p": {"id": PULL_ID}, "c0": {"contexts": null}})
        };
        (status, json!({ "data": data }))
    }

    fn pull(&self) -> Value {
        let repository = json!({"nameWithOwner": "acme/app", "viewerPermission": "WRITE"});
        json!({
            "id": PULL_ID,
            "number": 7,
            "state": "OPEN",
            "title": self.title,
            "author": {"login": "dev"},
            "viewerDidAuthor": true,
            "repository": repository,
            "headRepository": repository,
            "headRefName": "topic",
            "headRefOid": self.tip(),
            "baseRefName": "main",
            "mergeable": self.mergeable,
            "mergeStateStatus": "UNSTABLE",
            "commits": {"nodes": [{"commit": commit_with_check("FAILURE")}]},
        })
    }
}

fn commit_with_check(state: &str) -> Value {
    let counts = json!([{"state": state, "count": 1}]);
    json!({"statusCheckRollup": {"contexts": {"checkRunCountsByState": counts}}})
}
