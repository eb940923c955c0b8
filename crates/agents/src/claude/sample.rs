//! Writes made-up sessions in Claude Code's own formats, for `demo`, the tests and the benchmark.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bellboard_os::process::{Domain, ProcessId, Processes, System};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::location;

const VERSION: &str = "2.1.358";

pub struct Sample {
    pub id: String,
    pub model: &'static str,
    pub effort: &'static str,
    /// The context that the next reply reports.
    pub tokens: u64,
    /// The time of what is written next; none for the present.
    pub time: Option<Timestamp>,
    /// The registry entry, which `save` writes.
    pub entry: Value,
    pub entry_path: PathBuf,
    pub transcript_path: PathBuf,
    records: u64,
}

/// How Claude Code names a process on each system.
pub struct ProcessForm {
    pub domain: String,
    pub start: String,
}

impl ProcessForm {
    /// `start` is in the system's own unit.
    pub fn new(domain: &Domain, start: u64) -> ProcessForm {
        match domain.system {
            "darwin" => {
                let time = Timestamp::from_microsecond(start.cast_signed()).unwrap_or_default();
                let start = time.strftime("%a %b %e %H:%M:%S %Y").to_string();
                ProcessForm { domain: "darwin".into(), start }
            }
            "win32" => {
                let domain = format!("win32:{}", domain.machine.to_lowercase());
                ProcessForm { domain, start: start.to_string() }
            }
            system => {
                let namespace = domain.namespace.as_deref().unwrap_or_default();
                let domain = format!("{system}:{}:{namespace}", domain.machine);
                ProcessForm { domain, start: start.to_string() }
            }
        }
    }
}

impl Sample {
    /// A session that `process` began at `started_at`. Nothing is written yet.
    pub fn new(folder: &Path, process: ProcessId, cwd: &str, started_at: Timestamp) -> Sample {
        let id = format!(
            "{:08x}-0000-4000-8000-{:012x}",
            process.pid.wrapping_mul(0x9e37_79b1),
            process.pid
        );
        let form = ProcessForm::new(System.domain(), process.start);
        let entry = json!({
            "pid": process.pid,
            "sessionId": id,
            "cwd": cwd,
            "startedAt": Timestamp::now().as_millisecond(),
            "sessionSince": started_at.as_millisecond(),
            "procStart": form.start,
            "version": VERSION,
            "kind": "interactive",
            "entrypoint": "cli",
            "pidDomain": form.domain,
        });
        Sample {
            model: "claude-opus-5-6",
            effort: "high",
            tokens: 100_000,
            time: None,
            entry,
            entry_path: location::registry_entry(folder, process.pid),
            transcript_path: location::transcript(folder, cwd, &id),
            id,
            records: 0,
        }
    }

    fn now(&self) -> Timestamp {
        self.time.unwrap_or_else(Timestamp::now)
    }

