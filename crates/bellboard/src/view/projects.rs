//! The table of projects.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use bellboard_core::catalog::label;
use bellboard_core::projects::{AgentActivity, Group, Listing, Project, icons};
use bellboard_core::tr;

use super::table::{Column, Row, render};
use super::{clean, dotted, or_dash, wrap};

const COLUMNS: [(&str, u8, bool); 8] = [
    ("column-state", 1, false),
    ("column-name", 0, false),
    ("column-agents", 0, false),
    ("column-git", 2, false),
    ("column-branch", 3, false),
    ("column-desktop", 5, true),
    ("column-badge", 6, false),
    ("column-folder", 4, false),
];

pub fn table(listing: &Listing, home: &Path, width: usize) -> String {
    if listing.projects.is_empty() {
        return wrap(&tr!("projects-none"), width);
    }
    let rows = listing.projects.iter().map(|project| row(project, home)).collect();
    render(&COLUMNS.map(Column::new), 1, rows, width)
}

fn row(project: &Project, home: &Path) -> Row {
    let Project { badge, path, .. } = project;
    let plain =
        if project.open || project.sessions > 0 { Style::new() } else { Style::new().dimmed() };
    let tinted = project.state.map_or(plain, |state| match state {
        AgentActivity::NeedsYou => AnsiColor::Yellow.on_default().bold(),
        AgentActivity::Working => AnsiColor::Green.on_default(),
        AgentActivity::Done => AnsiColor::Blue.on_default(),
    });
    let standing = if project.open {
        tr!("project-state-open")
    } else if project.repository.is_some() {
        tr!("project-state-worktree")
    } else if project.group == Group::NoWindow {
        tr!("project-state-no-window")
    } else {
        tr!("project-state-closed")
    };
    let indent = if project.repository.is_some() { "└ " } else { "" };
    let state = dotted([
        Some(standing),
        project.fault.map(|fault| label("fault", fault)),
        if project.muted { Some(tr!("project-state-muted")) } else { None },
    ]);
    let agents = dotted(project.agents.iter().map(|agent| Some(agent.label.clone())));
    let work = project.git.first();
    let folder = path.strip_prefix(home).map_or(path.clone(), |within| Path::new("~").join(within));
    let cells = vec![
        (state, plain),
        (dotted([Some(format!("{indent}{}", project.name)), project.hint.clone()]), plain),
        (if project.state.is_some() { agents } else { tr!("unknown") }, tinted),
        (or_dash(work.map(|work| &work.label)), plain),
        (or_dash(work.and_then(|work| work.head.as_ref())), plain),
        (or_dash(project.desktop), plain),
        (
            tr!("badge-described", color = &badge.color.name, icon = icons::words(&badge.icon).0),
            plain,
        ),
        (clean(&folder.to_string_lossy()), plain),
    ];
    Row { cells, note: None }
}
