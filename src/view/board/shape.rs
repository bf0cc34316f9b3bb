//! Drawn shapes: marks, discs, bars and squares, all made by `shape.wgsl` from one square mesh.

use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};
use bevy::{asset::embedded_asset, camera::visibility::NoFrustumCulling, prelude::*};
use bevy::{render::render_resource::AsBindGroup, shader::ShaderRef};

use super::DIMMED;
use crate::inspectors::ShowToInspectors;
use crate::rules::Mark;
use crate::ui::{Theme, ViewStep};
use crate::view::{Pose, posing::DrawnColor, posing::PoseStep};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "shape.wgsl");
    app.add_plugins(Material2dPlugin::<ShapeMaterial>::default())
        .add_systems(PostUpdate, color_shapes.in_set(ViewStep::Paint))
        .add_systems(PostUpdate, draw_shapes.in_set(PoseStep::Draw));
    app.show_to_inspectors::<Shape>();
}

/// A smooth-edged figure, sharp at any scale. Spawn it as a child of a cell or of the board,
/// where one unit is one cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[require(Transform, Visibility, Pose, DrawnColor(Color::NONE), NoFrustumCulling)]
pub struct Shape {
    /// Its colour; the alpha may be less than one.
    pub color: Color,
    pub(super) figure: Figure,
    pub(super) size: Vec2,
    pub(super) radius: f32,
    pub(super) thickness: f32,
    /// The radius of the disc that a mark is drawn on, or of a frame's holes. Otherwise it is zero.
    pub(super) disc: f32,
}

/// A disc overlaps its hole in a frame, so that no gap shows between the two.
const DISC: f32 = 0.45;
const HOLE: f32 = 0.4;

/// Marks a shape that is not drawn, because a plugin's `MarkLook` is drawn in its place.
#[derive(Component)]
pub(super) struct DrawnByLook;

/// `shape.wgsl` identifies these by number, so their order must match its constants.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub(super) enum Figure {
    Cross,
    Ring,
    Box,
    /// A box with a round hole for each cell.
    Holes,
}

impl Shape {
    /// An X or an O, of the size that it has in a cell.
    pub fn mark(mark: Mark, color: Color) -> Self {
        match mark {
            Mark::X => Self::new(Figure::Cross, Vec2::splat(0.58), 0.0, 0.1, color),
            Mark::O => Self::new(Figure::Ring, Vec2::splat(0.64), 0.0, 0.1, color),
        }
    }

    /// A horizontal bar with round ends. If its length equals its thickness, it is a disc.
    pub fn bar(length: f32, thickness: f32, color: Color) -> Self {
        let size = Vec2::new(length, thickness);
        Self::new(Figure::Box, size, size.min_element() / 2.0, 0.0, color)
    }

    pub(crate) fn themed_mark(mark: Mark, theme: &Theme, alpha: f32) -> Self {
        Self::mark(mark, theme.mark(mark).with_alpha(alpha))
    }

    /// A rounded square that nearly fills a cell.
    pub(crate) fn tint(color: Color, alpha: f32) -> Self {
        let color = color.with_alpha(alpha);
        Self::new(Figure::Box, Vec2::splat(0.88), 0.1, 0.0, color)
    }

    /// The outline of a [`tint`](Self::tint), for a cell whose side is `cell_size` pixels.
    pub(crate) fn frame(color: Color, cell_size: f32) -> Self {
        Self::tint(color, color.alpha()).with_stroke((cell_size * 0.02).max(1.5) / cell_size)
    }

    /// A rectangle with rounded corners.
    pub(super) fn plate(size: Vec2, color: Color) -> Self {
        Self::new(Figure::Box, size, 0.3, 0.0, color)
    }

    /// A plate that covers this many cells, with a hole at each.
    pub(super) fn holes(cells: Vec2, color: Color) -> Self {
        Self {
            figure: Figure::Holes,
            disc: HOLE,
            ..Self::plate(cells + 0.1, color)
        }
    }

