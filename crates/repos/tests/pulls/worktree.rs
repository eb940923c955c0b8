use bellboard_core::pulls::FetchedPulls;
use bellboard_core::pulls::fix::{KeepReason, Leftovers, PushResult, Run};
use bellboard_repos::Removal;
use bellboard_repos::pushes::{finding, is_pushed};
use bellboard_repos::worktree::{
    delete_feedback, discard, leftovers, prepare, remove, write_feedback,
};

use crate::{Rig, topic};

const PUSH: &str = "git push -qf git@github.com:acme/app.git HEAD:topic";

fn begin(rig: &Rig) -> Run {
    let route = rig.checkouts("app")[0].route(&topic(), &FetchedPulls::default()).unwrap();
    let run = Run { route, clone: rig.home.join("app"), ..Run::default() };
    let tip = tip(rig);
    prepare(&run, &tip, &rig.environment).unwrap();
    Run { start: Some(tip), ..run }
}

fn tip(rig: &Rig) -> String {
    rig.sh("hub/acme/app.git", "git rev-parse topic")
}

#[test]
fn it_starts_at_the_tip_and_leaves_the_clone_as_it_was() {
    let rig = Rig::new();
    rig.sh(
        "app",
        "git switch topic; commit unpushed; echo draft > notes; printf 'last' >> .git/info/exclude",
    );
    rig.sh("other", "commit newer; git push");
    let state =
        || rig.sh("app", "git status --porcelain -b; git for-each-ref; ls .git | grep HEAD");
    let before = state();
    let run = begin(&rig);
    assert_eq!(run.worktree(), rig.home.join("app/.claude/worktrees/fix-pr-1"));
    assert_eq!(rig.sh(run.worktree(), "git log -1 --format=%s"), "newer");
    assert_eq!(state(), before);
    begin(&rig);
    assert_eq!(rig.sh("app", "tail -2 .git/info/exclude"), "last\n/.claude/worktrees/");
    assert_eq!(remove(&run, &rig.environment), Removal::default());
    assert_eq!(state(), before);
    assert!(!rig.home.join("app/.claude").exists());
}

#[test]
fn it_is_removed_only_when_all_of_it_is_on_the_remote() {
    let base = "(cd ~/other; git switch -q main; commit base; git push -q)";
    let rebase = format!("{base}; git pull -q --rebase origin main");
    let unsure = || Some(KeepReason::Unsure(String::new()));
    for (work, kept) in [
        ("mkdir target; touch target/app test.log".to_owned(), None),
        (
            format!(
                "commit a; {base}; git fetch -q origin main; git rebase -x false FETCH_HEAD || git rebase --abort; GIT_COMMITTER_NAME=U git rebase FETCH_HEAD; {PUSH}"
            ),
            None,
        ),
        (
            format!(
                "echo more >> topic.txt; git commit -qa --amend --no-edit; (cd ~/other; GIT_COMMITTER_NAME=U git commit -q --amend --no-edit; git push -qf); git fetch -q; git reset -q --hard origin/topic; {rebase}; {PUSH}"
            ),
            Some(KeepReason::Commits),
        ),
        (format!("commit a; {PUSH}"), None),
        (
            format!(
                "commit a; {rebase}; echo more >> a.txt; git commit -qa --amend --no-edit; {PUSH}"
            ),
            None,
        ),
        (format!("commit a; {PUSH}; cd ~/other; git pull -q; commit later; git push -q"), None),
        (
            "echo new > new.txt; git config status.showUntrackedFiles no".into(),
            Some(KeepReason::Changes),
        ),
        ("echo more >> topic.txt".into(), Some(KeepReason::Changes)),
        (
            "git update-index --assume-unchanged topic.txt; echo more >> topic.txt".into(),
            Some(KeepReason::Changes),
        ),
        (
            "git update-index --skip-worktree topic.txt; echo more >> topic.txt".into(),
            Some(KeepReason::Changes),
        ),
        ("git rebase --exec false main || true".into(), Some(KeepReason::Operation)),
        ("commit a".into(), Some(KeepReason::Commits)),
        ("git switch -qc side; commit a".into(), Some(KeepReason::Commits)),
        ("commit a; git reset -q --hard HEAD~".into(), Some(KeepReason::Commits)),
        (format!("{rebase}; git reset -q --hard ORIG_HEAD"), Some(KeepReason::Commits)),
        (
            format!(
                "commit a; {PUSH}; echo more >> a.txt; git commit -qa --amend --no-edit; git reset -q --hard @{{1}}"
            ),
            Some(KeepReason::Commits),
        ),
        (format!("commit a; {PUSH}; cd ~/other; git push -qf"), Some(KeepReason::Commits)),
        ("git worktree add -q --detach .claude/worktrees/inner".into(), Some(KeepReason::InUse)),
        (format!("commit a; {PUSH}; mv ~/hub ~/gone"), unsure()),
        ("git worktree lock .".into(), unsure()),
        ("rm .git".into(), unsure()),
    ] {
        let rig = Rig::new();
        let run = begin(&rig);
        rig.sh(run.worktree(), &work);
        let without_cause = |it| {
            if matches!(it, KeepReason::Unsure(_)) { KeepReason::Unsure(String::new()) } else { it }
        };
        assert_eq!(remove(&run, &rig.environment).kept.map(without_cause), kept, "{work}");
        assert_eq!(run.worktree().join("topic.txt").exists(), kept.is_some(), "{work}");
    }
}

