//! Histories of Claude Code to measure with. Every reply in one has an id of its own.

use anyhow::Result;
use bellboard_sandbox::Sandbox;
use serde_json::json;

use super::reading::recorded;

const FILE: usize = 2_000_000;
const DAYS: usize = 28;

#[derive(Clone, Copy)]
pub enum Corpus {
    /// The recordings, repeated.
    Recordings,
    /// Calls and their results of a few KB, with many escapes.
    ToolResults,
}

impl Corpus {
    pub const ALL: [Corpus; 2] = [Corpus::Recordings, Corpus::ToolResults];

    pub fn name(self) -> &'static str {
        match self {
            Corpus::Recordings => "recordings",
            Corpus::ToolResults => "tool results",
        }
    }

    /// A transcript of about this length. `number` tells it from the others.
    pub fn transcript(self, number: usize, length: usize) -> Result<String> {
        let round = match self {
            Corpus::Recordings => String::from_utf8(recorded(FILE / 2)?)?,
            Corpus::ToolResults => tool_results(),
        };
        let round = round.replace("2026-12-25T", &format!("2026-11-{:02}T", 1 + number % DAYS));
        let rounds = (0..length.div_ceil(round.len())).map(|at| {
            let unique = |start: &str| format!("{start}{number}_{at}_");
            round.replace("\"msg_", &unique("\"msg_")).replace("\"req_", &unique("\"req_"))
        });
        Ok(rounds.collect())
    }

    /// Fills a home with transcripts of 2 MB, in 20 projects.
    pub fn write(self, sandbox: &Sandbox, length: usize) -> Result<()> {
        let mut written = 0;
        let mut number = 0;
        while written < length {
            let text = self.transcript(number, FILE)?;
            written += text.len();
            sandbox.write(
                &format!(".claude/projects/-home-dev-{}/{number:08}.jsonl", number % 20),
                text,
            );
            number += 1;
        }
        Ok(())
    }
}

/// A turn of 100 calls. Its records have the fields of real ones, in their order.
fn tool_results() -> String {
    let code = "\tif (name === \"a\\\\b\") {\n\t\tlog(`é ${path}`, { \"level\": 2 });\n\t}\n";
    let start = r#"{"parentUuid":"d7e47fb2-4ba1-46e7-a30e-87d7cbc6c773","isSidechain":false"#;
    let place =
        r#""uuid":"2ed29c3f-cf42-4b42-85e9-b244441d1d35","timestamp":"2026-12-25T09:21:06.728Z""#;
    let end = r#""userType":"external","cwd":"/home/dev/project","sessionId":"e5a068c1-28b3-4d1a-8c94-475df20d3869","version":"2.1.358","gitBranch":"main"}"#;
    let usage = r#""usage":{"input_tokens":100,"cache_creation_input_tokens":2000,"cache_read_input_tokens":22000,"output_tokens":50,"service_tier":"standard"}"#;
    let mut text = format!(
        r#"{start},"type":"user","message":{{"role":"user","content":"Read the code"}},{place},{end}"#
    ) + "\n";
    for call in 0..100 {
        let output = json!(code.repeat(20 + call % 60));
        let block = format!(
            r#"{{"type":"tool_use","id":"toolu_{call}","name":"Bash","input":{{"command":"cat src/{call}.ts"}}}}"#
        );
        text += &format!(
            r#"{start},"message":{{"id":"msg_{call}","type":"message","role":"assistant","model":"claude-opus-5-6","content":[{block}],"stop_reason":"tool_use",{usage}}},"requestId":"req_{call}","type":"assistant",{place},{end}"#
        );
        text.push('\n');
        text += &format!(
            r#"{start},"type":"user","message":{{"role":"user","content":[{{"tool_use_id":"toolu_{call}","type":"tool_result","content":{output},"is_error":false}}]}},{place},"toolUseResult":{{"stdout":{output},"stderr":"","interrupted":false}},{end}"#
        );
        text.push('\n');
    }
    text
}
