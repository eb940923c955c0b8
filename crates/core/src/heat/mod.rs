//! How full a window's contexts and limits look. A percent falls in a [`Band`]; the [`gauge`] picks
//! the percent that a window follows and lays out its status bar item, and [`tint`] gives its colours.

mod band;
pub mod gauge;
mod recently_ended;
mod tint;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use band::{Band, Bands};
pub use recently_ended::RecentlyEnded;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    Context,
    FiveHour,
    Weekly,
    Focus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HeatSource {
    Context,
    FiveHour,
    Weekly,
    Hottest,
}

/// What a context is a share of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Agent,
    Window,
    Compaction,
}

/// Whose settings the colours are written to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum TintScope {
    Off,
    Workspace,
    Global,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    TitleBar,
    ActivityBar,
    StatusBar,
    Border,
    Tabs,
    SideBar,
    Panel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TintStrength {
    Ramp,
    Flat,
}
