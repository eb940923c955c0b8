//! `bellboard usage --by`.

use anyhow::Result;
use bellboard_core::tokens::Grouping;
use bellboard_core::tr;
use bellboard_history::{CountCache, Tally, token_report};
use bellboard_os::Paths;
use bellboard_protocol::history::HistoryLine;
use jiff::tz::TimeZone;

use crate::cli::{TokenGrouping, Usage};
use crate::history::{self, Form, ProgressDisplay};
use crate::view;

pub fn run(paths: &Paths, by: TokenGrouping, options: &Usage) -> Result<()> {
    let form = Form::of(options.json, options.stream);
    let by = match by {
        TokenGrouping::Session => Grouping::Session,
        TokenGrouping::Project => Grouping::Project,
        TokenGrouping::Model => Grouping::Model,
        TokenGrouping::Day => Grouping::Day,
    };
    let catalog = history::catalog(paths);
    let cache_path = paths.token_counts();
    let mut cache = CountCache::read(&cache_path);
    cache.forget_all_but(&catalog);
    let mut progress = ProgressDisplay::new(form);
    let skipped = cache.update(&catalog, |done| progress.show(done));
    progress.clear();
    if let Err(error) = cache.write_if_changed(&cache_path) {
        let path = cache_path.display().to_string();
        view::warn(&tr!("tokens-cache-unwritable", path = path, cause = error.to_string()));
    }
    let tally = Tally::new(&catalog, &cache);
    let report = token_report(&tally, by, options.since, &TimeZone::system(), skipped);
    match form {
        Form::Stream => return view::print_json(&HistoryLine::Tokens { report }),
        Form::Json => view::print_json(&report)?,
        Form::Text => view::print(&view::tokens::of(&report, view::width()))?,
    }
    report.skipped.iter().for_each(history::warn_of);
    Ok(())
}
