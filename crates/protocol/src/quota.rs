//! The accounts' limits.

use bellboard_core::quota::Report;

use crate::{Refresh, Topic};

pub enum UsageTopic {}

impl Topic for UsageTopic {
    const NAME: &str = "usage";
    const REFRESH: Refresh = Refresh::Files;
    type Params = ();
    type Value = Report;
}

requests! {
    GetUsage("usage", Files): () => Report;
    /// The user has closed the report that a warning opened.
    WarningClosed("warningClosed", Nothing): () => ();
}
