//! The ways to start a new session in a folder. A window runs the one that the user picks.

use std::cmp::Reverse;
use std::path::PathBuf;

use bellboard_agents::{Address, Kind};
use bellboard_core::account_labels;
use bellboard_protocol::Folder;
use bellboard_protocol::new_session::Start;

use crate::context::Context;
use crate::launch;
use crate::reply::Reply;

pub(crate) fn list_starts(cx: &Context, cwd: PathBuf) -> Reply<Vec<Start>> {
    let mut folders = Vec::from_iter(cx.sessions.followed_folders());
    let paths = Vec::from_iter(folders.iter().map(|folder| folder.path.display().to_string()));
    let labels = account_labels(paths.iter().map(String::as_str), cx.settings);
    let home = cx.paths.home.clone();
    Reply::task(cx, "starts", move || {
        // An agent that has never run has no folder, and may not be installed.
        if folders.iter().any(|folder| folder.path.is_dir()) {
            folders.retain(|folder| folder.path.is_dir());
        }
        folders.sort_by_cached_key(|it| {
            Reverse(Kind::of(it.agent).and_then(|kind| (kind.last_used)(&it.path)))
        });
        let is_in_repository = bellboard_repos::locate(&cwd, &home)?.checkout.is_some();
        let start = |Folder { agent, path }: &Folder| {
            let kind = Kind::of(*agent)?;
            let address = Address {
                agent: *agent,
                id: String::new(),
                account: path.clone(),
                cwd: cwd.clone(),
            };
            let launch = |arguments| launch::of_agent(kind, &address, arguments, false, &home);
            let has_several = folders.iter().filter(|other| other.agent == *agent).count() > 1;
            let label = labels.get(&path.display().to_string());
            let worktree_flag = kind.worktree_flag.filter(|_| is_in_repository);
            Some(Start {
                agent: *agent,
                account_label: if has_several { label.cloned() } else { None },
                launch: launch(Vec::new()),
                in_new_worktree: worktree_flag.map(|flag| launch(vec![flag.into()])),
            })
        };
        Ok(folders.iter().filter_map(start).collect())
    })
}
