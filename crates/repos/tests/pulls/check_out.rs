use bellboard_core::pulls::{Inventory, Pull};
use bellboard_repos::CheckedOut::{self, *};

use crate::{World, forked, topic};

fn check_out(world: &World, pull: &Pull) -> Result<CheckedOut, String> {
    let checkout = &world.checkouts("app")[0];
    world.clones().check_out(checkout, pull, &Inventory::default(), &world.environment)
}

#[test]
fn a_branch_is_created_then_only_ever_moved_forward() {
    let world = World::new();
    let subject = || world.sh("app", "git log -1 --format=%s");
    assert_eq!(check_out(&world, &topic()), Ok(Created("topic".into())));
    assert_eq!(world.sh("app", "git rev-parse --abbrev-ref @{upstream}"), "origin/topic");
    assert_eq!(check_out(&world, &topic()), Ok(Level("topic".into())));

    world.sh("other", "commit second; git push; cd ../app; git switch main");
    assert_eq!(
        (check_out(&world, &topic()), subject()),
        (Ok(Forwarded("topic".into())), "second".into())
    );

    world.sh("app", "commit mine; git switch main");
    assert_eq!(
        (check_out(&world, &topic()), subject()),
        (Ok(Ahead("topic".into())), "mine".into())
    );

    world.sh("other", "commit theirs; git push; cd ../app; git switch main");
    assert_eq!(
        (check_out(&world, &topic()), subject()),
        (Ok(Diverged("topic".into())), "mine".into())
    );
}

#[test]
fn a_forks_main_gets_a_branch_of_its_own_that_pulls() {
    for (is_pushable, tracked) in
        [(true, "git@github.com:kim/app.git refs/heads/main"), (false, "origin refs/pull/2/head")]
    {
        let (world, pull) = (World::new(), Pull { is_pushable, ..forked() });
        assert!(!world.holds(&pull));
        assert_eq!(check_out(&world, &pull), Ok(Created("kim-main".into())));
        assert!(world.holds(&pull) && !world.holds(&topic()));
        let config = "git pull -q; echo $(git config branch.kim-main.remote; git config branch.kim-main.merge)";
        assert_eq!(world.sh("app", config), tracked);
        assert_eq!(
            world.sh("app", "git log -1 --format=%s main; git for-each-ref refs/bellboard"),
            "start"
        );
        world.sh("app", "git switch main");
        assert_eq!(check_out(&world, &pull), Ok(Level("kim-main".into())));
    }
}

#[test]
fn a_deleted_fork_and_a_clone_of_only_the_fork_work() {
    let world = World::new();
    assert_eq!(
        check_out(&world, &Pull { head_repository: None, ..forked() }),
        Ok(Created("pr-2".into()))
    );
    world.sh(".", "rm -rf app; git clone git@github.com:kim/app.git app");
    assert_eq!(check_out(&world, &forked()), Ok(Level("main".into())));
}

#[test]
fn what_would_be_overwritten_is_not() {
    for (before, cause) in [
        ("echo mine > topic.txt", "would be overwritten"),
        ("echo mine > topic.txt; echo topic.txt >> .git/info/exclude", "would be overwritten"),
        ("echo mine > topic.txt; git worktree add ../side topic", "side"),
    ] {
        let world = World::new();
        world.sh("app", before);
        let refusal = check_out(&world, &topic()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(world.sh("app", "cat topic.txt; git branch --show-current"), "mine\nmain");
    }
}

#[test]
fn a_branch_that_looks_like_an_option_or_a_command_stays_a_name() {
    for (branch, local) in [
        ("--upload-pack=touch${IFS}owned", "acme---upload-pack=touch${IFS}owned"),
        ("$(touch>owned);`id`", "$(touch>owned);`id`"),
    ] {
        let (world, pull) = (World::new(), Pull { branch: branch.into(), ..topic() });
        world.sh("other", &format!("git push origin 'HEAD:refs/heads/{branch}'"));
        assert_eq!(check_out(&world, &pull), Ok(Created(local.into())));
        assert!(world.holds(&pull));
        assert_eq!(world.sh(".", "find . -name owned"), "");
    }
}

#[test]
fn it_is_done_in_full_or_not_at_all() {
    let world = World::new();
    world.sh("app", crate::FAILING_HOOK);
    assert_eq!(check_out(&world, &topic()), Ok(Created("topic".into())));
    world.sh(
        "app",
        "git config branch.topic.mergeOptions --squash; cd ../other; commit second; git push",
    );
    assert_eq!(check_out(&world, &topic()), Ok(Forwarded("topic".into())));
    assert_eq!(world.sh("app", "git status -sb"), "## topic...origin/topic");

    world.sh(
        "other",
        "commit start; git push; cd ../app; git switch main || echo mine >> start.txt",
    );
    assert!(check_out(&world, &topic()).is_err());
    assert_eq!(world.sh("app", "git branch --show-current; tail -1 start.txt"), "main\nmine");
}
