//! Icons, as round-ended lines on a 20-pixel square.

use bevy::prelude::*;

use super::{ThemeColor, pill, square};

/// A list of paths. Each path is a list of points that lines join, with y pointing down.
pub(crate) type Icon = &'static [&'static [(f32, f32)]];

pub(crate) const SHARE: Icon = &[
    &[(10., 12.), (10., 2.)],
    &[(6., 6.), (10., 2.), (14., 6.)],
    &[(3., 11.), (3., 17.), (17., 17.), (17., 11.)],
];
pub(crate) const OPTIONS: Icon = &[
    &[(2., 6.), (18., 6.)],
    &[(7., 3.), (7., 9.)],
    &[(2., 14.), (18., 14.)],
    &[(13., 11.), (13., 17.)],
];
pub(crate) const LIST: Icon = &[
    &[(2., 4.), (3., 4.)],
    &[(8., 4.), (18., 4.)],
    &[(2., 10.), (3., 10.)],
    &[(8., 10.), (18., 10.)],
    &[(2., 16.), (3., 16.)],
    &[(8., 16.), (18., 16.)],
];
pub(crate) const BIN: Icon = &[
    &[(3., 5.), (17., 5.)],
    &[(8., 2.), (12., 2.)],
    &[(5., 9.), (5., 18.), (15., 18.), (15., 9.)],
    &[(10., 9.), (10., 14.)],
];
pub(crate) const CLOSE: Icon = &[&[(5., 5.), (15., 15.)], &[(5., 15.), (15., 5.)]];
pub(crate) const RING: Icon = &[
    &[(8., 5.), (12., 5.), (15., 8.), (15., 12.), (12., 15.)],
    &[(8., 5.), (5., 8.), (5., 12.), (8., 15.), (12., 15.)],
];
pub(crate) const GRID: Icon = &[
    &[(8., 5.), (8., 15.)],
    &[(12., 5.), (12., 15.)],
    &[(5., 8.), (15., 8.)],
    &[(5., 12.), (15., 12.)],
];
pub(crate) const MINUS: Icon = &[&[(5., 10.), (15., 10.)]];
pub(crate) const PLUS: Icon = &[&[(5., 10.), (15., 10.)], &[(10., 5.), (10., 15.)]];
pub(crate) const WHOLE: Icon = &[
    &[(2., 7.), (7., 7.), (7., 2.)],
    &[(18., 7.), (13., 7.), (13., 2.)],
    &[(2., 13.), (7., 13.), (7., 18.)],
    &[(18., 13.), (13., 13.), (13., 18.)],
];
pub(crate) const CHEVRON: Icon = &[&[(6., 8.), (10., 12.), (14., 8.)]];

const THICKNESS: f32 = 2.0;

pub(crate) fn icon(paths: Icon, color: ThemeColor) -> impl Bundle {
    let segments = paths.iter().flat_map(|path| path.windows(2));
    let lines = segments.map(move |ends| {
        let [start, end] = [ends[0], ends[1]].map(Vec2::from);
        let size = Vec2::new((start.distance(end) + THICKNESS).round(), THICKNESS);
        let corner = start.midpoint(end) - size / 2.0;
        // Layout would round the position to whole pixels; a transform does not.
        let place = UiTransform {
            translation: Val2::px(corner.x, corner.y),
            rotation: Rot2::radians((end - start).to_angle()),
            ..default()
        };
        (pill(px(size.x), px(size.y)), place, color, Pickable::IGNORE)
    });
    let lines = Children::spawn(SpawnIter(lines));
    (square(20.0, 0.0), Pickable::IGNORE, lines)
}
