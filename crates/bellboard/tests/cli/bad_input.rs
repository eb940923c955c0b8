//! Nothing here may stop the engine, or cost another session its state.

use std::fs;
use std::io::{Read, Write};

use bellboard_os::socket;
use bellboard_sandbox::until_true;
use serde_json::{Value, json};

use crate::engine::paths;
use crate::{assert_has, bash, sandbox};

#[test]
fn bad_registry_files_are_skipped_and_reported() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut good = sandbox.agent();
    good.ask("Bash", bash("make")).unwrap();
    let entry = |changes: Value| {
        let mut entry = good.entry.clone();
        entry.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        entry.to_string().into_bytes()
    };
    let bad = [
        vec![],
        b"{\"pid\": 4".to_vec(),
        vec![0xff; 3_000_000],
        b"[]".to_vec(),
        entry(json!({"sessionId": "../../x"})),
        entry(json!({"pid": 0x3fff_fff0})),
        // The pid has been reused, as told by `procStart` or, without that, by `startedAt`.
        entry(json!({"procStart": "1", "startedAt": 1000})),
        entry(json!({"procStart": null, "startedAt": 1000})),
        entry(json!({"pidDomain": "linux:another-machine:pid:[1]"})),
        entry(json!({"entrypoint": "sdk-cli"})),
    ];
    for (number, bytes) in bad.iter().enumerate() {
        sandbox.write(&format!(".claude/sessions/{number}.json"), bytes);
    }
    fs::create_dir(sandbox.home().join(".claude/sessions/folder.json")).unwrap();
    assert_eq!(sandbox.sessions().len(), 1);
    assert_eq!(watch.states(&["needs_you"])["sessions"][0]["id"], good.id);
    let doctor = sandbox.run(&["doctor", "--verbose"]).stdout;
    for part in [
        "3 registry entries or locks are from processes",
        "1 registry entry is from another",
        "1 headless run",
        "larger than the limit",
    ] {
        assert!(doctor.contains(part), "{doctor}");
    }
    assert_eq!(doctor.matches("Cannot read").count(), 6, "{doctor}");
}

#[test]
fn a_half_written_entry_does_not_clear_needs_you() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    watch.states(&["needs_you"]);
    for torn in ["", "{\"pid\":"] {
        fs::write(&agent.entry_path, torn).unwrap();
        assert_eq!(sandbox.sessions()[0]["state"], "needs_you");
    }
    agent.save().unwrap();
    agent.status("busy", None).unwrap();
    watch.states(&["working"]);
    assert_eq!(watch.alerts, ["needs_you"]);
}

#[test]
fn a_bad_transcript_costs_only_its_details() {
    let sandbox = sandbox();
    let _watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.status("waiting", Some("permission prompt")).unwrap();
    fs::create_dir_all(&agent.transcript_path).unwrap();
    assert_has(
        &sandbox.sessions()[0],
        json!({"state": "needs_you", "context": null, "lines_added": null}),
    );
    assert!(sandbox.run(&["doctor", "--verbose"]).stdout.contains("not a regular file"));

    fs::remove_dir(&agent.transcript_path).unwrap();
    agent.prompt("Before").unwrap();
    agent
        .append_bytes(
            b"\xff\x00\x01\n{\"type\":\"new-kind\",\"message\":7}\n{\"type\":\"user\",\"mess\n",
        )
        .unwrap();
    agent.ask("Bash", bash("after")).unwrap();
    assert_has(&sandbox.sessions()[0], json!({"last_prompt": "Before", "waits_for": "after"}));

    fs::write(&agent.transcript_path, "").unwrap();
    agent.prompt("Anew").unwrap();
    assert_has(&sandbox.sessions()[0], json!({"name": "Anew", "model": null}));
}

#[test]
fn a_config_folder_may_appear_later_and_be_made_again() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    for _ in 0..2 {
        let _agent = sandbox.agent();
        watch.states(&["idle"]);
        // Under Wine a folder cannot be removed at the moment when the engine lists it.
        until_true("the removal", || fs::remove_dir_all(sandbox.home().join(".claude")).is_ok());
        watch.states(&[]);
    }
}

#[test]
fn a_client_that_sends_rubbish_harms_only_itself() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let pid = sandbox.engine_pid();
    let rubbish: [&[u8]; 4] = [
        b"GET / HTTP/1.1\r\n\r\n",
        b"Content-Length: 999999999999999\r\n\r\n",
        b"Content-Length: 3\r\n\r\n\xff\x00{",
        &[b'x'; 5000],
    ];
    for bytes in rubbish {
        let mut stream = socket::connect(&paths(&sandbox)).unwrap();
        stream.write_all(bytes).unwrap();
        assert_eq!(stream.read(&mut [0]).unwrap_or(0), 0, "it is hung up on");
    }
    let mut window = sandbox.window();
    assert!(window.call("unheardOf", json!(null)).is_err());
    assert!(window.call("window", json!({"terminals": 3})).is_err());
    let terminal = |pid: u32| json!({"pid": pid, "tab": {"name": "", "named_by": "title", "in_editor": false}});
    window.host = u32::MAX;
    window.report_raw(json!([terminal(0), terminal(u32::MAX)]));

    let _agent = sandbox.agent();
    watch.states(&["idle"]);
    assert_eq!(sandbox.engine_pid(), pid);
}

#[test]
fn a_damaged_store_is_moved_aside_and_a_newer_one_is_left_alone() {
    let sandbox = sandbox();
    let looks = sandbox.write("bellboard/looks.json", "{\"version\": 1, \"sess");
    assert!(sandbox.run(&["doctor", "--verbose"]).stdout.contains("A damaged file was moved"));
    assert_eq!(
        fs::read_to_string(looks.with_extension("json.damaged")).unwrap(),
        "{\"version\": 1, \"sess"
    );

    let newer = r#"{"version": 2, "anything": []}"#;
    fs::write(&looks, newer).unwrap();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.finish("Done.").unwrap();
    watch.states(&["unseen"]);
    assert!(sandbox.run(&["seen", &agent.id]).stderr.contains("newer Bellboard"));
    watch.states(&["idle"]);
    assert_eq!(fs::read_to_string(looks).unwrap(), newer);
}
