//! The states of real repositories.

use bellboard_sandbox::{Sandbox, until, until_true};
use serde_json::{Value, json};

use crate::projects::{project, session};
use crate::{assert_has, sandbox};

/// Leaves the script in `app`, a clone that is level with its remote.
const CLONE: &str = "git init --bare remote.git; git clone remote.git app; cd app; commit one; git push -u origin main";
const PUSHED_BRANCH: &str = "git switch -c topic; commit two; git push -u origin topic";
const CLASH: &str = "git switch -c topic; echo a > one; git commit -am a; git switch main; echo b > one; git commit -am b; git switch topic";

/// The stage, the label, the head and the details.
#[track_caller]
fn check(scripts: &[&str], expected: &str) {
    let sandbox = sandbox();
    sandbox.script(&scripts.join("\n"));
    let _window = sandbox.window_on("app");
    assert_eq!(summary(&project(&sandbox, "app")["git"][0]), expected, "{scripts:?}");
}

fn summary(work: &Value) -> String {
    let commit = work["status"]["commit"].as_str().map_or("none", |it| &it[..7]);
    let texts = [&work["stage"], &work["label"], &work["head"]].into_iter();
    let texts =
        texts.chain(work["details"].as_array().unwrap()).map(|it| it.as_str().unwrap_or("-"));
    Vec::from_iter(texts).join(" | ").replace(commit, "COMMIT")
}

/// A git that notes each run in `runs`, with the folder that it is for.
fn with_counted_git() -> Sandbox {
    let mut sandbox = sandbox();
    sandbox.script(CLONE);
    sandbox.only_programs(&[(
        "git",
        r#"case "$*" in *" status "*) echo "$6" >> runs; esac; exec git "$@""#,
    )]);
    sandbox
}

fn runs(sandbox: &Sandbox) -> usize {
    std::fs::read_to_string(sandbox.home().join("runs")).unwrap_or_default().lines().count()
}

#[test]
fn work_passes_through_the_four_stages() {
    check(&[CLONE], "clean | Clean | main | Level with origin/main");
    check(
        &[CLONE, "echo more >> one; mkdir new; touch new/a new/b 'odd\nname'"],
        "not_committed | Not committed | main | 1 changed file | 2 untracked files or folders | Level with origin/main",
    );
    check(
        &[CLONE, "commit two; commit three"],
        "not_pushed | Not pushed | main | 2 commits not pushed",
    );
    check(
        &[CLONE, "git switch -c topic; commit two"],
        "not_pushed | Not pushed | topic | 1 commit not pushed | 1 commit not in origin/main | The branch has no upstream",
    );
    check(
        &[CLONE, "git switch -c topic"],
        "not_pushed | No upstream | topic | All its commits are in origin/main | The branch has no upstream",
    );
    check(
        &[CLONE, PUSHED_BRANCH],
        "not_merged | Not merged | topic | 1 commit not in origin/main | Level with origin/topic",
    );
    check(
        &[CLONE, PUSHED_BRANCH, "git push origin topic:main"],
        "clean | Clean | topic | All its commits are in origin/main | Level with origin/topic",
    );
    check(
        &[CLONE, "commit two; git push; git reset --hard HEAD~"],
        "clean | Clean | main | 1 commit behind origin/main",
    );
}

#[test]
fn a_squashed_branch_has_landed_and_one_that_was_only_deleted_has_not() {
    let squash = "git switch main; git merge --squash topic; git commit -m all; commit two; git push; git switch topic";
    let delete = "git push origin :topic";
    check(
        &[CLONE, PUSHED_BRANCH, squash, delete],
        "clean | Clean | topic | All its commits are in origin/main | origin/topic has been deleted",
    );
    check(
        &[CLONE, PUSHED_BRANCH, delete],
        "not_pushed | Upstream deleted | topic | 1 commit not pushed | 1 commit not in origin/main | origin/topic has been deleted",
    );
}

/// The branch and main have changed different lines of one file. The script ends on main.
const BOTH_CHANGED: &str = "seq 1 30 > cart; git add .; git commit -m cart; git push
    git switch -c topic; sed -i.old 's/^3$/three/' cart; git commit -am three; git push -u origin topic
    git switch main; sed -i.old 's/^28$/last/' cart; rm cart.old; git commit -am other";

