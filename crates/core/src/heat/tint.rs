//! The tint of each band.

use super::{Band, Surface, TintStrength};
use crate::projects::color::Rgb;
use crate::tint::{Colors, paint_surface};

/// The colour of a band. A cold window has none.
fn color(band: Band) -> Option<Rgb> {
    let value = match band {
        Band::Cold => return None,
        Band::Warm => 0xb39a62,
        Band::Toasty => 0xd99a35,
        Band::Hot => 0xee7d1b,
        Band::Blazing => 0xc9400c,
        Band::Critical => 0xc41a16,
        Band::Meltdown => 0xe80021,
    };
    Some(Rgb::of(value))
}

/// How strongly a surface is tinted. With a ramp, bars that are lower in the window are tinted
/// more.
fn strength(surface: Surface, ramp: TintStrength) -> f32 {
    match (ramp, surface) {
        (TintStrength::Ramp, Surface::TitleBar) => 0.3,
        (TintStrength::Ramp, Surface::ActivityBar) => 0.65,
        _ => 1.0,
    }
}

pub(super) fn tint(band: Band, surfaces: &[Surface], ramp: TintStrength, is_light: bool) -> Colors {
    let Some(color) = color(band) else { return Colors::new() };
    let paint =
        |surface: &Surface| paint_surface(*surface, color, strength(*surface, ramp), is_light);
    surfaces.iter().flat_map(paint).collect()
}
