//! What a source reads by itself, what it hands out, and what it passes over.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use bellboard_agents::claude::sample::Sample;
use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Job, Kind, Scope, Source, SourceContext};
use bellboard_core::{Activity, Agent, Observation};
use bellboard_os::process::{Processes, System};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

/// One session of Claude Code in a turn. Its process is the test's own.
struct Fixture {
    home: tempfile::TempDir,
    sample: Sample,
    source: Box<dyn Source>,
    now: Timestamp,
}

impl Fixture {
    fn new() -> Fixture {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("config");
        let process = System.find(std::process::id()).unwrap().id;
        let cwd = home.path().join("app");
        let now = Timestamp::now();
        let mut sample = Sample::new(&folder, process, cwd.to_str().unwrap(), now);
        sample.prompt("Go").unwrap();
        sample.call("Bash", json!({"command": "make"})).unwrap();
        let context =
            SourceContext { wake: Arc::new(|| ()), spool: Spool::new(home.path().join("spool")) };
        let source = (Kind::of(Agent::Claude).unwrap().open)(folder, &context);
        Fixture { home, sample, source, now }
    }

    fn write(&self, path: impl AsRef<Path>, text: &str) {
        let path = self.home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn refresh(&mut self, scope: Scope) {
        self.source.refresh(scope, &System, self.now);
    }

    fn sweep_after(&mut self, seconds: i64) {
        self.now += SignedDuration::from_secs(seconds);
        self.refresh(Scope::Everything);
    }

    fn take_probes(&mut self) -> Vec<Job> {
        let mut jobs = self.source.take_jobs();
        jobs.retain(|job| matches!(job, Job::Probe(_)));
        jobs
    }

    fn run(&mut self, jobs: Vec<Job>) {
        for job in jobs {
            job.run();
        }
        self.refresh(Scope::Jobs);
    }

    fn run_jobs(&mut self) {
        let jobs = self.source.take_jobs();
        self.run(jobs);
    }

    fn append_record(&mut self) {
        self.sample.result(1, 0).unwrap();
        self.refresh(Scope::Path(&self.sample.transcript_path.clone()));
    }

    fn session(&self) -> &Observation {
        self.source.sessions()[0].1
    }

    fn percent(&self) -> Option<u8> {
        self.session().details.context.unwrap().percent
    }
}

#[test]
fn the_percentage_is_unknown_until_a_probe_has_read_the_projects_settings() {
    let mut fixture = Fixture::new();
    fixture.write("app/.claude/settings.json", r#"{"autoCompactWindow": 200000}"#);
    fixture.sweep_after(0);
    assert_eq!(fixture.percent(), None);
    fixture.run_jobs();
    assert_eq!(fixture.percent(), Some(50));

    fixture.write("app/.claude/settings.json", r#"{"autoCompactWindow":  500000}"#);
    fixture.append_record();
    assert!(fixture.take_probes().is_empty(), "a record does not call for a probe of its own");
    fixture.sweep_after(6);
    fixture.run_jobs();
    assert_eq!(fixture.percent(), Some(20));
}

#[test]
fn a_probe_that_hangs_hides_no_wait_and_gets_no_second() {
    let mut fixture = Fixture::new();
    fixture.sweep_after(0);
    let hung = fixture.take_probes();
    assert_eq!(hung.len(), 1);
    fixture.append_record();
    fixture.sample.ask("Bash", json!({"command": "make"})).unwrap();
    fixture.sweep_after(60);
    assert!(matches!(fixture.session().activity, Activity::Blocked(_)));
    assert!(fixture.take_probes().is_empty());
    fixture.run(hung);
    assert_eq!(fixture.percent(), Some(25));
}

#[test]
fn a_wait_names_the_call_of_one_subagent_among_many_with_no_event_from_it() {
    let mut fixture = Fixture::new();
    fixture.sample.result(0, 0).unwrap();
    let subagents = fixture.sample.transcript_path.with_extension("").join("subagents");
    for number in 0..100 {
        fixture.write(subagents.join(format!("agent-{number}.jsonl")), "");
    }
    fixture.sweep_after(0);
    fixture.run_jobs();

    let subagent = subagents.join("agent-7.jsonl");
    fixture.sample.transcript_path = subagent.clone();
    fixture.sample.result(3, 0).unwrap();
    fixture.refresh(Scope::Path(&subagent));
    assert_eq!(fixture.session().details.lines_added, Some(3));

    fixture.sample.ask("Bash", json!({"command": "deploy"})).unwrap();
    fixture.sweep_after(1);
    let Activity::Blocked(wait) = &fixture.session().activity else { panic!("no wait") };
    assert_eq!(wait.subject.as_deref(), Some("deploy"));
}

#[test]
fn a_large_state_file_is_read_again_by_a_job_and_not_at_every_change() {
    let mut fixture = Fixture::new();
    let sign_in = |fixture: &Fixture, account: &str, padding: usize| {
        let state = json!({"oauthAccount": {"accountUuid": account}, "x": "x".repeat(padding)});
        fixture.write("config/.claude.json", &state.to_string());
    };
    let signed_in = |fixture: &Fixture| fixture.source.quota().unwrap().sign_in.clone().unwrap();
    sign_in(&fixture, "first", 0);
    fixture.sweep_after(0);
    sign_in(&fixture, "second", 6 << 20);
    fixture.sweep_after(2);
    assert_eq!(signed_in(&fixture), "first ");
    fixture.run_jobs();
    assert_eq!(signed_in(&fixture), "second ");

    sign_in(&fixture, "third", 6 << 20);
    fixture.sweep_after(2);
    fixture.run_jobs();
    assert_eq!(signed_in(&fixture), "second ");
    fixture.sweep_after(4);
    fixture.run_jobs();
    assert_eq!(signed_in(&fixture), "third ");
}

/// Makes a file or a folder so old that its stamp is trusted.
#[cfg(unix)]
fn backdate(path: &Path) {
    fs::File::open(path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
}

#[test]
#[cfg(unix)]
fn a_sweep_finds_a_stale_entry_among_many_that_is_rewritten_in_place() {
    let mut fixture = Fixture::new();
    let registry = fixture.sample.entry_path.parent().unwrap().to_owned();
    let mut stale = fixture.sample.entry.clone();
    stale["pidDomain"] = "elsewhere".into();
    for pid in (1 << 22..).take(200).chain([std::process::id()]) {
        let path = registry.join(format!("{pid}.json"));
        fixture.write(&path, &stale.to_string());
        backdate(&path);
    }
    backdate(&registry);
    fixture.sweep_after(0);
    assert!(fixture.source.sessions().is_empty());

    fixture.sample.ask("Bash", json!({"command": "make"})).unwrap();
    fixture.sweep_after(2);
    assert!(matches!(fixture.session().activity, Activity::Blocked(_)));

    fs::remove_file(registry.join(format!("{}.json", 1 << 22))).unwrap();
    fixture.sweep_after(2);
    assert_eq!(fixture.source.report().foreign, 199);
}

#[test]
#[cfg(target_os = "linux")]
fn a_sweep_finds_a_killed_copilot_session_that_is_resumed_with_no_watch() {
    let home = tempfile::tempdir().unwrap();
    let folder_of = |number: u32| home.path().join(format!("session-state/id-{number}"));
    for number in 100..200 {
        fs::create_dir_all(folder_of(number)).unwrap();
        fs::write(folder_of(number).join("inuse.4194304.lock"), "").unwrap();
        backdate(&folder_of(number));
    }
    let context =
        SourceContext { wake: Arc::new(|| ()), spool: Spool::new(home.path().join("spool")) };
    let mut source = (Kind::of(Agent::Copilot).unwrap().open)(home.path().into(), &context);
    source.refresh(Scope::Everything, &System, Timestamp::now());
    let resumed = folder_of(199);
    assert!(!source.folders_to_watch().contains(&resumed));

    let lock = resumed.join(format!("inuse.{}.lock", std::process::id()));
    let hold = fs::File::create(lock.with_extension("hold")).unwrap();
    hold.lock().unwrap();
    fs::write(lock, "").unwrap();
    source.refresh(Scope::Everything, &System, Timestamp::now());
    // The test's process counts as headless unless it has a terminal.
    assert_eq!(source.report().sessions + source.report().headless, 1);
    assert!(source.folders_to_watch().contains(&resumed));
}
