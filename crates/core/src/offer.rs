//! When the editor may ask whether to set the extras up.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// The days between one question and the next. There is none after the last.
const PAUSES: [i64; 2] = [3, 7];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Offers {
    asked_at: Vec<Timestamp>,
    pub declined: bool,
}

impl Offers {
    /// Returns whether a question is due, and counts it as asked.
    pub fn ask(&mut self, now: Timestamp) -> bool {
        let has_rested = self.asked_at.last().is_none_or(|last| {
            let pause = PAUSES.get(self.asked_at.len() - 1);
            pause.is_some_and(|days| {
                now.duration_since(*last) >= SignedDuration::from_hours(days * 24)
            })
        });
        let is_due = has_rested && !self.declined;
        if is_due {
            self.asked_at.push(now);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_asks_three_times_and_never_once_declined() {
        let days = |mut offers: Offers| {
            Vec::from_iter(
                (0..99).filter(|day| offers.ask(Timestamp::from_second(day * 86_400).unwrap())),
            )
        };
        assert_eq!(days(Offers::default()), [0, 3, 10]);
        assert!(days(Offers { declined: true, ..Offers::default() }).is_empty());
    }
}