#[test]
fn a_kept_one_is_gone_on_with_as_it_is() {
    let rig = Rig::new();
    let run = begin(&rig);
    rig.sh(run.worktree(), "commit precious");
    begin(&rig);
    assert_eq!(rig.sh(run.worktree(), "git log -1 --format=%s"), "precious");
    rig.sh(run.worktree(), PUSH);
    std::fs::remove_dir_all(run.worktree()).unwrap();
    assert!(begin(&rig).worktree().join("precious.txt").exists());
}

#[test]
fn it_is_not_made_for_a_branch_that_has_moved_since_the_plan() {
    let rig = Rig::new();
    let run = begin(&rig);
    rig.sh("other", "commit newer; git push");
    let refusal = prepare(&run, run.start.as_ref().unwrap(), &rig.environment).unwrap_err();
    assert!(refusal.contains("changed meanwhile"), "{refusal}");
}

#[test]
fn ignored_files_are_moved_aside_unless_they_are_shown_to_be_regenerable() {
    let tag = "echo 'Signature: 8a477f597d28d172789f06886806bc55' > target/CACHEDIR.TAG";
    let later = "touch -t 209901010000";
    let install =
        "mkdir -p node_modules/a; touch -t 202001010000 node_modules/a/a.js node_modules/a/b.js
        touch node_modules/.package-lock.json";
    for (work, moved) in [
        (
            "mkdir tmp bin vendor; echo x | tee tmp/plan.md bin/repro.sh vendor/patched.go"
                .to_owned(),
            "./bin/repro.sh ./tmp/plan.md ./vendor/patched.go",
        ),
        ("echo key > .env; echo notes > debug.log".into(), "./.env ./debug.log"),
        (
            "mkdir target node_modules; touch target/a node_modules/b".into(),
            "./node_modules/b ./target/a",
        ),
        ("mkdir target; echo x > target/CACHEDIR.TAG".into(), "./target/CACHEDIR.TAG"),
        (format!("mkdir -p target/debug/.fingerprint tmp; {tag}; {later} target/debug/app"), ""),
        (
            format!(
                "mkdir -p target/debug/.fingerprint; {tag}; {later} target/debug/app target/notes.md"
            ),
            "./target/notes.md",
        ),
        (format!("mkdir -p target/notes; {tag}; touch target/notes/a"), "./target/notes/a"),
        (
            format!("mkdir -p target/lib; touch target/pyvenv.cfg target/lib/a.py; {tag}"),
            "./target/CACHEDIR.TAG ./target/lib/a.py ./target/pyvenv.cfg",
        ),
        (install.into(), ""),
        (format!("{install}; {later} node_modules/a/b.js"), "./node_modules/a/b.js"),
        ("echo key | tee .env ~/app/.env".into(), ""),
        ("echo key > .env; echo other > ~/app/.env".into(), "./.env"),
        ("echo key > .env; ln -s $PWD/.env ~/app/.env".into(), "./.env"),
        ("ln -s ~/other tmp".into(), "./tmp"),
        (r"mkdir __pycache__; printf 'ab\r\n' > __pycache__/a.cpython-313.pyc".into(), ""),
        (
            r"mkdir __pycache__; printf 'ab\r\n' > __pycache__/b.cpython-313.pyc".into(),
            "./__pycache__/b.cpython-313.pyc",
        ),
    ] {
        let rig = Rig::new();
        rig.sh("other", r"printf 'tmp\nbin\nvendor\nnode_modules\n__pycache__\n' >> .gitignore; touch a.py; commit more; git push");
        let run = begin(&rig);
        rig.sh(run.worktree(), &work);
        let Removal { kept, moved_to } = remove(&run, &rig.environment);
        assert_eq!(kept, None, "{work}");
        assert!(!run.worktree().exists(), "{work}");
        let found = moved_to
            .map(|it| rig.sh(it, "echo $(find . ! -type d ! -path ./.gitignore | LC_ALL=C sort)"));
        assert_eq!(found.unwrap_or_default(), moved, "{work}");
        assert_eq!(rig.sh("app", "git status --porcelain; cat ../other/topic.txt"), "topic");
    }
}

#[test]
fn what_was_moved_aside_is_never_overwritten_and_comes_back_if_the_worktree_stays() {
    let rig = Rig::new();
    for text in ["first", "second"] {
        let run = begin(&rig);
        rig.sh(run.worktree(), &format!("echo {text} > .env"));
        remove(&run, &rig.environment);
    }
    let run = begin(&rig);
    rig.sh(run.worktree(), "mkdir target; echo third > target/notes; git worktree lock .");
    assert_eq!(remove(&run, &rig.environment).moved_to, None);
    assert_eq!(
        rig.sh("app/.claude/worktrees", "echo *; cat */.env fix-pr-1/target/notes"),
        "fix-pr-1 fix-pr-1-files-1 fix-pr-1-files-2\nfirst\nsecond\nthird"
    );
}

