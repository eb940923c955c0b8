//! `bellboard projects`.

use anyhow::Result;
use bellboard_os::Paths;
use bellboard_protocol::diagnosis::Diagnose;
use bellboard_protocol::projects::ListProjects;

use crate::backend::Backend;
use crate::view;

pub fn run(paths: &Paths, json: bool) -> Result<()> {
    let (mut backend, engine_error) = Backend::open(paths)?;
    let listing = backend.call::<ListProjects>(())?;
    if let Some(error) = engine_error {
        view::warn(&format!("{error:#}"));
    }
    for problem in backend.call::<Diagnose>(())?.problems {
        view::warn(&problem);
    }
    if json {
        view::print_json(&listing)
    } else {
        view::print(&view::projects::table(&listing, &paths.home, view::width()))
    }
}
