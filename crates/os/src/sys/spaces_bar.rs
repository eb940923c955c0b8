//! The geometry of a drag in Mission Control's bar of spaces. A thumbnail that is dropped between two
//! others changes its place, but a full-screen one that is dropped on another makes a split view.

/// Laid out as `CGPoint` and `CGSize` are.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Frame {
    pub corner: Point,
    pub size: Point,
}

/// How far from a thumbnail a drop has to be.
const CLEARANCE: f64 = 4.0;
/// How far past the first or the last thumbnail to go.
const BEYOND: f64 = 40.0;

impl Frame {
    pub fn centre(&self) -> Point {
        Point { x: self.corner.x + self.size.x / 2.0, y: self.corner.y + self.size.y / 2.0 }
    }

    fn right(&self) -> f64 {
        self.corner.x + self.size.x
    }
}

/// The middle of the gap that has `to` of the other thumbnails on its left.
pub(super) fn gap(others: &[Frame], to: usize) -> Option<Point> {
    let left = to.checked_sub(1).and_then(|at| others.get(at));
    let right = others.get(to);
    let x = match (left, right) {
        (Some(left), Some(right)) => f64::midpoint(left.right(), right.corner.x),
        (Some(left), None) => left.right() + BEYOND,
        (None, right) => right?.corner.x - BEYOND,
    };
    Some(Point { x, y: left.or(right)?.centre().y })
}

/// Whether a drop at `pointer` lands in that gap, and on no thumbnail.
pub(super) fn is_clear(others: &[Frame], to: usize, pointer: Point) -> bool {
    let (left, right) = others.split_at(to.min(others.len()));
    left.iter().all(|it| it.right() + CLEARANCE <= pointer.x)
        && right.iter().all(|it| pointer.x <= it.corner.x - CLEARANCE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bar(lefts: &[f64]) -> Vec<Frame> {
        let size = Point { x: 100.0, y: 60.0 };
        lefts.iter().map(|&x| Frame { corner: Point { x, y: 20.0 }, size }).collect()
    }

    #[test]
    fn a_drop_is_made_only_in_the_gap() {
        let others = bar(&[100.0, 230.0]);
        let gaps = [0, 1, 2].map(|to| gap(&others, to).unwrap());
        assert_eq!(gaps.map(|it| (it.x, it.y)), [(60.0, 50.0), (215.0, 50.0), (370.0, 50.0)]);
        assert!((0..3).all(|to| is_clear(&others, to, gaps[to])));
        assert!(!is_clear(&others, 0, gaps[1]));
        assert!(!is_clear(&others, 1, others[1].centre()));
        // The thumbnails have slid under the pointer meanwhile.
        assert!(!is_clear(&bar(&[130.0, 260.0]), 1, gaps[1]));
        assert_eq!(gap(&[], 0), None);
    }
}
