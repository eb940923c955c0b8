//! How full a window's contexts and limits look.

use bellboard_core::heat::gauge::{Heat, Request};

use crate::Topic;

/// What a window is to draw.
pub enum HeatTopic {}

impl Topic for HeatTopic {
    const NAME: &str = "heat";
    type Params = Request;
    type Value = Heat;
}

requests! {
    /// For a quick pick, which may want every session's reading.
    GetHeat("heat", Rows): Request => Heat;
}