    /// Rewrites the registry entry in place, as Claude Code does.
    pub fn save(&self) -> io::Result<()> {
        self.entry_path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&self.entry_path, self.entry.to_string())
    }

    pub fn status(&mut self, status: &str, waiting_for: Option<&str>) -> io::Result<()> {
        self.entry["status"] = status.into();
        self.entry["waitingFor"] = waiting_for.into();
        self.entry["statusUpdatedAt"] = self.now().as_millisecond().into();
        self.save()
    }

    pub fn title(&mut self, title: &str) -> io::Result<()> {
        self.append(json!({"type": "ai-title", "aiTitle": title}))
    }

    /// Starts a turn.
    pub fn prompt(&mut self, text: &str) -> io::Result<()> {
        self.entry["promptedAt"] = self.now().as_millisecond().into();
        self.status("busy", None)?;
        self.user(text.into(), json!({"origin": {"kind": "human"}}))
    }

    /// Calls a tool, and stops to ask the user.
    pub fn ask(&mut self, tool: &str, input: Value) -> io::Result<()> {
        self.call(tool, input)?;
        let waiting_for =
            if tool == "AskUserQuestion" { "input needed" } else { "permission prompt" };
        self.status("waiting", Some(waiting_for))
    }

    pub fn call(&mut self, tool: &str, input: Value) -> io::Result<()> {
        let call = json!({"type": "tool_use", "id": "toolu_sample", "name": tool, "input": input});
        self.assistant(call, "tool_use")
    }

    /// Ends the call, which has changed this many lines.
    pub fn result(&mut self, added: usize, removed: usize) -> io::Result<()> {
        let lines = [vec!["+new"; added], vec!["-old"; removed]].concat();
        let result =
            json!([{"type": "tool_result", "tool_use_id": "toolu_sample", "content": "ok"}]);
        self.user(result, json!({"toolUseResult": {"structuredPatch": [{"lines": lines}]}}))
    }

    /// Ends the turn with a reply.
    pub fn finish(&mut self, reply: &str) -> io::Result<()> {
        self.reply(reply)?;
        self.status("idle", None)
    }

    /// The transcript's half of `finish`.
    pub fn reply(&mut self, reply: &str) -> io::Result<()> {
        self.assistant(json!({"type": "text", "text": reply}), "end_turn")?;
        self.append(json!({"type": "system", "subtype": "turn_duration"}))
    }

    /// Ends the turn with an API error.
    pub fn fail(&mut self, error: &str) -> io::Result<()> {
        let content = json!([{"type": "text", "text": error}]);
        let message = json!({"role": "assistant", "model": "<synthetic>", "content": content});
        self.append(json!({"type": "assistant", "message": message, "isApiErrorMessage": true}))?;
        self.status("idle", None)
    }

    /// What the status line is given after a reply. Each limit is its name, its percent, and the
    /// minutes until its reset.
    pub fn status_line(&self, limits: &[(&str, f64, i64)]) -> Value {
        let now = self.now().as_second();
        let limit = |(name, percent, minutes): &(&str, f64, i64)| {
            (name.to_string(), json!({"used_percentage": percent, "resets_at": now + minutes * 60}))
        };
        json!({
            "session_id": self.id,
            "transcript_path": self.transcript_path,
            "version": VERSION,
            "model": {"id": self.model},
            "effort": {"level": self.effort},
            "cost": {"total_api_duration_ms": self.records * 100},
            "context_window": {
                "context_window_size": 1_000_000,
                "used_percentage": (self.tokens + 2000) / 4000,
                "current_usage": {"input_tokens": self.tokens},
            },
            "prompt_cache": {"expires_at": now + 300},
            "rate_limits": Value::Object(limits.iter().map(limit).collect()),
        })
    }

    pub fn user(&mut self, content: Value, mut record: Value) -> io::Result<()> {
        record["type"] = "user".into();
        record["message"] = json!({"role": "user", "content": content});
        self.append(record)
    }

    fn assistant(&mut self, block: Value, stop_reason: &str) -> io::Result<()> {
        let fresh = self.tokens / 20;
        let message = json!({
            "id": format!("msg_{}", self.records),
            "role": "assistant",
            "model": self.model,
            "content": [block],
            "stop_reason": stop_reason,
            "usage": {
                "input_tokens": 0,
                "cache_creation_input_tokens": fresh,
                "cache_read_input_tokens": self.tokens - fresh,
                "output_tokens": 50,
            },
        });
        self.append(json!({"type": "assistant", "message": message, "effort": self.effort}))
    }

    /// Adds the fields that every record has, and appends it to the transcript.
    pub fn append(&mut self, mut record: Value) -> io::Result<()> {
        self.records += 1;
        record["uuid"] = format!("00000000-0000-4000-8000-{:012x}", self.records).into();
        record["timestamp"] = self.now().to_string().into();
        record["sessionId"] = self.id.as_str().into();
        record["cwd"] = self.entry["cwd"].clone();
        record["version"] = VERSION.into();
        self.append_bytes(format!("{record}\n").as_bytes())
    }

    pub fn append_bytes(&self, bytes: &[u8]) -> io::Result<()> {
        self.transcript_path.parent().map(fs::create_dir_all).transpose()?;
        File::options().create(true).append(true).open(&self.transcript_path)?.write_all(bytes)
    }
}
