//! Applies a pose's opacity, colour and tint to an entity and its descendants, in 2D and in UI.

use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::{query::QueryData, system::SystemParam};
use bevy::{prelude::*, sprite::Text2dShadow, sprite_render::AlphaMode2d};

use super::{PoseStep, Posed};
use crate::inspectors::ShowToInspectors;
use crate::view::Pose;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recolored>()
        .add_systems(First, undo_poses)
        .add_systems(PostUpdate, apply_poses.in_set(PoseStep::Apply));
    app.show_to_inspectors::<DrawnColor>();
}

/// The colour in which a `Shape` is drawn. Poses change this, so that `Shape::color` stays at rest.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(in crate::view) struct DrawnColor(pub Color);

/// What poses have changed in this frame.
#[derive(Resource, Default)]
struct Recolored {
    /// Each entity's colours, next to each other and in the order of [`ColorsItem::each`].
    colors: Vec<(Entity, Posed<Color>)>,
    /// Meshes may share a material, so a recoloured mesh is drawn with a copy of its material.
    materials: EntityHashMap<Posed<Handle<ColorMaterial>>>,
}

/// What a pose and those of its parents do to a colour.
#[derive(Clone, Copy)]
struct Filter {
    opacity: f32,
    /// The tints multiply red, green and blue by `kept`, and then add `added`.
    kept: f32,
    added: Vec3,
}

impl Filter {
    const NONE: Self = Self {
        opacity: 1.0,
        kept: 1.0,
        added: Vec3::ZERO,
    };

    /// Returns a filter that applies a child's `opacity` and `tint` first, and then this filter.
    fn combined(mut self, opacity: f32, tint: Color) -> Self {
        self.opacity *= opacity;
        let strength = tint.alpha().min(1.0);
        if strength > 0.0 {
            self.added += self.kept * strength * tint.to_srgba().to_vec3();
            self.kept *= 1.0 - strength;
        }
        self
    }

    fn apply(&self, mut color: Color) -> Color {
        let alpha = (color.alpha() * self.opacity).clamp(0.0, 1.0);
        if self.kept < 1.0 {
            color = Srgba::from_vec3(self.kept * color.to_srgba().to_vec3() + self.added).into();
        }
        color.with_alpha(alpha)
    }
}

/// Every component that holds a colour. The derive also defines `ColorsItem`, which a query yields.
#[derive(QueryData)]
#[query_data(mutable)]
struct Colors {
    shape: Option<&'static mut DrawnColor>,
    sprite: Option<&'static mut Sprite>,
    mesh: Option<&'static mut MeshMaterial2d<ColorMaterial>>,
    text: Option<&'static mut TextColor>,
    image: Option<&'static mut ImageNode>,
    background: Option<&'static mut BackgroundColor>,
    border: Option<&'static mut BorderColor>,
    outline: Option<&'static mut Outline>,
    box_shadow: Option<&'static mut BoxShadow>,
    text_shadow: Option<&'static mut TextShadow>,
    shadow_2d: Option<&'static mut Text2dShadow>,
}

impl ColorsItem<'_, '_> {
    /// Yields every colour. The first is the entity's main colour, which `Pose::color` replaces.
    fn each(&mut self) -> impl Iterator<Item = &mut Color> {
        let single = [
            self.shape.as_deref_mut().map(|drawn| &mut drawn.0),
            self.sprite.as_deref_mut().map(|sprite| &mut sprite.color),
            self.text.as_deref_mut().map(|text| &mut text.0),
            self.image.as_deref_mut().map(|image| &mut image.color),
            self.background.as_deref_mut().map(|fill| &mut fill.0),
            self.outline.as_deref_mut().map(|line| &mut line.color),
            self.text_shadow.as_deref_mut().map(|text| &mut text.color),
            self.shadow_2d.as_deref_mut().map(|text| &mut text.color),
        ];
        let border = self.border.as_deref_mut().into_iter();
        let sides =
            border.flat_map(|all| [&mut all.top, &mut all.right, &mut all.bottom, &mut all.left]);
        let shadows = self.box_shadow.iter_mut().flat_map(|list| &mut list.0);
        let shadows = shadows.map(|shadow| &mut shadow.color);
        single.into_iter().flatten().chain(sides).chain(shadows)
    }

