//! Why an alert did not get out, for `doctor` and the log.

use std::io;
use std::sync::{Arc, Mutex};

use bellboard_core::text::one_line;

const LONGEST_CAUSE: usize = 200;

/// Of the latest attempt, which tasks share with the loop.
#[derive(Clone, Default)]
pub(super) struct LastFailure(Arc<Mutex<Option<String>>>);

impl LastFailure {
    pub fn set(&self, failure: Option<String>) {
        if let Some(failure) = &failure {
            tracing::info!("{failure}");
        }
        if let Ok(mut last) = self.0.lock() {
            *last = failure;
        }
    }

    pub fn get(&self) -> Option<String> {
        self.0.lock().ok()?.clone()
    }
}

pub(super) fn cause(error: &io::Error) -> String {
    one_line(&error.to_string(), LONGEST_CAUSE)
}