#[test]
fn a_branch_has_landed_if_merging_it_would_change_nothing() {
    let landed =
        "clean | Clean | topic | All its commits are in origin/main | Level with origin/topic";
    let open =
        "not_merged | Not merged | topic | 1 commit not in origin/main | Level with origin/topic";
    let squash = "git merge --squash topic; git commit -m all";
    let keep_ours = "git config merge.ours.driver true; echo '* merge=ours' > .git/info/attributes";
    for (script, expected) in [
        (squash, landed),
        ("git cherry-pick topic", landed),
        (&format!("{squash}; git revert --no-edit HEAD"), open),
        (keep_ours, open),
    ] {
        check(&[CLONE, BOTH_CHANGED, script, "git push; git switch topic"], expected);
    }
    let reverted = format!("git switch main; {squash}; git revert --no-edit HEAD");
    check(&[CLONE, PUSHED_BRANCH, &reverted, "git push; git switch topic"], open);
}

#[test]
fn a_trial_merge_leaves_nothing_in_the_repository() {
    let sandbox = sandbox();
    let list = "find .git/objects -type f | sort";
    sandbox.script(&format!(
        "{CLONE}\n{BOTH_CHANGED}; git push; git switch topic; {list} > ../before"
    ));
    let _window = sandbox.window_on("app");
    assert_eq!(project(&sandbox, "app")["stage"], "not_merged");
    sandbox.script(&format!("cd app; {list} | cmp - ../before"));
}

#[test]
fn the_users_settings_change_no_state() {
    let settings = "git config status.showUntrackedFiles no; git config status.aheadBehind false; git config color.ui always";
    check(
        &[CLONE, settings, "commit two; touch new"],
        "not_committed | Not committed | main | 1 untracked file or folder | 1 commit not pushed",
    );
}

#[test]
fn claude_codes_worktrees_are_no_work_of_the_main_checkout() {
    let worktree = "git worktree add .claude/worktrees/fix";
    check(&[CLONE, worktree], "clean | Clean | main | Level with origin/main");
    check(
        &[CLONE, worktree, "touch .claude/settings.json"],
        "not_committed | Not committed | main | 1 untracked file or folder | Level with origin/main",
    );
}

#[test]
fn the_default_branch_is_the_remotes_own() {
    check(
        &[CLONE, PUSHED_BRANCH, "git push origin topic:next; git remote set-head origin next"],
        "clean | Clean | topic | All its commits are in origin/next | Level with origin/topic",
    );
}

#[test]
fn a_branch_that_tracks_another_is_pushed_only_if_a_remote_has_its_commits() {
    let from_main = "git switch -c topic origin/main; commit two";
    check(
        &[CLONE, from_main],
        "not_pushed | Not pushed | topic | 1 commit not pushed | 1 commit not in origin/main",
    );
    check(
        &[CLONE, from_main, "git push origin topic"],
        "not_merged | Not merged | topic | 1 commit not in origin/main",
    );
    check(
        &[CLONE, "commit two; git switch -c topic --track main"],
        "not_pushed | Not pushed | topic | 1 commit not pushed | 1 commit not in origin/main | The branch has no upstream",
    );
}

#[test]
fn work_lands_in_what_a_fork_came_from_and_not_in_a_remote_to_deploy_to() {
    let push_to = |name| {
        format!(
            "git init --bare ../{name}; git remote add {name} ../{name}; git push {name} topic:main"
        )
    };
    check(
        &[CLONE, PUSHED_BRANCH, &push_to("upstream")],
        "clean | Clean | topic | All its commits are in upstream/main | Level with origin/topic",
    );
    check(
        &[CLONE, PUSHED_BRANCH, &push_to("staging")],
        "not_merged | Not merged | topic | 1 commit not in origin/main | Level with origin/topic",
    );
}

#[test]
fn a_narrow_clone_claims_no_more_than_it_knows() {
    let narrow = |options| {
        format!("cd; rm -rf app; git clone {options} file://$HOME/remote.git app; cd app")
    };
    let unknown =
        "This clone keeps no copy of the remote's branch, so what has been pushed is unknown";
    check(&[CLONE, &narrow("--depth 1")], "clean | Clean | main | Level with origin/main");
    check(
        &[CLONE, &narrow("--depth 1"), PUSHED_BRANCH],
        &format!("- | Committed | topic | {unknown}"),
    );
    check(
        &[
            CLONE,
            "cd; rm -rf app; git clone --bare remote.git bare; git -C bare worktree add ../app main",
        ],
        &format!("- | Committed | main | {unknown}"),
    );
    check(
        &[CLONE, PUSHED_BRANCH, &narrow("--single-branch -b topic")],
        "clean | Pushed | topic | Level with origin/topic | No default branch is known",
    );
    check(
        &["git init app; cd app; commit one; git remote add origin ../none"],
        "not_pushed | Not pushed | main | 1 commit not pushed | The branch has no upstream | No default branch is known",
    );
}

#[test]
fn a_repository_of_dotfiles_is_not_that_of_the_folders_in_the_home() {
    check(&["git init; commit .profile; mkdir app"], "- | No repository | -");
}

