//! What a session is called.

use jiff::tz::TimeZone;

use crate::text::one_line;
use crate::{Observation, tr};

const LONGEST_NAME: usize = 80;
const LONGEST_PROMPT_START: usize = 48;

/// A name that the user gave wins over one that the agent made, and that over a stand-in.
pub(crate) fn name(observation: &Observation, terminal: Option<&str>, zone: &TimeZone) -> String {
    let titles = &observation.titles;
    [
        (terminal, LONGEST_NAME),
        (titles.given.as_deref(), LONGEST_NAME),
        (titles.generated.as_deref(), LONGEST_NAME),
        (titles.first_prompt.as_deref(), LONGEST_PROMPT_START),
    ]
    .into_iter()
    .filter_map(|(text, longest)| Some(one_line(text?, longest)))
    .find(|name| !name.is_empty())
    .unwrap_or_else(|| stand_in(observation, zone))
}

fn stand_in(observation: &Observation, zone: &TimeZone) -> String {
    let details = &observation.details;
    let folder = match &details.cwd {
        Some(cwd) => cwd.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or(cwd),
        None => &observation.id,
    };
    let folder = one_line(folder, LONGEST_NAME);
    match details.started_at {
        Some(start) => {
            let time = start.to_zoned_datetime(zone.clone()).strftime("%H:%M").to_string();
            tr!("session-stand-in-name", folder = folder, time = time)
        }
        None => folder,
    }
}