    /// The form for a game of stones or discs: a mark is put on a disc, and a square becomes a circle.
    pub(crate) fn rounded(mut self) -> Self {
        if self.as_mark().is_some() {
            self.disc = DISC;
            self.size *= 0.7;
            self.thickness *= 0.85;
        } else {
            // The circle is larger than the square was, so that it shows around a disc.
            self.radius = 0.53;
            self.size = Vec2::splat(2.0 * self.radius);
        }
        self
    }

    /// The same square, extended by one cell on every side.
    pub(crate) fn widened(self) -> Self {
        let size = self.size + 2.0;
        Self { size, ..self }
    }

    /// The same mark, with strokes half as thick.
    pub(super) fn thinned(self) -> Self {
        self.with_stroke(self.thickness / 2.0)
    }

    /// Sets the thickness of the stroke. A bar or a square with a stroke is drawn as an outline.
    pub(crate) fn with_stroke(self, thickness: f32) -> Self {
        Self { thickness, ..self }
    }

    pub(super) fn as_mark(&self) -> Option<Mark> {
        match self.figure {
            Figure::Cross => Some(Mark::X),
            Figure::Ring => Some(Mark::O),
            Figure::Box | Figure::Holes => None,
        }
    }

    /// The colour of the X or O on a disc, and of the rim of a hole.
    pub(super) fn ink(&self, theme: &Theme) -> Color {
        match self.figure {
            Figure::Holes => theme.lines,
            // A disc whose X or O has no thickness is plain.
            _ if self.thickness == 0.0 => self.color,
            _ => theme.background,
        }
    }

    fn new(figure: Figure, size: Vec2, radius: f32, thickness: f32, color: Color) -> Self {
        Self {
            color,
            figure,
            size,
            radius,
            thickness,
            disc: 0.0,
        }
    }
}

/// The values that the shader is given. The fields match `struct Shape` in `shape.wgsl`.
#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
struct ShapeMaterial {
    #[uniform(0)]
    color: LinearRgba,
    #[uniform(0)]
    ink: LinearRgba,
    #[uniform(0)]
    half_size: Vec2,
    #[uniform(0)]
    radius: f32,
    #[uniform(0)]
    thickness: f32,
    #[uniform(0)]
    drawn: f32,
    #[uniform(0)]
    figure: u32,
    #[uniform(0)]
    disc: f32,
    #[uniform(0)]
    padding: f32,
}

type Material = MeshMaterial2d<ShapeMaterial>;

impl Material2d for ShapeMaterial {
    fn vertex_shader() -> ShaderRef {
        "embedded://tictactoe/view/board/shape.wgsl".into()
    }