#[cfg(target_os = "linux")]
#[test]
fn a_link_can_lead_to_a_name_that_is_no_unicode() {
    check(
        &[CLONE, r#"cd; odd=$(printf 'caf\351'); mv app "$odd"; ln -s "$odd" app"#],
        "clean | Clean | main | Level with origin/main",
    );
}

#[test]
fn an_untrusted_folder_costs_a_trusted_project_within_it_nothing() {
    let sandbox = sandbox();
    sandbox.script(CLONE);
    let _app = sandbox.window_on("app");
    let mut around = sandbox.window();
    around.hold(sandbox.home(), &[sandbox.home()], false);
    assert_eq!(project(&sandbox, "app")["stage"], "clean");
}

#[test]
fn odd_repositories_get_a_sensible_row() {
    check(&["mkdir app"], "- | No repository | -");
    check(
        &["git init app"],
        "not_committed | No commits yet | main | The repository has no remote",
    );
    check(
        &["git init app; cd app; commit one"],
        "not_pushed | No remote | main | The repository has no remote",
    );
    check(
        &[CLONE, "git switch --detach"],
        "clean | Clean | detached at COMMIT | All its commits are in origin/main",
    );
    check(
        &[CLONE, "git switch --detach; commit two"],
        "not_pushed | Not pushed | detached at COMMIT | 1 commit not pushed | 1 commit not in origin/main",
    );
    check(
        &[CLONE, "git switch -c 'ветка/修正-$(x)'; git push -u origin HEAD"],
        "clean | Clean | ветка/修正-$(x) | All its commits are in origin/main | Level with origin/ветка/修正-$(x)",
    );
}

#[test]
fn an_operation_under_way_is_named_with_its_branch() {
    for (operation, label) in [
        ("rebase main", "Rebase under way"),
        ("merge main", "Merge under way"),
        ("am -3 $(git format-patch -1 -o .. main)", "Patches being applied"),
    ] {
        let sandbox = sandbox();
        sandbox.script(&format!("{CLONE}\n{CLASH}\n! git {operation}"));
        let _window = sandbox.window_on("app");
        let start = format!("not_committed | {label} | topic | 1 file with conflicts");
        let summary = summary(&project(&sandbox, "app")["git"][0]);
        assert!(summary.starts_with(&start), "{summary}");
    }
}

#[test]
fn a_damaged_repository_and_a_missing_git_are_named() {
    let mut sandbox = sandbox();
    sandbox.script(&format!("{CLONE}; echo broken > .git/index"));
    let window = sandbox.window_on("app");
    let work = summary(&project(&sandbox, "app")["git"][0]);
    assert!(work.starts_with("- | git failed | - | ") && work.contains("index"), "{work}");
    drop(window);
    sandbox.run(&["engine", "stop"]);
    sandbox.only_programs(&[]);
    let _window = sandbox.window_on("app");
    assert_eq!(
        summary(&project(&sandbox, "app")["git"][0]),
        "- | No git | - | git is not on the PATH."
    );
}

#[test]
fn git_writes_nothing_takes_no_lock_and_runs_no_monitor() {
    let sandbox = sandbox();
    let monitor = "git config core.fsmonitor 'touch ../monitored; false'";
    sandbox.script(&format!(
        "{CLONE}\n{PUSHED_BRANCH}\n{monitor}; touch -t 209901010000 one; cp -a .git ../before"
    ));
    let _window = sandbox.window_on("app");
    assert_eq!(project(&sandbox, "app")["stage"], "not_merged");
    sandbox.script("diff -r before app/.git; test ! -e monitored; touch app/.git/index.lock");
    assert_eq!(project(&sandbox, "app")["stage"], "not_merged");
}

#[test]
fn git_runs_only_while_a_view_shows_it_and_once_for_all_windows() {
    let sandbox = with_counted_git();
    let mut first = sandbox.window_on("app");
    let mut second = sandbox.window_on("app/docs");
    let _agent = sandbox.agent();
    until("its project", || session(&sandbox, "app")["project_path"].as_str().map(drop));
    assert_eq!((runs(&sandbox), &session(&sandbox, "app")["git"]), (0, &Value::Null));
    first.show_sessions_git();
    until_true("its state", || session(&sandbox, "app")["git"]["stage"] == "clean");
    second.show_projects();
    while second.notification("projects")["projects"]
        .as_array()
        .unwrap()
        .iter()
        .any(|it| it["stage"] != "clean")
    {}
    assert_eq!(runs(&sandbox), 1);
}

#[test]
fn git_is_not_run_when_it_is_turned_off_or_the_workspace_is_not_trusted() {
    let sandbox = with_counted_git();
    let app = sandbox.home().join("app");
    let mut window = sandbox.window();
    window.hold(&app, &[&app], false);
    let _agent = sandbox.agent();
    window.show_sessions_git();
    assert_eq!(project(&sandbox, "app")["git"][0]["label"], "Not trusted");
    window.call("configure", json!({"name": "git_state", "value": false})).unwrap();
    window.hold(&app, &[&app], true);
    assert_has(&project(&sandbox, "app"), json!({"git": [], "stage": null}));
    assert_eq!(runs(&sandbox), 0);
}

/// Opening a pipe that nobody writes to blocks as a hung mount does.
#[test]
fn a_repository_that_hangs_stalls_no_other() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "{CLONE}; cd; git clone remote.git hung; rm hung/.git/index; mkfifo hung/.git/index"
    ));
    let _windows = ["hung", "app"].map(|folder| sandbox.window_on(folder));
    assert_eq!(project(&sandbox, "app")["stage"], "clean");
    until_true("the verdict", || {
        project(&sandbox, "hung")["git"][0]["label"] == "git is not answering"
    });
    sandbox.script("touch app/new");
    assert_eq!(project(&sandbox, "app")["stage"], "not_committed");
    sandbox.script("exec 3<> hung/.git/index; rm hung/.git/index");
    until_true("its answer", || project(&sandbox, "hung")["stage"] == "not_committed");
}

