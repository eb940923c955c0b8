//! Tints in the editor's settings files.
//!
//! A tint is one property that is spliced into a file's [`text`], and nothing of the user's is replaced
//! for it. So it needs no backup: [`TintedFiles`] records only what else had to be made, and takes that
//! out again with the tint. [`legacy`] takes out what the first release wrote.

mod files;
mod legacy;
mod settings_file;
mod text;

pub(crate) use files::recorded;
pub use files::{FileBeingWritten, TintedFiles};
pub use legacy::LegacyTintMarker;
pub use settings_file::{Kind, SettingsFile};
pub use text::without_any_tint;
pub(crate) use text::{Original, may_have_tint};

#[cfg(test)]
mod tests;