    /// Whether the entity itself draws anything. Every UI node has a background, often transparent.
    fn draws(&self) -> bool {
        let background = self.background.as_ref();
        let has_background = background.is_some_and(|fill| fill.0.alpha() > 0.0);
        let has_picture = self.sprite.is_some() || self.image.is_some() || self.mesh.is_some();
        has_background || has_picture || self.shape.is_some() || self.text.is_some()
    }
}

#[derive(SystemParam)]
struct Painter<'w, 's> {
    poses: Query<'w, 's, &'static Pose>,
    colors: Query<'w, 's, Colors>,
    materials: Option<ResMut<'w, Assets<ColorMaterial>>>,
    recolored: ResMut<'w, Recolored>,
    /// The last frame's `Recolored::materials`, whose copies are reused.
    spare: Local<'s, EntityHashMap<Posed<Handle<ColorMaterial>>>>,
}

fn apply_poses(
    poses: Query<(Entity, &Pose)>,
    parents: Query<&ChildOf>,
    tree: Query<&Children>,
    mut painter: Painter,
) {
    *painter.spare = std::mem::take(&mut painter.recolored.materials);
    for (entity, _) in poses.iter().filter(|(_, pose)| pose.recolors()) {
        // An entity with a recolouring ancestor is painted when that ancestor paints its children.
        let recolors = |ancestor| painter.poses.get(ancestor).is_ok_and(Pose::recolors);
        if !parents.iter_ancestors(entity).any(recolors) {
            painter.paint(&tree, entity, Filter::NONE);
        }
    }
    painter.spare.clear();
}

impl Painter<'_, '_> {
    fn paint(&mut self, tree: &Query<&Children>, entity: Entity, inherited: Filter) {
        let Ok(mut colors) = self.colors.get_mut(entity) else {
            return;
        };
        let pose = self.poses.get(entity).copied().unwrap_or_default();
        let filter = inherited.combined(pose.opacity, pose.tint);
        let children = tree.get(entity).map_or(&[][..], |children| children);
        let is_bare_parent = !children.is_empty() && !colors.draws();
        // The spans of a text are its children, and they take the same colour as the text.
        let for_children = match pose.color {
            Some(color) if is_bare_parent || colors.text.is_some() => {
                filter.combined(color.alpha(), color.with_alpha(1.0))
            }
            _ => filter,
        };

        let mut replacement = pose.color.filter(|_| !is_bare_parent);
        for color in colors.each() {
            let rest = *color;
            let shown = filter.apply(replacement.take().unwrap_or(rest));
            *color = shown;
            self.recolored.colors.push((entity, Posed { rest, shown }));
        }
        if let (Some(mesh), Some(materials)) = (&mut colors.mesh, &mut self.materials)
            && let Some(mut material) = materials.get(&mesh.0).cloned()
        {
            material.color = filter.apply(replacement.unwrap_or(material.color));
            if material.color.alpha() < 1.0 {
                material.alpha_mode = AlphaMode2d::Blend;
            }
            let spare = self.spare.remove(&entity).map(|posed| posed.shown);
            let shown = spare.unwrap_or_else(|| materials.reserve_handle());
            _ = materials.insert(&shown, material);
            let rest = std::mem::replace(&mut mesh.0, shown.clone());
            let posed = Posed { rest, shown };
            self.recolored.materials.insert(entity, posed);
        }
        for &child in children {
            self.paint(tree, child, for_children);
        }
    }
}

/// Restores the values at rest, except those that another system has written since `apply_poses`.
fn undo_poses(mut recolored: ResMut<Recolored>, mut entities: Query<Colors>) {
    for changes in recolored.colors.chunk_by(|one, next| one.0 == next.0) {
        if let Ok(mut colors) = entities.get_mut(changes[0].0) {
            for (color, (_, posed)) in colors.each().zip(changes) {
                if *color == posed.shown {
                    *color = posed.rest;
                }
            }
        }
    }
    recolored.colors.clear();
    for (&entity, posed) in &recolored.materials {
        let mesh = entities.get_mut(entity).ok().and_then(|colors| colors.mesh);
        if let Some(mut mesh) = mesh.filter(|mesh| mesh.0 == posed.shown) {
            mesh.0 = posed.rest.clone();
        }
    }
}
