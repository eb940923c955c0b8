//! `bellboard uninstall`.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use bellboard_core::tr;
use bellboard_engine::removal;
use bellboard_os::Paths;
use bellboard_protocol::setup::PartStatus;

use super::setup::{confirm, print_diff, print_finding};
use crate::view;

pub fn run(paths: &Paths, with_data: bool, yes: bool, is_dry_run: bool) -> Result<ExitCode> {
    let preview = removal::plan(paths)?.preview();
    print_diff(&preview.diff)?;
    for finding in preview.findings.iter() {
        print_finding(finding, false)?;
    }
    let [binary, data] =
        [paths.stable_binary(), paths.data.clone()].map(|it| view::clean(&it.to_string_lossy()));
    view::print(&tr!("uninstall-plan", path = binary))?;
    view::print(&tr!(
        if with_data { "uninstall-with-data" } else { "uninstall-keeps-data" },
        path = data
    ))?;
    if is_dry_run {
        return view::print(&tr!("setup-unchanged")).map(|()| ExitCode::SUCCESS);
    }
    if !yes {
        confirm(&tr!("uninstall-confirm"))?;
    }
    let windows = removal::end_engine(paths)?;
    removal::remove_recorded_tints(paths);
    let plan = removal::plan(paths)?;
    plan.apply()?;
    // The binary, the record and the backups are what a later attempt needs.
    let is_whole = plan.preview().findings.iter().all(|it| it.standing != PartStatus::Refused);
    ensure!(is_whole, tr!("uninstall-incomplete"));
    removal::delete_binary(paths)?;
    if with_data {
        removal::delete_data(paths)?;
    }
    view::print(&tr!("uninstall-done", windows = windows)).map(|()| ExitCode::SUCCESS)
}
