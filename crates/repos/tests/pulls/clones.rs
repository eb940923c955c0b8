use crate::{Rig, topic};

#[test]
fn a_clone_is_found_by_any_remote_however_its_configuration_was_saved() {
    let rig = Rig::new();
    rig.sh(
        "app",
        r#"git remote set-url origin https://me:s3cret@gitlab.example.com/acme/app
        git remote add up.stream https://github.com/Acme/App
        git remote add short gh:kim/app; git config --global url.https://github.com/.insteadOf gh:
        git remote set-url --push up.stream ssh://git@github.com/me/app.git
        printf '\357\273\277' | cat - .git/config | sed 's/$/\r/' > saved; mv saved .git/config"#,
    );
    let remotes = rig.checkouts("app").remove(0).remotes;
    assert_eq!(
        Vec::from_iter(remotes.iter().map(|it| (&*it.name, &*it.address.slug))),
        [
            ("up.stream", "acme/app"),
            ("short", "kim/app"),
            ("ssh://git@github.com/me/app.git", "me/app")
        ]
    );
    rig.sh(".", "git init plain; mkdir none");
    assert_eq!([rig.checkouts("plain"), rig.checkouts("none")], [[], []]);
}

#[test]
fn a_name_of_the_ssh_configuration_leads_to_the_host() {
    let rig = Rig::new();
    rig.sh("app", "git remote set-url origin git@work:acme/app.git");
    assert_eq!(rig.checkouts("app"), []);
    rig.sh(".", r"mkdir .ssh; printf 'Host work\n  HostName github.com\n' > .ssh/config");
    let has_ssh = rig.environment.find("ssh").is_some();
    assert_eq!(rig.checkouts("app").len(), usize::from(has_ssh));
}

#[test]
fn every_worktree_is_found_with_its_branch_even_during_a_rebase() {
    let rig = Rig::new();
    rig.sh("app", "git worktree add ../side topic; mkdir ../side/src");
    let found = |folder| {
        let checkouts = rig.checkouts(folder).into_iter();
        Vec::from_iter(checkouts.map(|it| (it.root, it.main, it.branch.unwrap())))
    };
    let app = rig.home.join("app");
    let side = rig.home.join("side");
    let expected = [(side, app.clone(), "topic".to_owned()), (app.clone(), app, "main".to_owned())];
    assert_eq!(found("side/src"), expected);
    rig.sh("side", "git rebase --exec false main || true");
    assert_eq!(found("side/src"), expected);
}

#[test]
fn a_reftable_is_asked_for_its_branch_only_where_it_is_trusted() {
    let rig = Rig::new();
    // An older git has none.
    if rig.sh("app", "git switch -q topic; git refs migrate --ref-format=reftable || echo old")
        != "old"
    {
        assert!(rig.holds(&topic()));
        let untrusted = rig.clones().read(&rig.home.join("app"), &rig.environment, false);
        assert_eq!(untrusted[0].branch, None);
    }
}

#[test]
fn an_address_is_rewritten_by_settings_that_hold_only_in_its_folder() {
    let rig = Rig::new();
    rig.sh(
        "app",
        r#"git remote set-url origin work:acme/app
        git config --file ~/work.inc url.https://github.com/.insteadOf work:
        git config --global 'includeIf.gitdir:~/app/.path' '~/work.inc'"#,
    );
    assert_eq!(rig.checkouts("app")[0].remotes[0].address.slug, "acme/app");
}
