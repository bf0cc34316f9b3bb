//! Icons, as round-ended lines on a 20-pixel square.

use bevy::prelude::*;

use super::{ThemeColor, pill, responsive, square};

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
pub(crate) const MINUS: Icon = &[&[(5., 10.), (15., 10.)]];
pub(crate) const PLUS: Icon = &[&[(5., 10.), (15., 10.)], &[(10., 5.), (10., 15.)]];
pub(crate) const WHOLE: Icon = &[
    &[(2., 7.), (7., 7.), (7., 2.)],
    &[(18., 7.), (13., 7.), (13., 2.)],
    &[(2., 13.), (7., 13.), (7., 18.)],
    &[(18., 13.), (13., 13.), (13., 18.)],
];
pub(crate) const CHEVRON: Icon = &[&[(6., 8.), (10., 12.), (14., 8.)]];
pub(crate) const BACK: Icon = &[&[(12., 4.), (6., 10.), (12., 16.)]];
pub(crate) const UNDO: Icon = &[
    &[(7., 3.), (3., 7.), (7., 11.)],
    &[(3., 7.), (12., 7.), (15.5, 8.5), (17., 12.)],
    &[(17., 12.), (15.5, 15.5), (12., 17.), (8., 17.)],
];
pub(crate) const REDO: Icon = &[
    &[(13., 3.), (17., 7.), (13., 11.)],
    &[(17., 7.), (8., 7.), (4.5, 8.5), (3., 12.)],
    &[(3., 12.), (4.5, 15.5), (8., 17.), (12., 17.)],
];
pub(crate) const SWAP: Icon = &[
    &[(3., 6.), (17., 6.)],
    &[(14., 3.), (17., 6.), (14., 9.)],
    &[(17., 14.), (3., 14.)],
    &[(6., 11.), (3., 14.), (6., 17.)],
];
pub(crate) const GLOBE: Icon = &[
    &[(10., 1.), (14.5, 2.2), (17.8, 5.5), (19., 10.)],
    &[(19., 10.), (17.8, 14.5), (14.5, 17.8), (10., 19.)],
    &[(10., 19.), (5.5, 17.8), (2.2, 14.5), (1., 10.)],
    &[(1., 10.), (2.2, 5.5), (5.5, 2.2), (10., 1.)],
    &[(10., 1.), (7.2, 5.), (6.2, 10.), (7.2, 15.), (10., 19.)],
    &[(10., 1.), (12.8, 5.), (13.8, 10.), (12.8, 15.), (10., 19.)],
    &[(1., 10.), (19., 10.)],
];
pub(crate) const NEW: Icon = &[&[(4., 10.), (16., 10.)], &[(10., 4.), (10., 16.)]];
pub(crate) const BULB: Icon = &[
    &[
        (8., 14.),
        (7., 11.5),
        (5., 9.),
        (5., 6.),
        (7., 3.),
        (10., 2.),
    ],
    &[
        (12., 14.),
        (13., 11.5),
        (15., 9.),
        (15., 6.),
        (13., 3.),
        (10., 2.),
    ],
    &[(8., 14.), (12., 14.)],
    &[(8.5, 18.), (11.5, 18.)],
];
pub(crate) const LENS: Icon = &[
    &[(12.4, 12.4), (8.5, 14.), (4.6, 12.4), (3., 8.5), (4.6, 4.6)],
    &[(12.4, 12.4), (14., 8.5), (12.4, 4.6), (8.5, 3.), (4.6, 4.6)],
    &[(12.4, 12.4), (17., 17.)],
];
pub(crate) const PAPER_PLANE: Icon = &[
    &[(18., 2.), (2., 9.), (8.5, 11.5), (11., 18.), (18., 2.)],
    &[(8.5, 11.5), (18., 2.)],
];
pub(crate) const PERSON: Icon = &[
    &[(10., 2.), (12.5, 3.), (13.5, 5.5), (12.5, 8.), (10., 9.)],
    &[(10., 2.), (7.5, 3.), (6.5, 5.5), (7.5, 8.), (10., 9.)],
    &[
        (3., 18.),
        (4., 14.5),
        (7., 13.),
        (13., 13.),
        (16., 14.5),
        (17., 18.),
    ],
];
pub(crate) const ROBOT: Icon = &[
    &[(3., 7.), (17., 7.), (17., 18.), (3., 18.), (3., 7.)],
    &[(10., 7.), (10., 2.)],
    &[(7.5, 11.5), (7.5, 13.)],
    &[(12.5, 11.5), (12.5, 13.)],
];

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
        // Layout rounds sizes too, so lines are equally thick only at a whole number of pixels.
        let snap = responsive(|layout, node| {
            node.height = px((THICKNESS / layout.pixel).round() * layout.pixel);
        });
        (
            pill(px(size.x), px(size.y)),
            snap,
            place,
            color,
            Pickable::IGNORE,
        )
    });
    let lines = Children::spawn(SpawnIter(lines));
    (square(20.0, 0.0), Pickable::IGNORE, lines)
}
