//! The list of projects, and what their agents do. Badges are tested in `core`, and desktops end to end.

use bellboard_sandbox::{Sandbox, Window, signal, until, until_true};
use serde_json::{Value, json};

use crate::{assert_has, bash, sandbox};

pub fn all(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.json(&["projects"])["projects"].as_array().unwrap().clone()
}

pub fn project(sandbox: &Sandbox, name: &str) -> Value {
    all(sandbox).into_iter().find(|it| it["name"] == name).unwrap_or_default()
}

/// The one that works in this folder of the home.
pub fn session(sandbox: &Sandbox, folder: &str) -> Value {
    let cwd = json!(sandbox.home().join(folder));
    sandbox.sessions().into_iter().find(|it| it["cwd"] == cwd).unwrap_or_default()
}

/// Waits for these names in this order, with the closed ones in brackets.
#[track_caller]
pub fn lists(sandbox: &Sandbox, expected: &str) {
    let name = |it: &Value| {
        let name = it["name"].as_str().unwrap();
        if it["open"] == true { name.to_owned() } else { format!("({name})") }
    };
    until_true(expected, || Vec::from_iter(all(sandbox).iter().map(name)).join(" ") == expected);
}

#[track_caller]
pub fn says(sandbox: &Sandbox, name: &str, labels: &[&str]) -> Value {
    until(&labels.join(", "), || {
        let project = project(sandbox, name);
        project["agents"].as_array()?.iter().map(|it| &it["label"]).eq(labels).then_some(project)
    })
}

pub fn change(window: &mut Window, change: Value) -> Result<Value, String> {
    window.call("projects/change", change)
}

fn import(sandbox: &Sandbox, window: &mut Window, folders: &[&str]) -> Value {
    let entry = |it: &&str| json!({"path": sandbox.home().join(it), "is_workspace": false});
    change(window, json!({"kind": "import", "entries": Vec::from_iter(folders.iter().map(entry))}))
        .unwrap()
}

#[test]
fn the_open_come_first_then_the_seen_then_the_imported_and_a_crashed_window_leaves() {
    let sandbox = sandbox();
    assert!(sandbox.run(&["projects"]).stdout.starts_with("No projects yet."));
    let [mut app, shop, _docs] = ["app", "shop", "docs"].map(|it| sandbox.window_on(it));
    assert_eq!(import(&sandbox, &mut app, &["newer", "shop", "older"]), 2);
    lists(&sandbox, "docs shop app (newer) (older)");
    signal(shop.process.0.id(), "KILL");
    lists(&sandbox, "docs app (shop) (newer) (older)");
    app.call("configure", json!({"name": "project_sort", "value": "name"})).unwrap();
    lists(&sandbox, "app docs (newer) (older) (shop)");
    assert_eq!(
        (&project(&sandbox, "older")["fault"], &project(&sandbox, "shop")["fault"]),
        (&json!("missing"), &Value::Null)
    );

    let badges = |sandbox| {
        Vec::from_iter(["app", "shop", "older"].map(|it| project(sandbox, it)["badge"].take()))
    };
    let before = badges(&sandbox);
    sandbox.run(&["engine", "stop"]);
    lists(&sandbox, "(app) (docs) (newer) (older) (shop)");
    assert_eq!(badges(&sandbox), before);
}

#[test]
fn a_removed_project_stays_hidden_until_it_is_opened_again() {
    let sandbox = sandbox();
    let mut app = sandbox.window_on("app");
    import(&sandbox, &mut app, &["shop", "docs"]);
    change(&mut app, json!({"kind": "remove", "paths": [sandbox.home().join("shop")]})).unwrap();
    change(&mut app, json!({"kind": "clear"})).unwrap();
    lists(&sandbox, "app");
    import(&sandbox, &mut app, &["shop", "docs"]);
    lists(&sandbox, "app (docs)");
    let _shop = sandbox.window_on("shop");
    lists(&sandbox, "shop app (docs)");
}

#[test]
fn with_no_desktops_a_drag_sets_the_lists_own_order() {
    let sandbox = sandbox();
    let [mut a, _b, _c] = ["a", "b", "c"].map(|it| sandbox.window_on(it));
    import(&sandbox, &mut a, &["d"]);
    let mut drag = |path: &str, onto: &str| {
        let [path, onto] = [path, onto].map(|it| sandbox.home().join(it));
        a.call("projects/move", json!({"path": path, "onto": onto, "was_offered": false}))
    };
    assert_eq!(sandbox.json(&["projects"])["sort"], "opened");
    drag("c", "a").unwrap();
    lists(&sandbox, "b a c (d)");
    assert_eq!(sandbox.json(&["projects"])["sort"], "own");
    assert!(drag("d", "a").is_err() && drag("gone", "a").is_err());
}

