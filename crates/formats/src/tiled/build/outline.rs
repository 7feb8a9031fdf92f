//! Where an object is, and the area that it covers.

use super::Stage;
use super::warnings::Warnings;
use super::words::{Role, Settings};
use crate::Problem;
use crate::collision::{self, Area, Span, Transform, Xy, distance, polygon_spans};
use crate::tiled::allowance::Cost;
use crate::tiled::document::{Object, Place, Shape};

/// A line whose ends are this close was meant to be closed.
const CLOSING_GAP: f64 = 4.0;
const LEDGE_THICKNESS: f64 = 16.0;
const WALL_THICKNESS: f64 = 16.0;
/// Room to run through.
const TUNNEL_THICKNESS: f64 = 80.0;

impl Object {
    /// From the object's own coordinates to its layer's.
    pub(super) fn transform(&self) -> Transform {
        Transform::NONE.turned(self.rotation).moved(self.position)
    }

    /// Its corners or points, in its layer's coordinates and then through `outer`. Never empty.
    pub(super) fn outline(&self, outer: Transform) -> Vec<Xy> {
        let own = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) if !points.is_empty() => points.clone(),
            Shape::Ellipse => collision::ellipse(Area::of_size(self.size)),
            Shape::Capsule => collision::capsule(self.size),
            Shape::Tile(tile) => {
                let (x, y) = tile.tileset.anchor;
                Transform::NONE.moved((-x * self.size.0, -y * self.size.1)).apply_all(&collision::rectangle(self.size))
            }
            Shape::Rectangle | Shape::Text => collision::rectangle(self.size),
            Shape::Point | Shape::Polygon(_) | Shape::Polyline(_) => vec![(0.0, 0.0)],
        };
        self.transform().then(outer).apply_all(&own)
    }

    pub(super) fn area(&self, outer: Transform) -> Area {
        Area::around(self.outline(outer)).unwrap_or(Area::of_size((0.0, 0.0)))
    }

    /// Its outline with the `smooth` property applied, and whether that is closed.
    pub(super) fn path(&self, outer: Transform, settings: Settings, warnings: &mut Warnings) -> (Vec<Xy>, bool) {
        let mut points = self.outline(outer);
        let is_line = matches!(self.shape, Shape::Polyline(_));
        let ends_meet = is_line && points.len() > 3 && distance(points[0], points[points.len() - 1]) <= CLOSING_GAP;
        if ends_meet {
            points.pop();
        }
        let closed = !is_line || ends_meet;
        if matches!(self.shape, Shape::Polygon(_) | Shape::Polyline(_)) && settings.flag("smooth", warnings) {
            points = collision::rounded(&points, closed);
        }
        (points, closed)
    }

    /// Polygons that together cover it. Under an open line, ground reaches down to `bottom`.
    fn polygons(
        &self,
        outer: Transform,
        role: Role,
        settings: Settings,
        bottom: f64,
        warnings: &mut Warnings,
    ) -> Vec<Vec<Xy>> {
        let (mut path, closed) = self.path(outer, settings, warnings);
        if closed {
            return vec![path];
        }
        let (first, last) = (path[0], path[path.len() - 1]);
        let is_wall =
            Area::around(path.iter().copied()).is_some_and(|area| area.size().1 > 4.0 * (last.0 - first.0).abs());
        match (role, settings.number("thickness", 1.0, warnings)) {
            (Role::Ledge, thickness) => {
                let lowered = |(x, y): Xy| (x, y + thickness.unwrap_or(LEDGE_THICKNESS));
                path.windows(2).map(|ends| vec![ends[0], ends[1], lowered(ends[1]), lowered(ends[0])]).collect()
            }
            (Role::Hole | Role::Cave, thickness) => collision::stroke(&path, thickness.unwrap_or(TUNNEL_THICKNESS)),
            (_, Some(thickness)) => collision::stroke(&path, thickness),
            (_, None) if is_wall => collision::stroke(&path, WALL_THICKNESS),
            (_, None) => {
                path.extend([(last.0, bottom.max(last.1)), (first.0, bottom.max(first.1))]);
                vec![path]
            }
        }
    }
}

impl Stage<'_> {
    /// The pixels that an object covers within `clip`.
    pub(super) fn spans_of(
        &mut self,
        object: &Object,
        outer: Transform,
        role: Role,
        settings: Settings,
        clip: Area,
    ) -> Result<Vec<Span>, Problem> {
        let mut spans = Vec::new();
        for polygon in object.polygons(outer, role, settings, clip.bottom, &mut self.warnings) {
            let rows_crossed: f64 =
                polygon.windows(2).map(|side| (side[1].1 - side[0].1).abs().min(clip.size().1.max(0.0))).sum();
            self.spend(4 * (polygon.len() + rows_crossed as usize), &object.place)?;
            let covered = polygon_spans(&polygon, clip);
            self.spend(effort(&covered), &object.place)?;
            spans.extend(covered);
        }
        Ok(spans)
    }

    /// Keeps an absurd map from taking minutes to load.
    pub(super) fn spend(&mut self, effort: usize, place: &Place) -> Result<(), Problem> {
        self.allowance.spend(Cost::Effort, effort, place)
    }
}

/// Roughly, the words of a mask that painting these would touch.
pub(super) fn effort(spans: &[Span]) -> usize {
    1 + spans.iter().map(|span| 1 + span.xs.len() / 64).sum::<usize>()
}
