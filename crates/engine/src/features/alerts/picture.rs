//! A project's badge as a picture, for a notification.

use bellboard_core::projects::Badge;
use zeno::{Fill, Mask, Transform};

/// Each line has an icon's name, the side of its square, a fill rule and a path.
const SHAPES: &str = include_str!("icons.txt");
const SIDE: u32 = 96;
const MARGIN: f32 = 16.0;
const TILE: &str =
    "M18 0H78A18 18 0 0 1 96 18V78A18 18 0 0 1 78 96H18A18 18 0 0 1 0 78V18A18 18 0 0 1 18 0Z";

pub(super) fn file_name(badge: &Badge) -> String {
    format!("{}-{}.png", badge.icon, &badge.color.fill().hex()[1..])
}

pub(super) fn png(badge: &Badge) -> Option<Vec<u8>> {
    let fill = badge.color.fill().bytes();
    let text_color = badge.color.fill().text_color().bytes();
    let (tile, _) = Mask::new(TILE).size(SIDE, SIDE).render();
    let mut pixels = Vec::new();
    for (opacity, cover) in tile.into_iter().zip(glyph(&badge.icon)?) {
        let share = f32::from(cover) / 255.0;
        let mixed = |at: usize| {
            (f32::from(fill[at]) * (1.0 - share) + f32::from(text_color[at]) * share) as u8
        };
        pixels.extend([mixed(0), mixed(1), mixed(2), opacity]);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, SIDE, SIDE);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    Some(bytes)
}

/// How much of each pixel the icon covers.
fn glyph(icon: &str) -> Option<Vec<u8>> {
    let mut covered = vec![0; (SIDE * SIDE) as usize];
    for shape in SHAPES.lines().filter_map(|line| line.strip_prefix(icon)?.strip_prefix(' ')) {
        let (side, rest) = shape.split_once(' ')?;
        let (rule, path) = rest.split_once(' ')?;
        let scale = (SIDE as f32 - 2.0 * MARGIN) / side.parse::<f32>().ok()?;
        let (mask, _) = Mask::new(path)
            .style(if rule == "evenodd" { Fill::EvenOdd } else { Fill::NonZero })
            .transform(Some(Transform::scale(scale, scale).then_translate(MARGIN, MARGIN)))
            .size(SIDE, SIDE)
            .render();
        for (pixel, cover) in covered.iter_mut().zip(mask) {
            *pixel = cover.max(*pixel);
        }
    }
    Some(covered)
}

#[cfg(test)]
mod tests {
    use bellboard_core::projects::icons;

    use super::*;

    #[test]
    fn every_icon_has_a_shape_of_its_own_within_the_tile() {
        let glyphs = std::collections::BTreeSet::from_iter(icons::all().map(|icon| {
            let glyph = glyph(icon).unwrap();
            let inked = glyph.iter().filter(|cover| **cover > 127).count();
            assert!((200..4000).contains(&inked), "{icon}: {inked}");
            assert!(glyph.chunks(SIDE as usize).all(|row| row[0] == 0 && row[95] == 0), "{icon}");
            glyph
        }));
        assert_eq!(glyphs.len(), icons::all().count());
    }
}
