//! `bellboard inspect`.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use bellboard_agents::{AGENTS, Inspection, LONGEST_LINE};
use bellboard_core::{Limit, RenderContext, Session, SessionLocation, Settings, Verdict, tr};
use bellboard_os::Paths;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::view::{self, details};

#[derive(Serialize)]
struct Inspected {
    #[serde(flatten)]
    session: Session,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    limits: Vec<Limit>,
}

pub fn run(paths: &Paths, file: &Path, json: bool) -> Result<()> {
    let Inspection { observation, limits, skipped_lines } = read(paths, file)?;
    if skipped_lines > 0 {
        view::warn(&tr!("inspect-skipped", count = skipped_lines, limit = LONGEST_LINE >> 20));
    }
    let zone = TimeZone::system();
    let render =
        RenderContext { settings: &Settings::default(), zone: &zone, now: Timestamp::now() };
    let session = Session::new(
        &observation,
        Verdict::dormant(&observation),
        SessionLocation::default(),
        render,
    );
    if json {
        view::print_json(&Inspected { session, limits })
    } else {
        view::print(&details::of(&session, &zone, view::width()))
    }
}

fn read(paths: &Paths, file: &Path) -> Result<Inspection> {
    let path = file.display().to_string();
    for kind in AGENTS {
        let usual_folder =
            kind.folder(std::env::var_os(kind.folder_variable).as_deref(), &paths.home);
        let unreadable = |error: std::io::Error| {
            anyhow!(tr!("file-unreadable", path = &path, cause = error.to_string()))
        };
        if let Some(inspection) = (kind.inspect)(file, &usual_folder).map_err(unreadable)? {
            return Ok(inspection);
        }
    }
    bail!(tr!("inspect-not-a-transcript", path = path))
}
