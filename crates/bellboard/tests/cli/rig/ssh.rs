//! A stand-in for `ssh`, which runs its command in another sandbox.

use std::os::unix::fs::symlink;

use bellboard_sandbox::{Sandbox, Watch};
use serde_json::Value;

use super::read;

/// It notes each connection, and leaves the rest to the file `routes/HOST`.
const SSH: &str = r#"
while [ "$1" != -- ]; do shift; done
echo "$2" >> connections
echo $$ > ssh-pid
. "./routes/$2""#;

/// Passes each message through `sed -f rewrite.sed`, and gives it its new length.
const REWRITE: &str = r#"while read -r name length && read -r blank; do
    original=$(head -c "${length%?}")
    body=$(printf %s "$original" | sed -f rewrite.sed)
    [ "$body" = "$original" ] || echo > rewritten
    printf 'Content-Length: %s\r\n\r\n%s' "$(printf %s "$body" | wc -c)" "$body"
done"#;

/// A laptop that follows one host, `box`.
pub struct Machines {
    /// It is dropped first, or it would start the host's engine again.
    pub laptop: Sandbox,
    pub host: Sandbox,
}

impl Machines {
    pub fn new() -> Machines {
        let machines = Machines { laptop: machine(), host: machine() };
        list_hosts(&machines.laptop, &["box"]);
        route(&machines.laptop, "box", &machines.host);
        machines
    }

    /// Replaces this text in all that the host sends.
    pub fn rewrite(&self, text: &str, replacement: &str) {
        self.laptop.write("rewrite.sed", format!("s/{text}/{replacement}/g\n"));
        self.laptop.write("routes/box", format!("{} | {REWRITE}", login(&self.host)));
    }

    pub fn has_rewritten(&self) -> bool {
        !read(&self.laptop, "rewritten").is_empty()
    }

    /// Makes every new connection fail. One that is open stays so.
    pub fn refuse_connections(&self) {
        self.laptop.write("routes/box", "echo 'Connection refused' >&2; exit 255");
    }

    /// The process of the latest connection.
    pub fn ssh_pid(&self) -> u32 {
        read(&self.laptop, "ssh-pid").trim().parse().unwrap()
    }

    pub fn connections(&self) -> usize {
        read(&self.laptop, "connections").lines().count()
    }

    /// Runs `watch` on the laptop, and returns once the host is connected.
    pub fn follow(&self) -> Watch {
        let mut watch = self.laptop.watch();
        watch.until(|snapshot| host_states(snapshot) == ["connected"]);
        watch
    }
}

/// A home with nothing on its `PATH` but `ssh` and `bellboard`.
pub fn machine() -> Sandbox {
    let mut sandbox = crate::sandbox();
    sandbox.only_programs(&[("ssh", SSH)]);
    symlink(&sandbox.binary, sandbox.home().join("bin/bellboard")).unwrap();
    list_hosts(&sandbox, &[]);
    sandbox
}

pub fn list_hosts(sandbox: &Sandbox, names: &[&str]) {
    // An empty file would list no host for a moment.
    let draft =
        sandbox.write("bellboard/draft", format!("hosts = {names:?}\nalert_delay_seconds = 0\n"));
    std::fs::rename(draft, sandbox.home().join("bellboard/config.toml")).unwrap();
}

/// Lets `from` reach `to` under this name.
pub fn route(from: &Sandbox, name: &str, to: &Sandbox) {
    from.write(&format!("routes/{name}"), format!("exec {}", login(to)));
}

fn login(host: &Sandbox) -> String {
    let variables =
        host.variables.iter().map(|(name, value)| format!("{name}='{}' ", value.display()));
    format!(r#"env -i {} /bin/sh -c "cd; exec $3""#, String::from_iter(variables))
}

pub fn host_states(snapshot: &Value) -> Vec<&str> {
    let hosts = snapshot["hosts"].as_array().unwrap();
    hosts.iter().map(|host| host["state"].as_str().unwrap()).collect()
}
