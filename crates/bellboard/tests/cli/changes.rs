//! `bellboard changes`, against real git. The end-to-end tests read the real agents' records of a turn.

use bellboard_sandbox::{Agent, Output, Sandbox, feed};

use crate::sandbox;

const REPOSITORY: &str = "git init -q -b main app; cd app; printf 'one\\ntwo\\n' > a; echo gone > b
    echo ignored > .gitignore; git add .; git commit -qm first";

fn changes(sandbox: &Sandbox, agent: &Agent) -> Output {
    sandbox.run(&["changes", &agent.id])
}

#[test]
fn a_worktree_has_its_commits_edits_and_new_files_and_nothing_is_written() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "{REPOSITORY}; git worktree add -q -b side ../side; echo later > later; git add .; git commit -qm later
        cd ../side; git rm -q b; git commit -qm side; printf 'one\\n2\\n' > a; seq 41 > 'new é'; echo x > ignored
        printf 'a\\0b' > picture; ln -s /etc/passwd link; touch -d tomorrow .gitignore"
    ));
    let agent = sandbox.agent_under("side");
    let stamps =
        || feed(sandbox.shell("find app side -type f -printf '%p %T@\\n' | sort"), "").stdout;
    let before = stamps();
    let output = changes(&sandbox, &agent);
    assert_eq!(output.stderr, "5 files, +43 −2, against main\n");
    for part in [
        "--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n",
        "--- a/b\n+++ /dev/null\n@@ -1 +0,0 @@\n-gone\n",
        "--- /dev/null\n+++ b/new é\n@@ -0,0 +1,41 @@\n+1\n",
        "+++ b/link\n@@ -0,0 +1 @@\n+/etc/passwd\n",
        "# picture: It has changed",
    ] {
        assert!(output.stdout.contains(part), "{part} in {}", output.stdout);
    }
    assert_eq!(stamps(), before);
    let lines = sandbox.window().call("countChanges", agent.key()).unwrap();
    assert_eq!(lines, serde_json::json!({"added": 43, "removed": 2}));
}

#[test]
fn with_no_other_branch_the_base_is_where_the_session_started() {
    let sandbox = sandbox();
    sandbox.script(&format!("export GIT_COMMITTER_DATE='2020-01-01 12:00'; {REPOSITORY}"));
    let agent = sandbox.agent();
    assert!(changes(&sandbox, &agent).stderr.starts_with("No changes"));
    sandbox.script(
        "cd app; echo three >> a; GIT_COMMITTER_DATE='2090-01-01 12:00' git commit -qam more",
    );
    assert!(changes(&sandbox, &agent).stderr.starts_with("1 file, +1 −0, against the commit"));
}

#[test]
fn a_repository_with_no_commit_has_all_its_files() {
    let sandbox = sandbox();
    sandbox.script("git init -q app; cd app; echo a > a; git add a; echo b > b");
    assert!(changes(&sandbox, &sandbox.agent()).stderr.starts_with("2 files, +2 −0"));
}

#[test]
fn what_cannot_be_reviewed_says_why() {
    let sandbox = sandbox();
    sandbox.script("mkdir app");
    let agent = sandbox.agent();
    let refuses = |cause: &str| {
        let output = changes(&sandbox, &agent);
        assert!(output.code == Some(1) && output.stderr.contains(cause), "{output:?}");
    };
    refuses("outside a git repository");
    sandbox.script(&format!("{REPOSITORY}; seq 1001 | xargs touch"));
    refuses("More than 1000 files");
    let mut window = sandbox.window();
    let folder = sandbox.home().join("app");
    window.hold(&folder, &[&folder], false);
    refuses("trust");
}

#[test]
fn no_filter_runs_a_touched_picture_is_no_change_and_new_line_ends_are_named() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "{REPOSITORY}; echo '*.big filter=store' > .gitattributes; echo x > a.big; printf 'a\\0b' > logo
        git add .; GIT_COMMITTER_DATE='2020-01-01 12:00' git commit -qm more
        git config filter.store.clean 'tee ../stored'; git config filter.store.required true
        echo y >> a.big; touch -d tomorrow logo; printf 'one\\r\\ntwo\\r\\n' > a"
    ));
    let output = changes(&sandbox, &sandbox.agent());
    assert!(output.stderr.starts_with("2 files, +2 −2"), "{output:?}");
    assert!(output.stdout.contains("# a.big: It may have changed"), "{output:?}");
    assert!(output.stdout.contains("# a: Its text is the same"), "{output:?}");
    assert!(!sandbox.home().join("stored").exists());
}

#[test]
fn a_submodule_and_a_nested_repository_are_named_and_a_worktree_is_not() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "export GIT_COMMITTER_DATE='2020-01-01 12:00'; {REPOSITORY}; git clone -q . lib; git add lib 2>/dev/null
        git commit -qm lib; echo more >> lib/a; git init -q new; echo code > new/a; git worktree add -q -b side side"
    ));
    let output = changes(&sandbox, &sandbox.agent());
    assert!(output.stderr.starts_with("2 files, +0 −0"), "{output:?}");
    assert_eq!(output.stdout.matches("It is a repository of its own").count(), 2);
}
