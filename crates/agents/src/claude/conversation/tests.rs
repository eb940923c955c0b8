use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

use bellboard_core::Outcome;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::super::summary::{ContextUse, Turn};
use super::*;

fn testdata() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata")
}

/// Every recorded transcript, and every case.
static TRANSCRIPTS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let paths =
        WalkDir::new(testdata()).sort_by_file_name().into_iter().map(|it| it.unwrap().into_path());
    let paths = paths.filter(|it| {
        it.extension().is_some_and(|it| it == "jsonl") && !it.ends_with("timeline.jsonl")
    });
    paths.map(|path| fs::read(path).unwrap()).collect()
});

fn file(bytes: &[u8]) -> tempfile::NamedTempFile {
    let mut file = tempfile::Builder::new().suffix(".jsonl").tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn whole(bytes: &[u8]) -> Summary {
    Conversation::read_whole(file(bytes).path()).unwrap().summary().clone()
}

fn of_records(records: &[Value]) -> Summary {
    whole(records.iter().map(|record| format!("{record}\n")).collect::<String>().as_bytes())
}

/// What a row shows, apart from the totals.
fn row(summary: &Summary) -> impl PartialEq + std::fmt::Debug + use<> {
    let it = summary.clone();
    (
        it.turn,
        it.calls,
        it.model,
        it.effort,
        it.fill,
        it.last_prompt,
        it.last_reply,
        it.first_prompt,
        it.ai_title,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cut_anywhere_and_appended_in_any_chunks_equals_read_whole(
        which: Index,
        cuts in prop::collection::vec(any::<Index>(), 1..40),
    ) {
        let bytes = which.get(&TRANSCRIPTS);
        let mut cuts: Vec<_> = cuts.iter().map(|cut| cut.index(bytes.len() + 1)).chain([bytes.len()]).collect();
        cuts.sort();
        let mut growing = file(&bytes[..cuts[0]]);
        let mut conversation = Conversation::read_ends(growing.path()).unwrap();
        for [from, to] in cuts.array_windows() {
            growing.write_all(&bytes[*from..*to]).unwrap();
            prop_assert_ne!(conversation.catch_up().unwrap(), Growth::Replaced);
        }
        prop_assert_eq!(conversation.summary(), &whole(bytes));
    }

    #[test]
    fn a_line_of_rubbish_costs_no_other_record(which: Index, before: Index, rubbish: Vec<u8>) {
        let bytes = which.get(&TRANSCRIPTS);
        let mut lines: Vec<_> = bytes.split_inclusive(|byte| *byte == b'\n').collect();
        let rubbish = [b"{\"type\":\"user\",".as_slice(), &rubbish, b"\n"].concat();
        lines.insert(before.index(lines.len()), &rubbish);
        prop_assert_eq!(row(&whole(&lines.concat())), row(&whole(bytes)));
    }
}

#[test]
fn a_file_that_grows_a_byte_at_a_time_equals_read_whole() {
    let case = |name| fs::read(testdata().join("claude-cases").join(name)).unwrap();
    let bytes = [
        case("lone-surrogate.jsonl"),
        case("partial-last-line.jsonl"),
        case("partial-last-line.rest"),
    ]
    .concat();
    let mut growing = file(b"");
    let mut conversation = Conversation::read_ends(growing.path()).unwrap();
    for byte in &bytes {
        growing.write_all(&[*byte]).unwrap();
        conversation.catch_up().unwrap();
    }
    assert_eq!(conversation.summary(), &whole(&bytes));
    assert_eq!(conversation.skipped_lines(), 0);
}

#[test]
fn the_ends_of_a_large_file_show_the_same_row() {
    let recording = testdata().join("claude-code-2.1.358/no-hooks/transcripts");
    let recorded =
        fs::read(fs::read_dir(recording).unwrap().next().unwrap().unwrap().path()).unwrap();
    let padding = format!("{}\n", json!({"type": "api-request", "copy": "x".repeat(3_000_000)}));
    let bytes = [recorded.repeat(300), padding.into_bytes()].concat();
    let ends = Conversation::read_ends(file(&bytes).path()).unwrap();
    assert!(!ends.main.is_whole());
    assert_eq!(row(ends.summary()), row(&whole(&bytes)));
    assert_eq!(ends.lines(), None);
}

#[test]
fn the_shortcut_for_bookkeeping_changes_nothing() {
    for bytes in TRANSCRIPTS.iter() {
        let text = String::from_utf8_lossy(bytes).replace("\n{", "\n{ ");
        assert_eq!(whole(text.as_bytes()), whole(bytes));
    }
}

fn user(text: &str) -> Value {
    json!({"type": "user", "message": {"content": text}})
}

fn reply(text: &str) -> Value {
    let usage = json!({"input_tokens": 7});
    let content = json!([{"type": "text", "text": text}]);
    json!({"type": "assistant", "message": {"model": "m", "content": content, "stop_reason": "end_turn", "usage": usage}})
}

fn outcome(records: &[Value]) -> Option<Outcome> {
    if let Turn::Ended(end) = of_records(records).turn { Some(end.outcome) } else { None }
}

#[test]
fn a_field_of_another_type_costs_only_itself() {
    let mut odd = reply("Done.");
    odd["effort"] = json!({"level": 3});
    odd["toolUseResult"] = json!([1, [2]]);
    odd["timestamp"] = json!(false);
    let summary = of_records(&[odd]);
    assert_eq!(summary.fill, Some(ContextUse::Counted { tokens: 7, cached: 0 }));
    assert_eq!((summary.effort, summary.last_reply.as_deref()), (None, Some("Done.")));
}

#[test]
fn a_command_that_starts_a_turn_is_a_prompt() {
    let review = user("<command-name>/review</command-name><command-args>7</command-args>");
    assert_eq!(of_records(&[review, reply("Fine.")]).last_prompt.unwrap(), "/review 7");
}

#[test]
fn only_a_command_typed_after_a_finish_shows_that_it_was_seen() {
    let compact = user("<command-name>/compact</command-name>");
    let queued = json!({"type": "queue-operation", "operation": "enqueue", "content": "/compact"});
    assert_eq!(outcome(&[user("Go"), reply("Done."), compact.clone()]), None);
    assert_eq!(outcome(&[user("Go"), queued, reply("Done."), compact]), Some(Outcome::Replied));
}

#[test]
fn a_turn_duration_is_a_finish_only_if_the_turn_ended_by_itself() {
    let duration = json!({"type": "system", "subtype": "turn_duration"});
    let result = json!({"type": "user", "message": {"content": [{"type": "tool_result"}]}});
    let mut rejection = result.clone();
    rejection["toolUseResult"] = "User rejected tool use".into();
    assert_eq!(outcome(&[user("Go"), result, duration.clone()]), Some(Outcome::Replied));
    assert_eq!(outcome(&[user("Go"), rejection, duration.clone()]), None);
    assert_eq!(outcome(&[user("Go"), duration]), None);
}

#[test]
fn a_record_that_was_cut_short_does_not_cost_the_one_behind_it() {
    let behind = r#"{"parentUuid":null,"type":"user","message":{"content":"a \"}\" {\\"}}"#;
    for fragment in [r#"{"type":"api-request","copy":{"a":"b"#, r#"{"type":"user","message":{"#] {
        let summary = whole(format!("{}\n{fragment}{behind}\n", user("First")).as_bytes());
        assert_eq!(summary.last_prompt.unwrap(), r#"a "}" {\"#);
    }
}

#[test]
fn a_leap_in_size_is_left_to_the_count() {
    let growing = file(format!("{}\n", user("First")).as_bytes());
    let mut conversation = Conversation::read_whole(growing.path()).unwrap();
    growing.as_file().set_len(1 << 30).unwrap();
    assert_eq!(conversation.catch_up().unwrap(), Growth::Leapt);
}

#[test]
fn a_first_reply_that_is_written_before_its_prompt_counts() {
    let call = json!([{"type": "tool_use", "id": "1", "name": "Bash"}]);
    let [mut prompt, mut done, mut asks] = [user("Go"), reply("Done."), reply("")];
    asks["message"]["content"] = call;
    asks["message"]["stop_reason"] = "tool_use".into();
    prompt["timestamp"] = "2026-12-25T09:30:00.288Z".into();
    for later in [&mut done, &mut asks] {
        later["timestamp"] = "2026-12-25T09:30:00.457Z".into();
    }
    assert_eq!(outcome(&[done, prompt.clone()]), Some(Outcome::Replied));
    let summary = of_records(&[asks, prompt]);
    assert_eq!((summary.calls.iter().count(), summary.last_prompt.as_deref()), (1, Some("Go")));
}
