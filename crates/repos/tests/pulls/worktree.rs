use bellboard_core::pulls::Inventory;
use bellboard_core::pulls::fix::{Keep, Run};
use bellboard_repos::worktree::{create, remove};

use crate::{World, topic};

const PUSH: &str = "git push -qf git@github.com:acme/app.git HEAD:topic";

fn begin(world: &World) -> Run {
    let route = world.checkouts("app")[0].route(&topic(), &Inventory::default()).unwrap();
    let run = Run { route, clone: world.home.join("app"), ..Run::default() };
    Run { start: Some(create(&run, &world.environment).unwrap()), ..run }
}

#[test]
fn it_starts_at_the_tip_and_leaves_the_clone_as_it_was() {
    let world = World::new();
    world.sh(
        "app",
        "git switch topic; commit unpushed; echo draft > notes; printf 'last' >> .git/info/exclude",
    );
    world.sh("other", "commit newer; git push");
    let state =
        || world.sh("app", "git status --porcelain -b; git for-each-ref; ls .git | grep HEAD");
    let before = state();
    let run = begin(&world);
    assert_eq!(run.worktree(), world.home.join("app/.claude/worktrees/fix-pr-1"));
    assert_eq!(world.sh(run.worktree(), "git log -1 --format=%s"), "newer");
    assert_eq!(state(), before);
    begin(&world);
    assert_eq!(world.sh("app", "tail -2 .git/info/exclude"), "last\n/.claude/worktrees/");
    assert_eq!(remove(&run, &world.environment), Ok(()));
    assert_eq!((state(), world.home.join("app/.claude").exists()), (before, false));
}

#[test]
fn it_is_removed_only_when_all_of_it_is_on_the_remote() {
    let base = "(cd ~/other; git switch -q main; commit base; git push -q)";
    let rebase = format!("{base}; git pull -q --rebase origin main");
    let unsure = || Some(Keep::Unsure(String::new()));
    for (work, kept) in [
        ("mkdir target; touch target/app test.log".to_owned(), None),
        ("echo key > .env".into(), Some(Keep::Ignored(".env".into()))),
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
            Some(Keep::Commits),
        ),
        (format!("commit a; {PUSH}"), None),
        (
            format!(
                "commit a; {rebase}; echo more >> a.txt; git commit -qa --amend --no-edit; {PUSH}"
            ),
            None,
        ),
        (format!("commit a; {PUSH}; cd ~/other; git pull -q; commit later; git push -q"), None),
        ("echo new > new.txt; git config status.showUntrackedFiles no".into(), Some(Keep::Changes)),
        ("echo more >> topic.txt".into(), Some(Keep::Changes)),
        (
            "git update-index --assume-unchanged topic.txt; echo more >> topic.txt".into(),
            Some(Keep::Changes),
        ),
        (
            "git update-index --skip-worktree topic.txt; echo more >> topic.txt".into(),
            Some(Keep::Changes),
        ),
        ("git rebase --exec false main || true".into(), Some(Keep::Operation)),
        ("commit a".into(), Some(Keep::Commits)),
        ("git switch -qc side; commit a".into(), Some(Keep::Commits)),
        ("commit a; git reset -q --hard HEAD~".into(), Some(Keep::Commits)),
        (format!("{rebase}; git reset -q --hard ORIG_HEAD"), Some(Keep::Commits)),
        (
            format!(
                "commit a; {PUSH}; echo more >> a.txt; git commit -qa --amend --no-edit; git reset -q --hard @{{1}}"
            ),
            Some(Keep::Commits),
        ),
        (format!("commit a; {PUSH}; cd ~/other; git push -qf"), Some(Keep::Commits)),
        ("git worktree add -q --detach .claude/worktrees/inner".into(), Some(Keep::InUse)),
        (format!("commit a; {PUSH}; mv ~/hub ~/gone"), unsure()),
        ("git worktree lock .".into(), unsure()),
        ("rm .git".into(), unsure()),
    ] {
        let world = World::new();
        let run = begin(&world);
        world.sh(run.worktree(), &work);
        let without_cause =
            |it| if matches!(it, Keep::Unsure(_)) { Keep::Unsure(String::new()) } else { it };
        assert_eq!(remove(&run, &world.environment).err().map(without_cause), kept, "{work}");
        assert_eq!(run.worktree().join("topic.txt").exists(), kept.is_some(), "{work}");
    }
}

#[test]
fn a_kept_one_is_never_replaced() {
    let world = World::new();
    let run = begin(&world);
    world.sh(run.worktree(), "commit precious");
    let again = || create(&Run { start: None, ..run.clone() }, &world.environment);
    assert!(again().unwrap_err().contains("commits that are not on GitHub"));
    world.sh(run.worktree(), PUSH);
    assert_eq!(again(), Ok(world.sh("hub/acme/app.git", "git rev-parse topic")));
    std::fs::remove_dir_all(run.worktree()).unwrap();
    assert!(again().is_ok());
}

#[test]
fn one_that_was_moved_aside_keeps_its_commits() {
    let world = World::new();
    let run = begin(&world);
    world.sh(run.worktree(), "commit precious; mv $PWD ~/aside");
    assert!(create(&run, &world.environment).unwrap_err().contains("already registered"));
    assert_eq!(world.sh("aside", "git log -1 --format=%s"), "precious");
}

#[test]
fn a_hook_that_fails_does_not_stop_it() {
    let world = World::new();
    world.sh("app", crate::FAILING_HOOK);
    assert!(begin(&world).worktree().join("topic.txt").exists());
}