#[test]
fn namesakes_and_odd_names_get_rows_that_can_be_told_apart() {
    let sandbox = sandbox();
    let names = ["work/a/web", "home/a/web", "مشروع", "日本語", "x\u{1b}[31m$(bug)"];
    let _windows = names.map(|it| sandbox.window_on(it));
    let webs = Vec::from_iter(all(&sandbox).into_iter().filter(|it| it["name"] == "web"));
    assert_eq!([&webs[0]["hint"], &webs[1]["hint"]], ["home/a", "work/a"]);
    assert_ne!(webs[0]["badge"]["color"], webs[1]["badge"]["color"]);
    let table = sandbox.run(&["projects"]).stdout;
    assert!(
        ["web · home/a", "مشروع", "日本語", "$(bug)"].iter().all(|it| table.contains(it)),
        "{table}"
    );
    assert!(!table.contains('\u{1b}'));
}

#[test]
fn a_session_belongs_to_the_deepest_project_through_links_and_worktrees() {
    let sandbox = sandbox();
    sandbox.script(
        "git init app; cd app; mkdir -p web/src lib ../real/docs; commit web/src/a
         git worktree add ../tree; ln -s app/lib ../link; ln -s real ../alias",
    );
    let _windows = ["app", "app/web", "alias"].map(|it| sandbox.window_on(it));
    let owners = [
        ("app/lib", Some("app")),
        ("app/web/src", Some("app/web")),
        ("link", Some("app")),
        ("real/docs", Some("alias")),
        ("tree", Some("app")),
        ("tree/web/src", Some("app/web")),
    ];
    let _agents = owners.map(|(folder, _)| sandbox.agent_under(folder));
    for (folder, owner) in owners {
        let owner = json!(owner.map(|it| sandbox.home().join(it)));
        until_true(folder, || session(&sandbox, folder).get("project_path") == Some(&owner));
    }
}

#[test]
fn done_lasts_until_the_window_has_had_the_focus_also_without_the_agent() {
    let sandbox = sandbox();
    sandbox.write("bellboard/config.toml", "done_minutes = 0");
    let mut window = sandbox.window_on("app");
    let mut first = sandbox.agent();
    let mut second = sandbox.agent();
    first.prompt("Go").unwrap();
    second.prompt("Go").unwrap();
    says(&sandbox, "app", &["Claude: 2 working"]);
    first.finish("Done").unwrap();
    says(&sandbox, "app", &["Claude working"]);
    second.ask("Bash", bash("make")).unwrap();
    assert_eq!(says(&sandbox, "app", &["Claude needs you"])["state"], "needs_you");
    second.finish("Done").unwrap();
    until_true("both finishes", || sandbox.sessions().iter().all(|it| it["state"] == "unseen"));
    first.leave();
    second.leave();
    until_true("their end", || sandbox.sessions().is_empty());
    let done = says(&sandbox, "app", &["Claude done"]);
    let hover = done["agents"][0]["details"][0].as_str().unwrap();
    assert!(hover.starts_with("Finished at ") && hover.contains(", after "), "{hover}");

    window.is_focused = true;
    window.report(&[]);
    says(&sandbox, "app", &[]);
    window.call("configure", json!({"name": "done_minutes", "value": 10})).unwrap();
    says(&sandbox, "app", &["Claude done"]);
}

#[test]
fn a_muted_project_shows_its_sessions_and_raises_no_alert() {
    let sandbox = sandbox();
    let [mut app, _shop] = ["app", "shop"].map(|it| sandbox.window_on(it));
    change(&mut app, json!({"kind": "mute", "path": sandbox.home().join("app"), "is_on": true}))
        .unwrap();
    let mut watch = sandbox.watch();
    let mut quiet = sandbox.agent();
    let mut loud = sandbox.agent_under("shop");
    quiet.ask("Bash", bash("make")).unwrap();
    assert_has(
        &watch.states(&["needs_you", "idle"])["sessions"][0],
        json!({"project_muted": true, "muted": false}),
    );
    says(&sandbox, "app", &["Claude needs you"]);
    loud.ask("Bash", bash("make")).unwrap();
    assert_has(&app.command("toast")["toast"], json!({"session": loud.key()}));
    watch.states(&["needs_you", "needs_you"]);
    assert_eq!(watch.alerts, ["needs_you"]);
}

