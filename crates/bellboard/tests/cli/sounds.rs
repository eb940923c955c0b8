//! Sounds, with scripts in the place of the speakers.

use std::fs;

use serde_json::json;

use crate::{bash, sandbox};

/// It fails if another is playing.
const PLAYER: &str =
    "mkdir playing || exit; sleep 0.1; rmdir playing; echo \"${1##*/}\" >> heard; cp \"$1\" last";
const VOICE: &str = "echo \"$* $(cat)\" >> heard";

#[test]
fn a_question_and_an_approval_chime_and_a_finish_does_not() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("pw-play", "exit 1"), ("paplay", PLAYER)]);
    sandbox
        .write("bellboard/config.toml", "quick_turn_seconds = 0\nalert_command = 'echo >> alerts'");
    let mut agent = sandbox.agent();
    sandbox.run(&["engine", "start"]);
    agent.ask("Bash", bash("make")).unwrap();
    sandbox.lines("heard", 1);
    agent.finish("Done.").unwrap();
    sandbox.lines("alerts", 2);
    agent.ask("AskUserQuestion", json!({"questions": [{"question": "Which?"}]})).unwrap();
    assert_eq!(sandbox.lines("heard", 2), ["approval.wav", "question.wav"]);
}

#[test]
fn a_preview_plays_one_sound_at_a_time_and_reports_failures() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("aplay", PLAYER)]);
    sandbox.write("own.ogg", b"OggS\0\x02\x01vorbis");
    sandbox.write("bellboard/config.toml", "sound_finish_file = '~/own.ogg'");
    let mut window = sandbox.window();
    window.report(&[]);
    window.call("preview", json!({"cues": ["question", "approval"]})).unwrap();
    window.call("preview", json!({"cues": ["finish"]})).unwrap();
    assert!(
        window.command("warn")["message"].as_str().unwrap().starts_with("No player for ogg files")
    );
    assert_eq!(sandbox.lines("heard", 3), ["question.wav", "approval.wav", "finish.wav"]);
    let last = fs::read(sandbox.home().join("last")).unwrap();
    assert!(last.starts_with(b"RIFF") && last.len() > 80_000);
}

#[test]
fn speech_is_in_the_chosen_language_and_falls_back_on_the_chime() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("espeak-ng", VOICE), ("paplay", PLAYER)]);
    sandbox.variables.push(("LANG", "pt_BR.UTF-8".into()));
    for language in ["auto", "ja"] {
        sandbox.write(
            "bellboard/config.toml",
            format!("sounds = 'spoken'\nspeech_language = '{language}'"),
        );
        assert_eq!(sandbox.run(&["sounds", "question"]).code, Some(0));
    }
    sandbox.only_programs(&[("espeak-ng", "echo 'no such voice' >&2; exit 1")]);
    let failed = sandbox.run(&["sounds", "finish"]);
    assert!(failed.code == Some(1) && failed.stderr.contains("(no such voice)"), "{failed:?}");
    assert_eq!(
        sandbox.lines("heard", 3),
        [
            "--stdin -v pt-br Bellboard: há uma pergunta.",
            "--stdin -v ja Bellboard、質問があります。",
            "finish.wav"
        ]
    );
}

#[test]
fn a_burst_is_spoken_of_by_its_most_urgent_session() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("espeak-ng", VOICE)]);
    sandbox.write("bellboard/config.toml", "sounds = 'spoken'");
    let mut asking = sandbox.agent();
    let mut failing = sandbox.agent();
    failing.entry["cwd"] = "/srv/other".into();
    sandbox.run(&["engine", "start"]);
    failing.fail("API Error: 529").unwrap();
    asking.ask("Bash", bash("make")).unwrap();
    assert_eq!(sandbox.lines("heard", 1), ["--stdin -v en app needs your approval."]);
}

#[test]
fn a_file_of_the_users_is_played_or_refused_with_the_reason() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("paplay", PLAYER)]);
    let mp3 = |length: usize| [b"ID3\x04".to_vec(), vec![0; length - 4]].concat();
    sandbox.write("-my sound.MP3", mp3(5 << 20));
    sandbox.write("large.mp3", mp3((5 << 20) + 1));
    sandbox.write("text.wav", "not a sound");
    sandbox.write("empty.ogg", "");
    let mut window = sandbox.window();
    for (number, (name, reason)) in [
        ("-my sound.MP3", ""),
        ("large.mp3", "larger than 5 MB"),
        ("text.wav", "no mp3, wav or ogg"),
        ("empty.ogg", "no mp3, wav or ogg"),
        ("gone.wav", "No such file"),
        ("bin", "not a regular file"),
    ]
    .into_iter()
    .enumerate()
    {
        sandbox.write("bellboard/config.toml", format!("sound_question_file = ' {name} '"));
        let checked = window.call("checkSound", json!({"path": sandbox.home().join(name)}));
        let played = sandbox.run(&["sounds", "question"]);
        let doctor = sandbox.run(&["doctor", "--verbose"]);
        let (code, heard) = if reason.is_empty() { (0, name) } else { (1, "question.wav") };
        assert_eq!((played.code, doctor.code), (Some(code), Some(code)), "{name}");
        assert_eq!(sandbox.lines("heard", number + 1)[number], heard);
        for said in [checked.err().unwrap_or_default(), played.stderr, doctor.stdout] {
            assert!(said.contains(reason), "{name}: {said}");
        }
    }
}

#[test]
fn a_language_with_no_voice_borrows_one_or_is_spoken_in_english() {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("espeak-ng", &format!("[ \"$3\" != yo ] && {VOICE}"))]);
    for (language, failure) in [("pnb", ""), ("yo", "could not speak yo, so it spoke English")] {
        let settings = format!("sounds = 'spoken'\nspeech_language = '{language}'");
        sandbox.write("bellboard/config.toml", settings);
        assert!(sandbox.run(&["sounds", "finish"]).stderr.contains(failure));
    }
    let heard = sandbox.lines("heard", 2);
    assert!(heard[0].starts_with("--stdin -v ur ") && !heard[0].is_ascii());
    assert_eq!(heard[1], "--stdin -v en Bellboard has finished.");
}

#[test]
fn a_sound_that_has_waited_behind_another_is_skipped_once_its_wait_is_answered() {
    let mut sandbox = sandbox();
    let player = "echo \"${1##*/}\" >> heard; until [ -e go ]; do sleep 0.05; done";
    sandbox.only_programs(&[("aplay", player)]);
    sandbox.write("bellboard/config.toml", "alert_delay_seconds = 0");
    let mut window = sandbox.window();
    window.report(&[]);
    window.call("preview", json!({"cues": ["finish"]})).unwrap();
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    window.command("toast");
    agent.prompt("No").unwrap();
    window.command("keepToast");
    window.call("preview", json!({"cues": ["question"]})).unwrap();
    sandbox.write("go", "");
    assert_eq!(sandbox.lines("heard", 2), ["finish.wav", "question.wav"]);
}