    fn fragment_shader() -> ShaderRef {
        Self::vertex_shader()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn color_shapes(mut shapes: Query<(&Shape, &mut DrawnColor), Changed<Shape>>) {
    for (shape, mut color) in &mut shapes {
        color.0 = shape.color;
    }
}

/// Gives each shape a material of its own, which Bevy frees when the shape is despawned.
fn draw_shapes(
    mut commands: Commands,
    shapes: Query<(Entity, &Shape, Ref<DrawnColor>, Ref<Pose>), Without<DrawnByLook>>,
    handles: Query<&Material>,
    replaced: Query<Entity, (With<DrawnByLook>, With<Material>)>,
    theme: Res<Theme>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut square: Local<Option<Handle<Mesh>>>,
) {
    for entity in &replaced {
        commands.entity(entity).try_remove::<(Mesh2d, Material)>();
    }
    for (entity, shape, color, pose) in &shapes {
        let handle = handles.get(entity).ok();
        let drawn = pose.drawn.clamp(0.0, 1.0);
        let is_redrawn = |handle| materials.get(handle).is_none_or(|old| old.drawn != drawn);
        let is_recolored = color.is_changed() || theme.is_changed();
        let is_outdated = |handle| is_recolored || pose.is_changed() && is_redrawn(handle);
        // A shape that only moves keeps its material.
        if handle.is_some_and(|handle| !is_outdated(handle)) {
            continue;
        }
        let color = match shape.as_mark().is_some() && shape.disc > 0.0 {
            true => dimmed_disc(color.0, theme.background),
            false => color.0,
        };
        let material = ShapeMaterial {
            color: as_perceived(color, theme.background),
            ink: shape.ink(&theme).into(),
            half_size: shape.size / 2.0,
            radius: shape.radius,
            thickness: shape.thickness,
            drawn,
            figure: shape.figure as u32,
            disc: shape.disc,
            padding: 0.0,
        };
        match handle {
            Some(handle) if materials.get(handle) == Some(&material) => {}
            Some(handle) => _ = materials.insert(handle, material),
            None => {
                let square = square.get_or_insert_with(|| meshes.add(Rectangle::default()));
                let material = MeshMaterial2d(materials.add(material));
                let mesh = Mesh2d(square.clone());
                commands.entity(entity).try_insert((mesh, material));
            }
        }
    }
}

/// A dimmed disc takes on the background's colour and stays opaque, or the grid would show through
/// its X or O. It turns transparent only once it is fainter than that.
fn dimmed_disc(color: Color, background: Color) -> Color {
    let alpha = color.alpha().clamp(0.0, 1.0);
    let mixed = (background.to_srgba()).mix(&color.to_srgba(), alpha.max(DIMMED));
    mixed.with_alpha((alpha / DIMMED).min(1.0)).into()
}

/// Bevy blends in linear light, where one alpha looks strong on a dark background and weak on a
/// light one. This gives the colour and alpha that look the same on both.
fn as_perceived(color: Color, background: Color) -> LinearRgba {
    let alpha = color.alpha();
    if alpha <= 0.0 || alpha >= 1.0 {
        return color.with_alpha(alpha.clamp(0.0, 1.0)).into();
    }
    let wanted = LinearRgba::from(background.to_srgba().mix(&color.to_srgba(), alpha)).to_vec3();
    let [under, over] = [background, color].map(|color| color.to_linear().to_vec3());
    // The alpha must be high enough to darken every channel to the wanted value.
    let darkening = Vec3::ONE - wanted / under.max(Vec3::splat(1e-4));
    let alpha = darkening.max_element().max(alpha);
    let rgb = ((wanted - under * (1.0 - alpha)) / alpha).clamp(Vec3::ZERO, over.max(under));
    LinearRgba::from_vec3(rgb).with_alpha(alpha)
}

/// Does the job of [`as_perceived`] for a plugin's picture, whose colours cannot be changed. It
/// returns only an alpha, and assumes that the picture is as bright as `color`.
pub(super) fn perceived_alpha(color: Color, background: Color) -> f32 {
    let wanted = background.to_srgba().mix(&color.to_srgba(), color.alpha());
    let [under, over] = [background, color].map(|color| color.luminance());
    match color.alpha() {
        alpha if alpha <= 0.0 || alpha >= 1.0 || (over - under).abs() < 0.05 => alpha,
        _ => f32::inverse_lerp(under, over, wanted.luminance()).clamp(0.0, 1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_takes_its_material_with_it_and_all_share_one_mesh() {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default()))
            .insert_resource(Theme::dark())
            .init_asset::<Mesh>()
            .init_asset::<ShapeMaterial>()
            .add_systems(PostUpdate, draw_shapes);
        let count = |app: &mut App| {
            app.update();
            app.update();
            let materials = app.world().resource::<Assets<ShapeMaterial>>().len();
            (materials, app.world().resource::<Assets<Mesh>>().len())
        };
        let shapes = [Shape::mark(Mark::X, Color::WHITE); 3];
        let entities: Vec<Entity> = app.world_mut().spawn_batch(shapes).collect();
        assert_eq!(count(&mut app), (3, 1));
        for entity in entities {
            app.world_mut().despawn(entity);
        }
        assert_eq!(count(&mut app), (0, 1));
    }
}
