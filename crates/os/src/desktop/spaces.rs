//! Virtual desktops, called spaces here: which window is on which, and moving one to another place.
//! No window's title is read.
//!
//! The work is done by a short-lived copy of this program. That has the variables of the user's
//! session, and if a display hangs or a private interface has changed, only it is lost.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Desktop, Platform};
use crate::{child, sys};

/// The hidden command that answers a [`Question`] on stdin.
pub const HELPER_COMMAND: &str = "spaces";

/// Longer than a window manager takes to catch up with a change of focus.
const BETWEEN_READINGS: Duration = Duration::from_millis(250);
const RAISING: Duration = Duration::from_secs(1);
const DEADLINE: Duration = Duration::from_secs(3);
const MOVE_DEADLINE: Duration = Duration::from_secs(20);

/// The system's number for a window.
pub type Window = u64;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Question {
    pub windows: Vec<Window>,
    /// Done first.
    pub action: Option<DesktopAction>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum DesktopAction {
    Raise(Window),
    /// Raises a window of the first of these processes that has any: `window`, if that is among them.
    RaiseOwned {
        owners: Vec<u32>,
        window: Option<Window>,
    },
    /// The space of `window` takes the place of that of `onto`.
    Move {
        window: Window,
        onto: Window,
    },
}

/// All that two readings agree on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The window that has the focus.
    pub front: Option<Window>,
    /// From 1, left to right. None for a window that is on all spaces, or has gone.
    pub places: BTreeMap<Window, Option<u32>>,
    pub mover: Option<Mover>,
    /// For [`DesktopAction::RaiseOwned`].
    pub chosen: Option<Chosen>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    pub window: Window,
    /// It is the one that was named, or its owner's only one.
    pub is_certain: bool,
}

/// How a space can be moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mover {
    ByItsWindows,
    MissionControl,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    Unconfirmed,
    NoPermission,
    OtherDisplay,
    /// The drop could have made a split view.
    CalledOff,
    Other(String),
}

impl Failure {
    pub(crate) fn other(cause: impl Display) -> Failure {
        Failure::Other(cause.to_string())
    }
}

/// Where the space at `place` is, once the one at `from` has been moved to `to`.
pub fn shifted(place: u32, from: u32, to: u32) -> u32 {
    match place {
        _ if place == from => to,
        _ if (from..=to).contains(&place) => place - 1,
        _ if (to..from).contains(&place) => place + 1,
        _ => place,
    }
}

/// Whether it is worth asking.
pub fn may_exist(desktop: &Desktop) -> bool {
    sys::may_have_spaces(desktop)
}

/// Under Wayland, the windows of some programs are X11's all the same.
pub(super) fn may_raise(desktop: &Desktop) -> bool {
    match desktop.platform() {
        Platform::Linux => desktop.variable("DISPLAY").is_some(),
        Platform::Windows => true,
        Platform::Wsl | Platform::MacOs => false,
    }
}

/// It takes a quarter of a second, and a move takes longer.
pub fn ask(desktop: &Desktop, question: &Question) -> Result<Reading, Failure> {
    let mut helper = Command::new(std::env::current_exe().map_err(Failure::other)?);
    helper.arg(HELPER_COMMAND).envs(&desktop.0);
    let input = serde_json::to_string(question).map_err(Failure::other)?;
    let is_move = matches!(question.action, Some(DesktopAction::Move { .. }));
    let ended = child::run(&mut helper, &input, if is_move { MOVE_DEADLINE } else { DEADLINE });
    let output = ended.and_then(child::Ended::output).map_err(Failure::other)?;
    serde_json::from_str(&output).map_err(Failure::other)?
}

/// The helper's work.
pub fn answer(question: &Question) -> Result<Reading, Failure> {
    let spaces = sys::Spaces::open()?;
    let mut chosen = None;
    match &question.action {
        Some(DesktopAction::Raise(window)) => spaces.raise(*window)?,
        Some(DesktopAction::RaiseOwned { owners, window }) => {
            chosen = owners.iter().find_map(|owner| choose(&spaces.windows_of(*owner), *window));
            if let Some(Chosen { window, .. }) = chosen {
                spaces.raise(window)?;
                await_front(&spaces, window);
            }
        }
        Some(DesktopAction::Move { window, onto }) => spaces.shift(*window, *onto)?,
        None => {}
    }
    let read = || {
        let front = spaces.front();
        let windows = question.windows.iter().copied().chain(front);
        let places = windows.map(|window| (window, spaces.place(window))).collect();
        Reading { front, places, mover: spaces.mover(), chosen }
    };
    let first = read();
    thread::sleep(BETWEEN_READINGS);
    Ok(agreed(first, &read()))
}

/// `windows` are those of one process, the topmost first.
fn choose(windows: &[Window], named: Option<Window>) -> Option<Chosen> {
    match named.filter(|window| windows.contains(window)) {
        Some(window) => Some(Chosen { window, is_certain: true }),
        None => Some(Chosen { window: *windows.first()?, is_certain: windows.len() == 1 }),
    }
}

fn await_front(spaces: &sys::Spaces, window: Window) {
    let deadline = Instant::now() + RAISING;
    while spaces.front() != Some(window) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(20));
    }
}

fn agreed(mut first: Reading, second: &Reading) -> Reading {
    first.front.take_if(|front| second.front != Some(*front));
    first.places.retain(|window, place| second.places.get(window) == Some(place));
    first
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spaces_between_make_room() {
        let after = |from, to| [1, 2, 3, 4].map(|place| shifted(place, from, to));
        assert_eq!(after(1, 3), [3, 1, 2, 4]);
        assert_eq!(after(4, 2), [1, 3, 4, 2]);
        assert_eq!(after(2, 2), [1, 2, 3, 4]);
    }

    #[test]
    fn only_what_two_readings_agree_on_is_kept() {
        let reading = |front, places: &[(Window, u32)]| {
            let places = places.iter().map(|(window, place)| (*window, Some(*place))).collect();
            Reading { front, places, ..Reading::default() }
        };
        let first = reading(Some(7), &[(7, 1), (8, 2)]);
        let second = reading(Some(8), &[(7, 1), (8, 3)]);
        assert_eq!(agreed(first.clone(), &second), reading(None, &[(7, 1)]));
        assert_eq!(agreed(first.clone(), &first), first);
    }
}
