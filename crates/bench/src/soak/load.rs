//! Many sessions, clients and changes.

use std::collections::HashSet;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use bellboard_sandbox::{Agent, Sandbox, signal, until};
use serde_json::{Value, json};

use super::listener::{Alerts, Listener};
use crate::Figure;
use crate::usage::{memory, open_files, processor_time};

const SESSIONS: usize = 500;
const CLIENTS: usize = 20;
const CHANGES: usize = 100_000;
const TIMEOUT: Duration = Duration::from_secs(20);
const LONGEST_RUN: Duration = Duration::from_secs(900);

struct Load {
    /// The first is the one that the sessions wait for.
    listeners: Vec<Listener>,
    /// Each with the state that it must come to.
    agents: Vec<(Agent, &'static str)>,
    raised: Alerts,
    engine: u32,
    started: Instant,
    sandbox: Sandbox,
}

impl Load {
    /// Ten sessions share each project.
    fn new(binary: &Path, sessions: usize, clients: usize) -> Result<Load> {
        let sandbox = Sandbox::new(binary);
        let settings = "sounds = 'off'\nquick_turn_seconds = 0\nsystem_notifications = false\nalert_command = 'cat >> told'";
        sandbox.write("bellboard/config.toml", settings);
        let agents = (0..sessions)
            .map(|at| (sandbox.agent_under(&format!("app-{}", at / 10)), "idle"))
            .collect();
        let listeners = (0..clients).map(|_| Listener::start(&sandbox)).collect::<Result<_>>()?;
        let engine = sandbox.engine_pid().context("no engine")?;
        Ok(Load {
            listeners,
            agents,
            raised: Alerts::new(),
            engine,
            started: Instant::now(),
            sandbox,
        })
    }

    fn change(&mut self, at: usize) -> Result<()> {
        let (agent, state) = &mut self.agents[at];
        let (next, alert, written) = match (*state, fastrand::u8(..6)) {
            ("needs_you", _) => {
                ("working", None, agent.status("busy", None).and(agent.result(1, 1)))
            }
            ("working", 0..3) => {
                ("needs_you", Some("needs_you"), agent.ask("Bash", json!({"command": "make"})))
            }
            ("working", 3..5) => ("unseen", Some("finished"), agent.finish("Done.")),
            ("working", _) => ("unseen", Some("failed"), agent.fail("API Error: 529")),
            _ => ("working", None, agent.prompt("Go on")),
        };
        *state = next;
        if let Some(kind) = alert {
            *self.raised.entry((agent.id.clone(), kind.into())).or_default() += 1;
        }
        Ok(written?)
    }

    /// Those whose latest change has reached this client.
    fn arrived(&self, client: usize) -> Vec<usize> {
        let heard = self.listeners[client].heard();
        let has_arrived = |(agent, state): &(Agent, &str)| {
            heard.states.get(&agent.id).is_some_and(|it| it == state)
        };
        (0..self.agents.len()).filter(|at| has_arrived(&self.agents[*at])).collect()
    }

    /// A session moves on as soon as the first client has seen it, so each change must raise its alert.
    fn churn(&mut self, mut count: usize) -> Result<()> {
        while count > 0 {
            ensure!(self.started.elapsed() < LONGEST_RUN, "out of time");
            let ready = self.await_some(0, 1)?;
            for at in ready.into_iter().take(count) {
                self.change(at)?;
                count -= 1;
            }
        }
        self.settle(0)
    }

    /// Waits until this many have arrived, and names one that does not.
    fn await_some(&self, client: usize, count: usize) -> Result<Vec<usize>> {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let arrived = self.arrived(client);
            if arrived.len() >= count {
                return Ok(arrived);
            }
            if Instant::now() > deadline {
                let late = (0..).find(|at| !arrived.contains(at)).unwrap_or_default();
                let (agent, state) = &self.agents[late];
                let heard = self.listeners[client].heard().states.get(&agent.id).cloned();
                bail!(
                    "{heard:?}, not {state}: {}",
                    self.sandbox.run(&["explain", &agent.id]).stdout
                );
            }
            sleep(Duration::from_millis(2));
        }
    }

    fn settle(&self, client: usize) -> Result<()> {
        self.await_some(client, self.agents.len()).map(drop)
    }

    /// Every client has the last states and each alert once. Returns how many alerts that is.
    fn check(&self) -> Result<u32> {
        for (client, listener) in self.listeners.iter().enumerate() {
            self.settle(client)?;
            let heard = &listener.heard().alerts;
            let wrong = self
                .raised
                .keys()
                .chain(heard.keys())
                .find(|it| self.raised.get(*it) != heard.get(*it));
            let counts = wrong.map(|it| (it, heard.get(it), self.raised.get(it)));
            ensure!(wrong.is_none(), "client {client} has heard, of raised: {counts:?}");
        }
        Ok(self.raised.values().sum())
    }