#[test]
fn a_damaged_list_is_kept_and_a_newer_one_is_left_alone() {
    let sandbox = sandbox();
    let newer = r#"{"version": 99, "projects": 1}"#;
    let file = sandbox.write("bellboard/projects.json", newer);
    let mut window = sandbox.window_on("app");
    lists(&sandbox, "app");
    let refusal = change(&mut window, json!({"kind": "seed", "seed": "x"})).unwrap_err();
    assert!(refusal.contains("projects.json"), "{refusal}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), newer);

    sandbox.run(&["engine", "stop"]);
    sandbox.write("bellboard/projects.json", r#"{"version": 1, "projects": {"#);
    let _window = sandbox.window_on("shop");
    lists(&sandbox, "shop");
    sandbox.script(r#"grep -qxF '{"version": 1, "projects": {' bellboard/projects.json.*"#);
}

#[test]
fn a_window_of_an_older_version_is_offered_a_reload_once_its_agents_are_idle() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal();
    let mut agent = sandbox.agent_at(&mut terminal, ".claude");
    agent.prompt("Go").unwrap();
    let mut busy = sandbox.window();
    busy.report(&[(&terminal, "claude")]);
    let mut idle = sandbox.window_on("shop");
    assert_eq!(idle.command("offerReload")["version"], env!("CARGO_PKG_VERSION"));
    assert!(!busy.has_command("offerReload"));
    agent.finish("Done").unwrap();
    busy.command("offerReload");
    assert!(!idle.has_command("offerReload"));
}

#[test]
fn an_open_project_gets_a_second_window_from_its_first() {
    let sandbox = sandbox();
    let [mut app, mut shop] = ["app", "shop"].map(|it| sandbox.window_on(it));
    let mut ask =
        |it: &str| app.call("projects/duplicate", json!({"path": sandbox.home().join(it)}));
    assert_eq!([ask("shop"), ask("docs")], [Ok(json!(true)), Ok(json!(false))]);
    shop.command("duplicate");
    assert!(!app.has_command("duplicate"));
}

#[test]
fn an_unsaved_workspace_leaves_its_first_folder_as_it_was() {
    let sandbox = sandbox();
    let ([app, lib], mut window) =
        (["app", "lib"].map(|it| sandbox.home().join(it)), sandbox.window());
    window.hold(&app, &[&app, &lib], true);
    assert_eq!(project(&sandbox, "app")["folders"], json!([app, lib]));
    drop(window);
    lists(&sandbox, "(app)");
    assert_eq!(project(&sandbox, "app")["folders"], json!([app]));
}

#[test]
fn a_worktree_that_is_a_project_keeps_its_sessions() {
    let sandbox = sandbox();
    sandbox.script("git init app; cd app; mkdir web; commit web/a; git worktree add ../tree");
    let _windows = ["tree", "app/web"].map(|it| sandbox.window_on(it));
    let mut agent = sandbox.agent_under("tree/web");
    agent.prompt("Go").unwrap();
    until("its checkout", || {
        session(&sandbox, "tree/web")["state"].as_str().filter(|it| *it == "working").map(drop)
    });
    assert_eq!(project(&sandbox, "web")["agents"], json!([]));
    says(&sandbox, "tree", &["Claude working"]);
}

#[test]
fn a_muted_window_is_silent_whatever_project_is_within_it_and_outlasts_clearing() {
    let sandbox = sandbox();
    let mut window = sandbox.window_on("");
    let mut terminal = sandbox.terminal();
    let _agent = sandbox.agent_at(&mut terminal, ".claude");
    window.report(&[(&terminal, "claude")]);
    import(&sandbox, &mut window, &["app", "quiet"]);
    for path in [sandbox.home().to_owned(), sandbox.home().join("quiet")] {
        change(&mut window, json!({"kind": "mute", "path": path, "is_on": true})).unwrap();
    }
    until_true("its silence", || session(&sandbox, "app")["project_muted"] == true);
    assert_eq!(session(&sandbox, "app")["project_path"], json!(sandbox.home().join("app")));
    assert_eq!(change(&mut window, json!({"kind": "clear"})), Ok(json!(1)));
}

#[test]
fn a_repository_with_agents_is_listed_without_a_window_or_an_engine() {
    let sandbox = sandbox();
    sandbox.script("git init code/api; mkdir code/api/src notes; (cd code/api; commit a; touch b)");
    let mut agents = ["code/api", "code/api/src", "notes"].map(|it| sandbox.agent_under(it));
    for agent in &mut agents {
        agent.prompt("Go").unwrap();
    }
    let check = || {
        let api = says(&sandbox, "api", &["Claude: 2 working"]);
        let facts = json!([api["open"], api["group"], api["sessions"], api["stage"]]);
        assert_eq!(facts, json!([false, "no_window", 2, "not_committed"]));
        says(&sandbox, "notes", &["Claude working"]);
    };
    check();
    drop(sandbox.window_on("code"));
    until_true("its closing", || project(&sandbox, "code")["open"] == false);
    check();
    assert!(sandbox.run(&["projects"]).stdout.contains("No window"));
    for agent in agents {
        agent.leave();
    }
    lists(&sandbox, "(code) (api)");
    sandbox.script("ln -s code/api link");
    let _window = sandbox.window_on("link");
    lists(&sandbox, "link (code)");
}
