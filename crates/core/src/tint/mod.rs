//! A window's tint, for heat and for its project. A [`Surface`](crate::heat::Surface) is painted with
//! [`Colors`]; a window's [`Wanted`] says which it wants where, and decides between windows that share
//! a settings file. [`legacy`] knows the colours of the first release.

pub mod legacy;
mod paint;
mod wanted;

use std::collections::BTreeMap;

pub use paint::{paint_surface, paint_tag};
pub use wanted::{Wanted, Workspace, global_colors};

/// Values for the editor's `workbench.colorCustomizations`, by key.
pub type Colors = BTreeMap<String, String>;

/// The key within that setting under which a tint goes. The editor reads it as a list of themes, of
/// which the first matches all. Such colours win over the user's own, so those stay where they are.
pub const THEME_SCOPE: &str = "[*][Bellboard]";

/// The opacity of each colour of a tint, which tells it from one that the user has put in its place.
const WATERMARK: &str = "fe";

pub fn has_watermark(color: &str) -> bool {
    color.get(7..) == Some(WATERMARK)
}
