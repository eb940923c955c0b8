//! Worktrees in the list of projects, and removing the finished ones.

use bellboard_sandbox::{Sandbox, Window, until_true};
use serde_json::{Value, json};

use crate::projects::{change, lists, project, says};
use crate::sandbox;

const CLONE: &str = "git init --bare remote.git; git clone remote.git app; cd app
    echo .env > .gitignore; git add .; commit one; git push -u origin main";

fn variables(sandbox: &Sandbox) -> Value {
    json!({"HOME": sandbox.home(), "PATH": std::env::var("PATH").unwrap()})
}

fn finished(sandbox: &Sandbox, window: &mut Window) -> Value {
    window.call("projects/list", Value::Null).unwrap();
    let search = json!({"variables": variables(sandbox)});
    window.call("projects/findFinishedWorktrees", search).unwrap()
}

fn names(worktrees: &Value) -> Vec<&str> {
    let paths = worktrees.as_array().unwrap().iter().map(|it| it["path"].as_str().unwrap());
    paths.map(|path| path.rsplit('/').next().unwrap()).collect()
}

#[test]
fn a_worktree_stands_under_its_repository_and_outlasts_its_agent() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "{CLONE}; git worktree add .claude/worktrees/cart; git worktree add ../login; touch ../login/new"
    ));
    let _other = sandbox.window_on("shop");
    let mut agent = sandbox.agent_under("app/.claude/worktrees/cart");
    agent.prompt("Go").unwrap();
    let cart = says(&sandbox, "cart", &["Claude working"]);
    lists(&sandbox, "shop (app) (cart) (login)");
    let app = project(&sandbox, "app");
    assert_eq!((&cart["repository"], &cart["badge"]), (&app["path"], &app["badge"]));
    assert_eq!((&app["agents"], &app["stage"]), (&json!([]), &json!("clean")));
    assert!(sandbox.run(&["projects"]).stdout.contains("└ cart"));

    agent.leave();
    until_true("its end", || project(&sandbox, "app")["group"] == "closed");
    lists(&sandbox, "shop (app) (cart) (login)");
    assert_eq!(project(&sandbox, "login")["stage"], "not_committed");
    sandbox.script("cd app; git worktree remove .claude/worktrees/cart");
    lists(&sandbox, "shop (app) (login)");
}

#[test]
fn a_worktrees_window_shares_the_badge_of_its_repository() {
    let sandbox = sandbox();
    sandbox.script(&format!("{CLONE}; git worktree add ../login"));
    let mut window = sandbox.window_on("login");
    lists(&sandbox, "(app) login");
    let path = sandbox.home().join("login");
    change(&mut window, json!({"kind": "pickColor", "path": path, "color": "#123456"})).unwrap();
    let [app, login] = ["app", "login"].map(|it| project(&sandbox, it));
    assert_eq!((&app["badge"], &app["group"]), (&login["badge"], &json!("open")));
    assert_eq!(app["badge"]["color"]["id"], "#123456");
}

#[test]
fn only_a_worktree_that_holds_nothing_is_finished() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        r#"{CLONE}
        mkdir lib; echo IN > lib/n.nb; echo '*.nb filter=strip' > .gitattributes; git add .; git commit -m nb; git push
        add() {{ git worktree add "../$1"; (cd "../$1"; eval "$2"); }}
        add untouched true
        add squashed 'commit s1; commit s2'; git merge --squash squashed; git commit -m all; git push
        add merged 'commit m'; git merge merged -m merge
        add pushed 'commit p; git push -u origin pushed'
        add changed 'echo more >> one'
        add untracked 'touch new'
        add assumed 'git update-index --assume-unchanged one; echo more >> one'
        add abandoned 'git switch --detach; commit lost; git switch abandoned'
        add bisecting 'git bisect start'
        add locked 'git worktree lock .'
        add outer 'git worktree add -b inner .env'
        add nested 'git init lib'
        add own-ref 'git update-ref refs/worktree/keep HEAD'
        git config filter.strip.clean 'sed /^OUT/d'
        add filtered 'echo OUT >> lib/n.nb; git add lib/n.nb'
        add linked 'cd ..; mv linked real; ln -s real linked'
        add with-agent true; add with-window true
        git config status.showUntrackedFiles no"#
    ));
    let _agent = sandbox.agent_under("with-agent");
    let _window = sandbox.window_on("with-window");
    let mut window = sandbox.window_on("app");
    let found = finished(&sandbox, &mut window);
    assert_eq!(names(&found), ["merged", ".env", "squashed", "untouched"]);
}

#[test]
fn removing_checks_again_and_keeps_branches_and_ignored_files() {
    let sandbox = sandbox();
    sandbox.script(&format!(
        "{CLONE}; for it in a b c d; do git worktree add ../trees/$it; done; echo secret > ../trees/b/.env"
    ));
    let mut window = sandbox.window_on("app");
    let worktrees = finished(&sandbox, &mut window);
    assert_eq!(names(&worktrees), ["a", "b", "c", "d"]);
    sandbox.script("cd trees/c; commit late");
    let _agent = sandbox.agent_under("trees/d");
    let reports = Vec::from_iter(worktrees.as_array().unwrap().iter().map(|worktree| {
        let request = json!({"worktree": worktree, "variables": variables(&sandbox)});
        window.call("projects/removeWorktree", request).unwrap()
    }));
    let removed = Vec::from_iter(reports.iter().map(|it| it["is_removed"] == true));
    assert_eq!(removed, [true, true, false, false]);
    assert!(reports[1]["remarks"][0].as_str().unwrap().contains("trees/b-files-1"));
    sandbox.script(
        "test ! -e trees/a; test ! -e trees/b; grep secret trees/b-files-1/.env; test -e trees/c/late
         cd app; git rev-parse --verify a; git rev-parse --verify b
         cd ../trees; git init; git check-ignore b-files-1/.env",
    );
    lists(&sandbox, "app (c) (d)");
}
