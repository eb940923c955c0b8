//! Ends a child once this process has gone, which may have been by SIGKILL.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// It is given the child's pid, and how many seconds the child may outlive us. A line on its input
/// dismisses it, and the end of its input means that we have gone. SIGTERM comes first, so that git
/// removes its locks.
const SCRIPT: &str = r#"
read -r line && exit
left=$2
while kill -s 0 "$1"; do
    if [ "$left" -le 0 ]; then
        kill -s TERM -- "-$1"
        command -p sleep 1
        kill -s KILL -- "-$1"
        exit
    fi
    command -p sleep 1
    left=$((left - 1))
done
"#;

/// A shell that watches over one child, which must lead its process group.
pub(crate) struct Guard(Child);

impl Guard {
    pub fn new(child: &Child, grace: Duration) -> Option<Guard> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "bellboard-guard"]);
        shell.arg(child.id().to_string()).arg(grace.as_secs().to_string());
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In our group it would end with us, at a Ctrl+C.
        shell.env_clear().current_dir("/").process_group(0).spawn().ok().map(Guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(mut input) = self.0.stdin.take() {
            let _ = input.write_all(b"\n");
        }
        let _ = self.0.wait();
    }
}

/// So that all that the child starts can be ended with it.
pub(crate) fn lead_group(command: &mut Command) {
    command.process_group(0);
}
