//! Ten agents in the terminals of one window, and a user who looks, mutes and changes badges. It knows
//! which marks must show, and what the engine has said that it stored.

use std::fs::File;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use bellboard_sandbox::{Agent, Sandbox, Terminal, Window};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::Figure;

pub const DESKS: usize = 10;
const TARGET: Duration = Duration::from_secs(2);
const TIMEOUT: Duration = Duration::from_secs(15);

pub struct Scenario {
    pub window: Window,
    desks: Vec<SessionUnderTest>,
    /// Of the icons, as it was last stored.
    seed: String,
    /// What was asked, and has not been said to be done.
    unanswered: Option<UserAction>,
    /// How far the clock has been set.
    pub skew: SignedDuration,
    longest_wait: Duration,
    pub sandbox: Sandbox,
}

struct SessionUnderTest {
    agent: Agent,
    terminal: Terminal,
    state: &'static str,
    is_muted: bool,
}

#[derive(Clone)]
pub enum UserAction {
    Look(usize),
    Mute(usize, bool),
    Seed(String),
}

impl Scenario {
    pub fn new(sandbox: Sandbox) -> Result<Scenario> {
        let desk = |_| {
            let mut terminal = sandbox.terminal();
            let agent = sandbox.agent_at(&mut terminal, ".claude");
            SessionUnderTest { agent, terminal, state: "idle", is_muted: false }
        };
        let desks = (0..DESKS).map(desk).collect();
        let window = sandbox.window();
        let (seed, skew, longest_wait) = Default::default();
        let mut scenario =
            Scenario { window, desks, seed, unanswered: None, skew, longest_wait, sandbox };
        scenario.report();
        scenario.bustle(40)?;
        scenario.settle(Instant::now())?;
        scenario.longest_wait = Duration::ZERO;
        Ok(scenario)
    }

    fn report(&mut self) {
        self.window
            .report(&Vec::from_iter(self.desks.iter().map(|it| (&it.terminal, "bellboard"))));
    }

    pub fn engine(&mut self) -> Result<Value> {
        Ok(self.call("diagnose", Value::Null)?["engine"].take())
    }

    pub fn engine_pid(&mut self) -> Result<u32> {
        Ok(self.engine()?["pid"].as_u64().context("no engine")? as u32)
    }

    fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.window.call(method, params).map_err(anyhow::Error::msg)
    }

    /// One agent moves on.
    pub fn work(&mut self) -> Result<()> {
        let SessionUnderTest { agent, state, .. } = &mut self.desks[fastrand::usize(..DESKS)];
        let now = Timestamp::now() + self.skew;
        agent.time = Some(now);
        *state = match (*state, fastrand::u8(..3)) {
            ("working", 0) => agent.ask("Bash", json!({"command": "make"})).map(|()| "needs_you"),
            ("working", _) => agent.finish("Done.").map(|()| "unseen"),
            ("needs_you", _) => {
                agent.result(1, 0).and(agent.status("busy", None)).map(|()| "working")
            }
            _ => agent.prompt("Go").map(|()| "working"),
        }?;
        for path in
            [&agent.entry_path, &agent.transcript_path].into_iter().filter(|_| !self.skew.is_zero())
        {
            File::open(path)?.set_modified(now.try_into()?)?;
        }
        // The registry counts milliseconds, and no agent is quicker.
        std::thread::sleep(Duration::from_millis(2));
        Ok(())
    }

    /// The user does one thing that is stored.
    pub fn act(&mut self) -> Result<()> {
        let at = fastrand::usize(..DESKS);
        let unseen = self.desks.iter().position(|it| it.state == "unseen");
        self.carry_out(match (fastrand::u8(..3), unseen) {
            (0, Some(at)) => UserAction::Look(at),
            (1, _) => UserAction::Mute(at % 3, !self.desks[at % 3].is_muted),
            _ => UserAction::Seed(fastrand::u32(..).to_string()),
        })
    }

    pub fn carry_out(&mut self, action: UserAction) -> Result<()> {
        self.unanswered = Some(action.clone());
        match action {
            UserAction::Look(at) => {
                self.call("lookAtSession", json!({"id": self.desks[at].agent.id}))?;
                self.desks[at].state = "idle";
            }
            UserAction::Mute(at, is_muted) => {
                let rows = self.call("snapshot", Value::Null)?;
                let agent = &self.desks[at].agent;
                let is_done = |it: &Value| it["id"] == agent.id && it["muted"] == is_muted;
                if !rows["sessions"].as_array().is_some_and(|rows| rows.iter().any(is_done)) {
                    let action = if is_muted { "mute" } else { "unmute" };
                    self.call("act", json!({"session": agent.key(), "action": action}))?;
                }
                self.desks[at].is_muted = is_muted;
            }
            UserAction::Seed(seed) => {
                self.call("projects/change", json!({"kind": "seed", "seed": seed}))?;
                self.seed = seed;
            }
        }
        self.unanswered = None;
        Ok(())
    }

    /// Takes an action that was refused as done all the same, or as not done.
    pub fn conclude(&mut self, is_done: bool) {
        match self.unanswered.take().filter(|_| is_done) {
            Some(UserAction::Look(at)) => self.desks[at].state = "idle",
            Some(UserAction::Mute(at, is_muted)) => self.desks[at].is_muted = is_muted,
            Some(UserAction::Seed(seed)) => self.seed = seed,
            None => {}
        }
    }

    pub fn bustle(&mut self, count: usize) -> Result<()> {
        (0..count)
            .try_for_each(|_| self.work().and_then(|()| self.work()).and_then(|()| self.act()))
    }

    pub fn unseen(&self) -> Vec<usize> {
        (0..DESKS).filter(|at| self.desks[*at].state == "unseen").collect()
    }

    /// What follows the deletion of all that is stored.
    pub fn forget(&mut self) {
        self.seed.clear();
        for at in self.unseen() {
            self.desks[at].state = "idle";
        }
        for desk in self.desks.iter_mut() {
            desk.is_muted = false;
        }
    }

    /// As a window does that has lost its engine. `meanwhile` agents move on with none running.
    pub fn reconnect(&mut self, meanwhile: usize) -> Result<()> {
        // A look that is asked for again must be at the same finish.
        let meanwhile =
            if matches!(self.unanswered, Some(UserAction::Look(_))) { 0 } else { meanwhile };
        for _ in 0..meanwhile {
            self.work()?;
        }
        let since = Instant::now();
        self.window = self.sandbox.window();
        self.report();
        self.unanswered.clone().map(|action| self.carry_out(action)).transpose()?;
        self.settle(since)
    }

    /// Waits for the right marks, and checks that the engine knows all that it was told.
    pub fn settle(&mut self, since: Instant) -> Result<()> {
        let wrong =
            |scenario: &Scenario| scenario.desks.iter().find_map(SessionUnderTest::wrong_mark);
        while let Some(mark) = wrong(self) {
            ensure!(since.elapsed() < TIMEOUT, "{mark}");
            std::thread::sleep(Duration::from_millis(2));
        }
        self.longest_wait = self.longest_wait.max(since.elapsed());
        // A finish that is not marked may still be settling.
        loop {
            let snapshot = self.call("snapshot", Value::Null)?;
            let rows = snapshot["sessions"].as_array().context("no sessions")?;
            let row = |desk: &SessionUnderTest| {
                rows.iter()
                    .find(|it| it["id"] == desk.agent.id)
                    .map(|it| json!([it["state"], it["muted"]]))
            };
            match self.desks.iter().find(|it| row(it) != Some(json!([it.state, it.is_muted]))) {
                None => break,
                Some(it) if since.elapsed() > TIMEOUT => {
                    bail!("{:?} is not {} {}", row(it), it.state, it.is_muted)
                }
                Some(_) => std::thread::sleep(Duration::from_millis(20)),
            }
        }
        let seed = self.call("projects/seed", Value::Null)?;
        ensure!(seed == self.seed, "the seed is {seed}, not {}", self.seed);
        Ok(())
    }

    /// Rounds of work and deeds, after each of which all must be right.
    pub fn carry_on(&mut self, rounds: usize) -> Result<()> {
        (0..rounds).try_for_each(|_| {
            self.bustle(2)?;
            self.work()?;
            self.settle(Instant::now())
        })
    }

    pub fn figure(&self, measure: &'static str, result: &str) -> Result<Figure> {
        let files = walkdir::WalkDir::new(self.sandbox.home()).into_iter().flatten();
        let damaged = files
            .map(|it| it.into_path())
            .find(|it| it.extension().is_some_and(|it| it == "damaged"));
        ensure!(damaged.is_none(), "{damaged:?}");
        Ok(Figure {
            measure,
            result: format!("{result}; marks right within {} ms", self.longest_wait.as_millis()),
            target: "2 s",
            reached: self.longest_wait <= TARGET,
        })
    }
}

impl SessionUnderTest {
    fn wrong_mark(&self) -> Option<String> {
        let wanted = match self.state {
            _ if self.is_muted => 0,
            "needs_you" => 2,
            "working" => 3,
            "unseen" => 4,
            _ => 0,
        };
        let shown = self.terminal.marks().pop().unwrap_or("9;4;0;0".into());
        (shown != format!("9;4;{wanted};0"))
            .then(|| format!("{shown} shows for {} (muted: {})", self.state, self.is_muted))
    }
}