#[test]
fn the_feedback_is_never_committed_and_leaves_nothing() {
    let rig = Rig::new();
    let run = begin(&rig);
    write_feedback(&run, "first").unwrap();
    rig.sh(run.worktree(), "touch .bellboard-fix/notes");
    write_feedback(&run, "second").unwrap();
    rig.sh(run.worktree(), "rm .bellboard-fix/notes");
    assert_eq!(
        rig.sh(run.worktree(), "git add -A; git status -s; cat .bellboard-fix/*.txt"),
        "second"
    );
    delete_feedback(&run);
    assert_eq!(remove(&run, &rig.environment), Removal::default());

    rig.sh("other", "ln -s ~/app .bellboard-fix; commit link; git push");
    assert!(write_feedback(&begin(&rig), "third").is_err());
    assert_eq!(rig.sh("app", "git status -s"), "");
}

#[test]
fn a_discarded_one_is_listed_first_and_gives_up_only_that() {
    let rig = Rig::new();
    let run = begin(&rig);
    let list = || leftovers(&run, &[&"1".repeat(40)], &rig.environment).unwrap();
    assert_eq!(list(), Leftovers::default());
    rig.sh(
        run.worktree(),
        "commit a; git rebase --exec false main || true; mkdir new; touch new/b; echo key > .env",
    );
    let expected = Leftovers {
        has_operation: true,
        commits: vec!["a".into()],
        files: vec!["new/b".into()],
        has_submodules: false,
    };
    assert_eq!(list(), expected);

    rig.sh(run.worktree(), "git worktree add -q --detach .claude/worktrees/inner");
    assert_eq!(discard(&run, &rig.environment).unwrap().kept, Some(KeepReason::InUse));
    rig.sh(run.worktree(), "git worktree remove .claude/worktrees/inner");
    let moved_to = discard(&run, &rig.environment).unwrap().moved_to.unwrap();
    assert_eq!(rig.sh(moved_to, "cat .env; git worktree list | wc -l | tr -d ' '"), "key\n1");
}

#[test]
fn only_its_own_commits_on_the_branch_count_as_pushed() {
    let theirs = "(cd ~/other; git pull -q; commit theirs; git push -q)";
    let base =
        "(cd ~/other; git switch -q main; commit base; git push -q); git fetch -q origin main";
    for (work, found, is_over) in [
        (String::new(), "unmoved", false),
        ("commit a".into(), "unmoved", false),
        (format!("commit a; {theirs}"), "others", false),
        (format!("{theirs}; git pull -q origin topic"), "others", false),
        (format!("commit a; {PUSH}"), "a", true),
        (format!("commit a; {PUSH}; {theirs}"), "a", true),
        (format!("commit a; {PUSH}; commit b"), "a", false),
        (format!("commit a; {PUSH}; git rebase --exec false HEAD~ || true"), "a", false),
        (format!("{base}; git rebase FETCH_HEAD; {PUSH}"), "topic", true),
        (format!("{base}; git merge -m merged FETCH_HEAD; {PUSH}"), "merged", true),
        (
            format!(
                "git config core.logAllRefUpdates false; rm $(git rev-parse --git-path logs/HEAD); commit a; {PUSH}"
            ),
            "a",
            true,
        ),
        (format!("commit a; {PUSH}; mv ~/hub ~/gone"), "unknown", false),
    ] {
        let rig = Rig::new();
        let run = begin(&rig);
        rig.sh(run.worktree(), &work);
        let said = match finding(&run, &rig.environment) {
            PushResult::Unmoved => "unmoved".into(),
            PushResult::MovedByOthers { .. } => "others".into(),
            PushResult::Unknown { .. } => "unknown".into(),
            PushResult::Pushed { commit, .. } => {
                rig.sh("app", &format!("git log -1 --format=%s {commit}"))
            }
        };
        assert_eq!(said, found, "{work}");
        assert_eq!(is_pushed(&run, &rig.environment) == Ok(true), is_over, "{work}");
    }
}

#[test]
fn one_that_was_moved_aside_keeps_its_commits() {
    let rig = Rig::new();
    let run = begin(&rig);
    rig.sh(run.worktree(), "commit precious; mv $PWD ~/aside");
    assert!(
        prepare(&run, &tip(&rig), &rig.environment).unwrap_err().contains("already registered")
    );
    assert_eq!(rig.sh("aside", "git log -1 --format=%s"), "precious");
}

#[test]
fn a_hook_that_fails_does_not_stop_it() {
    let rig = Rig::new();
    rig.sh("app", crate::FAILING_HOOK);
    assert!(begin(&rig).worktree().join("topic.txt").exists());
}
