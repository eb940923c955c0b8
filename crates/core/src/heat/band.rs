//! The seven bands, and where each begins.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Band {
    Cold,
    Warm,
    Toasty,
    Hot,
    Blazing,
    Critical,
    Meltdown,
}

impl Band {
    pub const ALL: [Band; 7] = [
        Band::Cold,
        Band::Warm,
        Band::Toasty,
        Band::Hot,
        Band::Blazing,
        Band::Critical,
        Band::Meltdown,
    ];
}

/// The percent at which each band begins. They rise strictly, so that every band can be reached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bands([u8; 7]);

impl Bands {
    /// Applies the thresholds that the user has set, and moves the default ones out of their way.
    /// Where the user's own values cross, the higher band keeps its value.
    pub fn new(moved: &BTreeMap<Band, f64>) -> Bands {
        let mut starts = [0, 25, 45, 60, 70, 80, 98];
        for at in 1..starts.len() {
            starts[at] = match moved.get(&Band::ALL[at]) {
                Some(percent) => (percent.ceil() as u8).clamp(at as u8, 100),
                None => starts[at].max(starts[at - 1] + 1),
            };
        }
        let mut ceiling = 100;
        for start in starts[1..].iter_mut().rev() {
            *start = ceiling.min(*start);
            ceiling = *start - 1;
        }
        Bands(starts)
    }

    pub fn of(&self, percent: u8) -> Band {
        Band::ALL[self.0.partition_point(|start| *start <= percent) - 1]
    }

    pub fn start(&self, band: Band) -> u8 {
        self.0[band as usize]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Band::*;
    use super::*;

    #[test]
    fn the_others_make_way_and_the_higher_band_wins() {
        for (moved, starts) in [
            (vec![], [0, 25, 45, 60, 70, 80, 98]),
            (vec![(Hot, 50.0)], [0, 25, 45, 50, 70, 80, 98]),
            (vec![(Critical, 40.0)], [0, 25, 37, 38, 39, 40, 98]),
            (vec![(Warm, 75.0)], [0, 75, 76, 77, 78, 80, 98]),
            (vec![(Hot, 80.0), (Blazing, 65.0)], [0, 25, 45, 64, 65, 80, 98]),
            (vec![(Warm, 100.0)], [0, 95, 96, 97, 98, 99, 100]),
            (vec![(Meltdown, 0.0)], [0, 1, 2, 3, 4, 5, 6]),
        ] {
            assert_eq!(Bands::new(&moved.iter().copied().collect()).0, starts, "{moved:?}");
        }
    }

    proptest! {
        #[test]
        fn bands_stay_ordered_and_reachable(
            moved in prop::collection::btree_map(prop::sample::select(&Band::ALL[..]), prop_oneof![-5.0..110.0, prop::num::f64::ANY], 0..7),
        ) {
            let bands = Bands::new(&moved);
            let mut reached = Vec::from_iter((0..=100).map(|percent| bands.of(percent)));
            reached.dedup();
            prop_assert_eq!(reached, Band::ALL);
        }
    }
}
