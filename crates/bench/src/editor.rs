//! A window as the measures of cost need it. They use the engine's protocol only through this.

use anyhow::{Context, Result, anyhow, ensure};
use bellboard_sandbox::{Sandbox, Window, until};
use serde_json::{Value, json};

use crate::usage::bytes_written;

/// A window that is sent every change of the sessions, as the extension is.
pub struct Editor {
    window: Window,
    /// The pid of its engine.
    pub engine: u32,
}

impl Editor {
    /// It starts the engine.
    pub fn open(sandbox: &Sandbox) -> Result<Editor> {
        let mut window = sandbox.window_on("app");
        window.follow_sessions();
        let engine = sandbox.engine_pid().context("The engine does not run.")?;
        Ok(Editor { window, engine })
    }

    /// Lists these folders of the home as projects, and shows the Projects view.
    pub fn show_projects(&mut self, sandbox: &Sandbox, folders: &[String]) -> Result<()> {
        let entry = |it| json!({"path": sandbox.home().join(it), "is_workspace": false});
        let import =
            json!({"kind": "import", "entries": Vec::from_iter(folders.iter().map(entry))});
        self.window.call("projects/change", import).map_err(|error| anyhow!(error))?;
        self.window.show_projects();
        let listed = sandbox.json(&["projects"])["projects"].as_array().map_or(0, Vec::len);
        ensure!(listed >= folders.len(), "Only {listed} projects are listed.");
        Ok(())
    }

    /// All that its `bellboard connect` has printed so far.
    pub fn bytes_received(&self) -> Result<u64> {
        bytes_written(self.window.process.0.id())
    }
}

/// Waits until there are this many sessions, and all have had their transcripts read in full.
pub fn await_counted(sandbox: &Sandbox, count: usize) {
    let is_counted = |session: &Value| session["lines_added"].is_u64();
    until("the sessions", || {
        let sessions = sandbox.sessions();
        if sessions.len() == count && sessions.iter().all(is_counted) { Some(()) } else { None }
    });
}
