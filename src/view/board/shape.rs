//! Drawn shapes: marks, bars and squares, all made by `shape.wgsl` from one square mesh.

use bevy::asset::embedded_asset;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use crate::rules::Mark;
use crate::view::{Pose, Theme, ViewStep};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "shape.wgsl");
    app.add_plugins(Material2dPlugin::<ShapeMaterial>::default())
        .register_type::<Shape>()
        .register_type::<Pose>()
        .add_systems(PostUpdate, paint_shapes.in_set(ViewStep::Paint));
}

/// A smooth-edged figure, sharp at any scale. Spawn it as a child of a cell or of the board,
/// where one unit is one cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[require(Transform, Visibility, Pose, NoFrustumCulling)]
pub struct Shape {
    /// Its colour; the alpha may be less than one.
    pub color: Color,
    figure: Figure,
    size: Vec2,
    radius: f32,
    thickness: f32,
}

/// The shader knows these by number.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
enum Figure {
    Cross,
    Ring,
    Box,
}

impl Shape {
    /// An X or an O, of the size that it has in a cell.
    pub fn mark(mark: Mark, color: Color) -> Self {
        match mark {
            Mark::X => Self::new(Figure::Cross, Vec2::splat(0.58), 0.0, 0.1, color),
            Mark::O => Self::new(Figure::Ring, Vec2::splat(0.64), 0.0, 0.1, color),
        }
    }

    /// A horizontal bar with round ends. As long as it is thick, it is a disc.
    pub fn bar(length: f32, thickness: f32, color: Color) -> Self {
        let size = Vec2::new(length, thickness);
        Self::new(Figure::Box, size, size.min_element() / 2.0, 0.0, color)
    }

    /// A rounded square that nearly fills a cell: solid, or hollow if it has a `thickness`.
    pub(super) fn square(thickness: f32, color: Color) -> Self {
        Self::new(Figure::Box, Vec2::splat(0.88), 0.1, thickness, color)
    }

    fn new(figure: Figure, size: Vec2, radius: f32, thickness: f32, color: Color) -> Self {
        Self {
            color,
            figure,
            size,
            radius,
            thickness,
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct ShapeMaterial {
    #[uniform(0)]
    color: LinearRgba,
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
    padding: Vec2,
}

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

/// Each shape holds the only handle to its material, so the two go together.
fn paint_shapes(
    mut commands: Commands,
    shapes: Query<(Entity, Ref<Shape>, Ref<Pose>)>,
    painted: Query<&MeshMaterial2d<ShapeMaterial>>,
    theme: Res<Theme>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut square: Local<Option<Handle<Mesh>>>,
) {
    for (entity, shape, pose) in &shapes {
        if !(shape.is_changed() || pose.is_changed() || theme.is_changed()) {
            continue;
        }
        let color = pose.color.unwrap_or(shape.color);
        let color = color.with_alpha((color.alpha() * pose.opacity).clamp(0.0, 1.0));
        let material = ShapeMaterial {
            color: as_perceived(color, theme.background),
            half_size: shape.size / 2.0,
            radius: shape.radius,
            thickness: shape.thickness,
            drawn: pose.drawn.clamp(0.0, 1.0),
            figure: shape.figure as u32,
            padding: Vec2::ZERO,
        };
        if let Ok(handle) = painted.get(entity) {
            _ = materials.insert(handle, material);
        } else {
            let square = square.get_or_insert_with(|| meshes.add(Rectangle::default()));
            let material = MeshMaterial2d(materials.add(material));
            let mesh = Mesh2d(square.clone());
            commands.entity(entity).try_insert((mesh, material));
        }
    }
}

/// Bevy blends in linear light, where one alpha looks strong on a dark background and weak on a
/// light one. This gives the colour and alpha that look the same on both.
fn as_perceived(color: Color, background: Color) -> LinearRgba {
    let alpha = color.alpha();
    if alpha <= 0.0 || alpha >= 1.0 {
        return color.into();
    }
    let wanted = LinearRgba::from(background.to_srgba().mix(&color.to_srgba(), alpha)).to_vec3();
    let [under, over] = [background, color].map(|it| it.to_linear().to_vec3());
    // The least alpha that can darken every channel enough.
    let darkening = Vec3::ONE - wanted / under.max(Vec3::splat(1e-4));
    let alpha = darkening.max_element().max(alpha);
    let rgb = ((wanted - under * (1.0 - alpha)) / alpha).clamp(Vec3::ZERO, over.max(under));
    LinearRgba::from_vec3(rgb).with_alpha(alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_takes_its_material_with_it_and_all_share_one_mesh() {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default()))
            .insert_resource(Theme::embedded(false))
            .init_asset::<Mesh>()
            .init_asset::<ShapeMaterial>()
            .add_systems(PostUpdate, paint_shapes);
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