    /// The alert command is told of nothing twice, and of each wait and end of a turn that lasts.
    fn check_announcements(&self) -> Result<()> {
        let rows = self.sandbox.sessions();
        let lasting =
            rows.iter().filter(|it| it["state"] == "needs_you" || it["state"] == "unseen");
        let key = |it: &Value| (it["id"].to_string(), it["since"].to_string());
        let told = until("the lasting alerts", || {
            let text = std::fs::read_to_string(self.sandbox.home().join("told")).ok()?;
            let messages = text.lines().filter_map(|line| line.parse::<Value>().ok());
            let items = messages.filter_map(|it| it["sessions"].as_array().cloned()).flatten();
            let told = Vec::from_iter(items.map(|it| key(&it)));
            lasting.clone().all(|it| told.contains(&key(it))).then_some(told)
        });
        ensure!(HashSet::<_>::from_iter(&told).len() == told.len(), "one was announced twice");
        Ok(())
    }
}

pub fn changes(binary: &Path) -> Result<Figure> {
    let mut crowd = Load::new(binary, SESSIONS, CLIENTS)?;
    let mut sizes = Vec::new();
    let mut files = Vec::new();
    for _ in 0..10 {
        crowd.churn(CHANGES / 10)?;
        crowd.check()?;
        sizes.push(memory(crowd.engine, "VmRSS")?);
        files.push(open_files(crowd.engine)?);
    }
    let alerts = crowd.check()?;
    let seconds = crowd.started.elapsed().as_secs();
    crowd.check_announcements()?;
    let mean = |sizes: &[f64]| sizes.iter().sum::<f64>() / sizes.len() as f64;
    let [early, late] = [&sizes[2..6], &sizes[6..]].map(mean);
    let [opened, open] =
        [&files[2..6], &files[6..]].map(|it| it.iter().min().copied().unwrap_or_default());
    Ok(Figure {
        measure: "500 sessions, 20 clients, 100,000 changes",
        result: format!(
            "every last state right, and {alerts} alerts once to each client, in {seconds} s; {early:.0} then {late:.0} MiB; {opened} then {open} open files"
        ),
        target: "memory within 10%; no more files",
        reached: late <= early * 1.1 && open <= opened,
    })
}

pub fn growth(binary: &Path) -> Result<Figure> {
    const ONE_BY_ONE: usize = 300;
    let cost = |sessions| -> Result<[f64; 3]> {
        let mut crowd = Load::new(binary, sessions, 1)?;
        crowd.churn(sessions * 2)?;
        sleep(Duration::from_secs(6));
        let before = processor_time(crowd.engine)?;
        sleep(Duration::from_secs(10));
        let rested = processor_time(crowd.engine)?;
        let (agent, state) = &mut crowd.agents[0];
        agent.prompt("Go")?;
        *state = "working";
        for _ in 0..ONE_BY_ONE {
            crowd.settle(0)?;
            let (agent, state) = &mut crowd.agents[0];
            let waits = *state == "working";
            agent.status(
                if waits { "waiting" } else { "busy" },
                waits.then_some("permission prompt"),
            )?;
            *state = if waits { "needs_you" } else { "working" };
        }
        let each =
            (processor_time(crowd.engine)? - rested).as_secs_f64() * 1000.0 / ONE_BY_ONE as f64;
        Ok([each, (rested - before).as_secs_f64() * 10.0, memory(crowd.engine, "VmRSS")?])
    };
    let few = cost(SESSIONS / 10)?;
    let many = cost(SESSIONS)?;
    let said = |at: usize, unit| {
        format!("{:.2} to {:.2}{unit} ({:.1} times)", few[at], many[at], many[at] / few[at])
    };
    Ok(Figure {
        measure: "From 50 to 500 sessions",
        result: format!(
            "a change {}; at rest {}; memory {}",
            said(0, " ms"),
            said(1, "% of a core"),
            said(2, " MiB")
        ),
        target: "a change 2 times, the others 10",
        reached: many[0] <= few[0] * 2.0 && (1..3).all(|at| many[at] <= few[at] * 10.0),
    })
}

pub fn stalled_client(binary: &Path) -> Result<Figure> {
    let mut crowd = Load::new(binary, 100, 2)?;
    crowd.churn(2000)?;
    let stalled = crowd.listeners[1].process.0.id();
    let before = memory(crowd.engine, "VmRSS")?;
    signal(stalled, "STOP");
    crowd.churn(10_000)?;
    let grown = memory(crowd.engine, "VmRSS")? - before;
    signal(stalled, "CONT");
    let alerts = crowd.check()?;
    Ok(Figure {
        measure: "A client that reads nothing for 10,000 changes",
        result: format!(
            "another client gets every change meanwhile, and it then gets all {alerts} alerts; the engine grows by {grown:.1} MiB"
        ),
        target: "5 MiB",
        reached: grown <= 5.0,
    })
}
