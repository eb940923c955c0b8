use bellboard_core::pulls::{BranchUpdate, FetchedPulls, Pull};
use bellboard_repos::CheckedOut::{self, *};

use crate::{Rig, forked, topic};

fn check_out(rig: &Rig, pull: &Pull) -> Result<CheckedOut, String> {
    let checkout = &rig.checkouts("app")[0];
    rig.clones()
        .check_out(checkout, pull, &FetchedPulls::default(), None, &rig.environment, None)
        .map(|it| it.outcome)
}

#[test]
fn a_branch_is_created_then_only_ever_moved_forward() {
    let rig = Rig::new();
    let subject = || rig.sh("app", "git log -1 --format=%s");
    assert_eq!(check_out(&rig, &topic()), Ok(Created("topic".into())));
    assert_eq!(rig.sh("app", "git rev-parse --abbrev-ref @{upstream}"), "origin/topic");
    assert_eq!(check_out(&rig, &topic()), Ok(Level("topic".into())));

    rig.sh("other", "commit second; git push; cd ../app; git switch main");
    assert_eq!(check_out(&rig, &topic()), Ok(Forwarded("topic".into())));
    assert_eq!(subject(), "second");

    rig.sh("app", "commit mine; git switch main");
    assert_eq!(check_out(&rig, &topic()), Ok(Ahead("topic".into())));
    assert_eq!(subject(), "mine");

    rig.sh("other", "commit theirs; git push; cd ../app; git switch main");
    assert_eq!(check_out(&rig, &topic()), Ok(Diverged("topic".into())));
    assert_eq!(subject(), "mine");
}

#[test]
fn a_forks_main_gets_a_branch_of_its_own_that_pulls() {
    for (is_pushable, tracked) in
        [(true, "git@github.com:kim/app.git refs/heads/main"), (false, "origin refs/pull/2/head")]
    {
        let rig = Rig::new();
        let pull = Pull { is_pushable, ..forked() };
        assert!(!rig.holds(&pull));
        assert_eq!(check_out(&rig, &pull), Ok(Created("kim-main".into())));
        assert!(rig.holds(&pull) && !rig.holds(&topic()));
        let config = "git pull -q; echo $(git config branch.kim-main.remote; git config branch.kim-main.merge)";
        assert_eq!(rig.sh("app", config), tracked);
        assert_eq!(
            rig.sh("app", "git log -1 --format=%s main; git for-each-ref refs/bellboard"),
            "start"
        );
        rig.sh("app", "git switch main");
        assert_eq!(check_out(&rig, &pull), Ok(Level("kim-main".into())));
    }
}

#[test]
fn a_deleted_fork_and_a_clone_of_only_the_fork_work() {
    let rig = Rig::new();
    assert_eq!(
        check_out(&rig, &Pull { head_repository: None, ..forked() }),
        Ok(Created("pr-2".into()))
    );
    rig.sh(".", "rm -rf app; git clone git@github.com:kim/app.git app");
    assert_eq!(check_out(&rig, &forked()), Ok(Level("main".into())));
}

