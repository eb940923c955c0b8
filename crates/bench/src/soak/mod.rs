//! `cargo xtask soak`: the engine under [`load`], and through what can befall it in weeks of running.
//! The [`upheavals`] and [`shortages`] all happen to an [`scenario`].

mod listener;
mod load;
mod scenario;
mod shortages;
pub mod stranger;
mod upheavals;

use crate::Measure;

pub const ALL: &[Measure] = &[
    ("load", load::changes),
    ("growth", load::growth),
    ("stalled", load::stalled_client),
    ("kills", upheavals::kills),
    ("stampede", upheavals::stampede),
    ("deletion", upheavals::deletion),
    ("clock", upheavals::clock),
    ("versions", upheavals::versions),
    ("disk", shortages::full_disk),
    ("watches", shortages::no_watches),
    ("stranger", stranger::another_user),
];