#[test]
fn a_workspace_is_one_project_and_as_far_as_its_least_advanced_checkout() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "{CLONE}; cd; git clone remote.git lib; touch lib/new all.code-workspace"
    ));
    let [file, app, lib] = ["all.code-workspace", "app", "lib"].map(|it| sandbox.home().join(it));
    let mut window = sandbox.window();
    window.hold(&file, &[&app, &lib], true);
    let _agent = sandbox.agent_under("lib");
    let all = project(&sandbox, "all");
    assert_eq!(
        (&all["stage"], &all["git"][1]["stage"]),
        (&json!("not_committed"), &json!("clean"))
    );
    until_true("its project", || session(&sandbox, "lib")["project_path"] == json!(file));
    assert_eq!(sandbox.json(&["projects"])["projects"].as_array().unwrap().len(), 1);
    sandbox.script("rm -rf lib");
    assert_eq!(project(&sandbox, "all")["fault"], "incomplete");
}

#[test]
fn agents_that_work_in_one_checkout_are_told_of_each_other() {
    let sandbox = sandbox();
    sandbox.script(&format!("{CLONE}; mkdir src; git worktree add ../tree"));
    let _window = sandbox.window_on("app");
    let mut agents = ["app", "app/src", "tree"].map(|folder| {
        let mut agent = sandbox.agent_under(folder);
        agent.title(&format!("In {folder}")).unwrap();
        agent.prompt("Go").unwrap();
        agent
    });
    let sharers = || {
        json!(
            ["app", "app/src", "tree"]
                .map(|it| session(&sandbox, it)["shares_checkout_with"].take())
        )
    };
    until_true("the note", || sharers() == json!([["In app/src"], ["In app"], []]));
    agents[1].finish("Done").unwrap();
    until_true("its end", || sharers() == json!([[], [], []]));
}

#[test]
fn after_a_conflict_the_latest_commit_that_merges_decides() {
    let squash = "seq 30 > f; git add f; git commit -m f; git push
        git switch -c topic; sed -i.old 5s/$/a/ f; git commit -am a; git push -u origin topic; git switch main
        sed -i.old 25s/$/b/ f; git commit -am b; git merge --squash topic; git commit -m all";
    let push = "git commit -am later; git push; git switch topic; rm f.old";
    for (later, expected) in [
        ("sed -i.old 5s/$/c/ f", "clean"),
        ("git revert --no-edit HEAD; sed -i.old 6s/$/c/ f", "not_merged"),
    ] {
        let sandbox = sandbox();
        sandbox.script(&[CLONE, squash, later, push].join("\n"));
        let _window = sandbox.window_on("app");
        assert_eq!(project(&sandbox, "app")["stage"], expected, "{later}");
    }
}

#[test]
fn no_git_runs_in_a_worktree_of_a_bare_repository_whose_sibling_is_untrusted() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "{CLONE}; cd ../remote.git; git worktree add ../a; git worktree add ../b"
    ));
    let mut window = sandbox.window();
    let a = sandbox.home().join("a");
    let opening = json!({"path": a, "name": "a", "folders": [a], "at": "2026-01-01T00:00:00Z", "is_trusted": false});
    window.call("projects/setOpen", json!({"opening": opening})).unwrap();
    let _agent = sandbox.agent_under("b");
    until_true("its row", || project(&sandbox, "b")["git"][0]["label"] == "Not trusted");
}