#[test]
fn what_would_be_overwritten_is_not() {
    for (before, cause) in [
        ("echo mine > topic.txt", "would be overwritten"),
        ("echo mine > topic.txt; echo topic.txt >> .git/info/exclude", "would be overwritten"),
        ("echo mine > topic.txt; git worktree add ../side topic", "side"),
    ] {
        let rig = Rig::new();
        rig.sh("app", before);
        let refusal = check_out(&rig, &topic()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(rig.sh("app", "cat topic.txt; git branch --show-current"), "mine\nmain");
    }
}

#[test]
fn a_branch_that_looks_like_an_option_or_a_command_stays_a_name() {
    for (branch, local) in [
        ("--upload-pack=touch${IFS}owned", "acme---upload-pack=touch${IFS}owned"),
        ("$(touch>owned);`id`", "$(touch>owned);`id`"),
    ] {
        let rig = Rig::new();
        let pull = Pull { branch: branch.into(), ..topic() };
        rig.sh("other", &format!("git push origin 'HEAD:refs/heads/{branch}'"));
        assert_eq!(check_out(&rig, &pull), Ok(Created(local.into())));
        assert!(rig.holds(&pull));
        assert_eq!(rig.sh(".", "find . -name owned"), "");
    }
}

#[test]
fn it_is_done_in_full_or_not_at_all() {
    let rig = Rig::new();
    rig.sh("app", crate::FAILING_HOOK);
    assert_eq!(check_out(&rig, &topic()), Ok(Created("topic".into())));
    rig.sh(
        "app",
        "git config branch.topic.mergeOptions --squash; cd ../other; commit second; git push",
    );
    assert_eq!(check_out(&rig, &topic()), Ok(Forwarded("topic".into())));
    assert_eq!(rig.sh("app", "git status -sb"), "## topic...origin/topic");

    rig.sh("other", "commit start; git push; cd ../app; git switch main || echo mine >> start.txt");
    assert!(check_out(&rig, &topic()).is_err());
    assert_eq!(rig.sh("app", "git branch --show-current; tail -1 start.txt"), "main\nmine");
}

#[test]
fn a_refusal_changes_no_reference() {
    for before in [
        "git branch topic origin/topic; echo mine >> start.txt",
        "git switch topic; echo mine >> start.txt",
        "echo mine >> start.txt",
        "git branch topic origin/topic; git switch --detach; commit loose; echo mine >> start.txt",
        "git worktree add ../side topic",
    ] {
        let rig = Rig::new();
        rig.sh("app", before);
        rig.sh("other", "commit start; git push");
        let state = || rig.sh("app", "git for-each-ref; git status -sb; git reflog --all");
        let unchanged = state();
        assert!(check_out(&rig, &topic()).is_err(), "{before}");
        assert_eq!(state(), unchanged, "{before}");
    }
}

#[test]
fn commits_that_are_on_no_branch_get_one() {
    let rig = Rig::new();
    let loose = rig.sh("app", "git switch --detach; commit loose; git rev-parse --short HEAD");
    let checkout = &rig.checkouts("app")[0];
    let switched = rig.clones().check_out(
        checkout,
        &topic(),
        &FetchedPulls::default(),
        None,
        &rig.environment,
        None,
    );
    assert_eq!(switched.unwrap().rescued, Some(format!("detached-{loose}")));
    assert_eq!(rig.sh("app", &format!("git log -1 --format=%s detached-{loose}")), "loose");
}

const REBASE: &str =
    "git switch main; commit base; git push; git switch topic; git rebase main; git push -f";

fn offered_update(rig: &Rig) -> BranchUpdate {
    rig.sh("app", "git switch topic");
    rig.sh("other", REBASE);
    match check_out(rig, &topic()) {
        Ok(Rewritten(update)) => update,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_rewritten_branch_with_no_commits_of_its_own_moves_only_when_asked() {
    for before_update in ["", "git switch main", "echo draft >> topic.txt", "git fetch"] {
        let rig = Rig::new();
        let update = offered_update(&rig);
        let tips = || rig.sh("app", "git rev-parse topic origin/topic");
        assert_eq!(tips(), format!("{0}\n{0}", update.from));
        rig.sh("app", before_update);
        let changes = rig.sh("app", "git diff; git branch --show-current");
        assert_eq!(rig.clones().update_branch(&update, &[], &rig.environment), Ok(None));
        assert_eq!(tips(), format!("{0}\n{0}", rig.sh("other", "git rev-parse HEAD")));
        assert_eq!(rig.sh("app", "git diff; git branch --show-current"), changes);
        assert_eq!(rig.sh("app", "git rev-parse --abbrev-ref topic@{upstream}"), "origin/topic");
    }
}

#[test]
fn commits_whose_changes_the_rewriting_has_altered_are_kept_on_a_branch() {
    let rig = Rig::new();
    rig.sh("app", "git switch topic");
    rig.sh("other", "echo other > topic.txt; git commit -a --amend --no-edit; git push -f");
    let Ok(Rewritten(update)) = check_out(&rig, &topic()) else { panic!() };
    let backup = rig.clones().update_branch(&update, &[], &rig.environment).unwrap().unwrap();
    assert_eq!(rig.sh("app", &format!("git rev-parse {backup}")), update.from);
}

#[test]
fn a_fetch_does_not_hide_that_a_branch_has_no_commits_of_its_own() {
    let rig = Rig::new();
    rig.sh("app", "git switch topic");
    rig.sh("other", &format!("{REBASE}; git -C ../app fetch"));
    assert!(matches!(check_out(&rig, &topic()), Ok(Rewritten(_))));
}

#[test]
fn a_branch_with_work_that_github_lacks_is_not_offered_an_update() {
    for (own, theirs) in [
        ("commit mine", REBASE),
        ("echo more >> topic.txt; git commit -a --amend --no-edit", REBASE),
        ("commit mine; git push", "commit theirs; git push -f"),
    ] {
        let rig = Rig::new();
        rig.sh("app", &format!("git switch topic; {own}"));
        rig.sh("other", theirs);
        assert_eq!(check_out(&rig, &topic()), Ok(Diverged("topic".into())), "{own}");
    }
}

#[test]
fn an_update_that_would_cost_anything_changes_nothing() {
    for (meanwhile, busy, cause) in [
        ("commit mine", None, "changed meanwhile"),
        ("echo mine > base.txt", None, "would be overwritten"),
        ("echo mine > base.txt; echo base.txt >> .git/info/exclude", None, "would be overwritten"),
        ("git rebase --exec false main || true", None, "under way"),
        ("mkdir src", Some("app/src"), "an agent is at work"),
    ] {
        let rig = Rig::new();
        let update = offered_update(&rig);
        rig.sh("app", meanwhile);
        let state = || rig.sh("app", "git for-each-ref; git status -sb; cat *.txt");
        let unchanged = state();
        let busy = Vec::from_iter(busy.map(|folder| rig.home.join(folder)));
        let refusal = rig.clones().update_branch(&update, &busy, &rig.environment).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(state(), unchanged, "{meanwhile}");
    }
}

#[test]
fn only_commits_that_github_never_had_count_as_unpushed() {
    let rig = Rig::new();
    rig.sh("app", "git switch topic; git switch main");
    // The clone lacks this tip.
    let tip = rig.sh("other", &format!("({REBASE}) >&2; git rev-parse HEAD"));
    let pull = Pull { tip, ..topic() };
    let unpushed = || {
        let checkout = &rig.checkouts("app")[0];
        let found =
            rig.clones().unpushed(checkout, &pull, &FetchedPulls::default(), &rig.environment);
        found.unwrap().map(|it| it.count)
    };
    assert_eq!(unpushed(), None);
    rig.sh("app", "git switch topic; commit a; commit b; git switch main");
    assert_eq!(unpushed(), Some(2));
}

#[test]
fn a_branch_with_no_tracking_reference_counts_only_its_own_commits_as_unpushed() {
    let rig = Rig::new();
    // The clone has no remote for the fork, and so no tracking reference for its branch.
    assert_eq!(check_out(&rig, &forked()), Ok(Created("kim-main".into())));
    assert_eq!(rig.sh("app", "git for-each-ref --contains kim-main refs/remotes"), "");
    let unpushed = |tip: &str| {
        let checkout = &rig.checkouts("app")[0];
        let pull = Pull { tip: tip.into(), ..forked() };
        let found =
            rig.clones().unpushed(checkout, &pull, &FetchedPulls::default(), &rig.environment);
        found.unwrap().map(|it| it.count)
    };
    let tip = rig.sh("app", "git rev-parse HEAD");
    assert_eq!(unpushed(&tip), None);
    rig.sh("app", "commit a; commit b");
    assert_eq!(unpushed(&tip), Some(2));

    // With a tip that the clone lacks, the fork's commit counts too, but not the base's history.
    let newer_tip = rig.sh("other", "git switch -q forked; commit newer; git rev-parse HEAD");
    assert_eq!(unpushed(&newer_tip), Some(3));
}
