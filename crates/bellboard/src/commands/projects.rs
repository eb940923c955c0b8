//! `bellboard projects`.

use anyhow::Result;
use bellboard_os::Paths;

use crate::backend::Backend;
use crate::view;

pub fn run(paths: &Paths, json: bool) -> Result<()> {
    let (mut backend, engine_trouble) = Backend::open(paths);
    let listing = backend.projects()?;
    let engine_trouble = engine_trouble.map(|error| format!("{error:#}"));
    engine_trouble.into_iter().chain(backend.diagnose()?.problems).for_each(|it| view::warn(&it));
    if json {
        view::print_json(&listing)
    } else {
        view::print(&view::projects::table(&listing, &paths.home, view::width()))
    }
}
