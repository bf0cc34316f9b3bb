//! A pose's opacity, colour and tint, on all that Bevy draws in 2D and UI, and down through children.

use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::{query::QueryData, system::SystemParam};
use bevy::{prelude::*, sprite::Text2dShadow, sprite_render::AlphaMode2d};

use super::steps::PoseStep;
use crate::view::Pose;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recolored>()
        .register_type::<DrawnColor>()
        .add_systems(First, put_back)
        .add_systems(PostUpdate, add_poses.in_set(PoseStep::Add));
}

/// The colour in which a `Shape` is drawn. The shape's own, which is public, stays at rest.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(in crate::view) struct DrawnColor(pub Color);

/// What poses have changed in this frame.
#[derive(Resource, Default)]
struct Recolored {
    /// An entity's colours in the order of [`ColorsItem::each`]: at rest, and as they are shown.
    colors: Vec<(Entity, Color, Color)>,
    /// Meshes may share a material, so one that is recoloured is shown in a copy. These are its own
    /// material and that copy, which is kept for as long as the next frame needs it.
    materials: EntityHashMap<[Handle<ColorMaterial>; 2]>,
}

/// What a pose and those of its parents do to a colour.
#[derive(Clone, Copy)]
struct Filter {
    opacity: f32,
    /// Tints keep this much of the red, green and blue, and add their own.
    kept: f32,
    added: Vec3,
}

impl Filter {
    const CLEAR: Self = Self {
        opacity: 1.0,
        kept: 1.0,
        added: Vec3::ZERO,
    };

    /// This filter, laid over another.
    fn over(mut self, opacity: f32, tint: Color) -> Self {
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

/// `QueryData` names several components as one.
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
    text_2d_shadow: Option<&'static mut Text2dShadow>,
}

impl ColorsItem<'_, '_> {
    /// First comes the entity's own colour, for which `Pose::color` stands in.
    fn each(&mut self) -> impl Iterator<Item = &mut Color> {
        let single = [
            self.shape.as_deref_mut().map(|it| &mut it.0),
            self.sprite.as_deref_mut().map(|it| &mut it.color),
            self.text.as_deref_mut().map(|it| &mut it.0),
            self.image.as_deref_mut().map(|it| &mut it.color),
            self.background.as_deref_mut().map(|it| &mut it.0),
            self.outline.as_deref_mut().map(|it| &mut it.color),
            self.text_shadow.as_deref_mut().map(|it| &mut it.color),
            self.text_2d_shadow.as_deref_mut().map(|it| &mut it.color),
        ];
        let border = self.border.as_deref_mut().into_iter();
        let sides =
            border.flat_map(|it| [&mut it.top, &mut it.right, &mut it.bottom, &mut it.left]);
        let shadows = self.box_shadow.iter_mut().flat_map(|it| &mut it.0);
        let single = single.into_iter().flatten();
        single.chain(sides).chain(shadows.map(|it| &mut it.color))
    }

    /// Whether it has something of its own to show. Every UI node has a background, if a clear one.
    fn draws(&self) -> bool {
        let has_background = self
            .background
            .as_ref()
            .is_some_and(|it| it.0.alpha() > 0.0);
        let has_picture = self.sprite.is_some() || self.image.is_some() || self.mesh.is_some();
        has_background || has_picture || self.shape.is_some() || self.text.is_some()
    }
}

#[derive(SystemParam)]
struct Tree<'w, 's> {
    poses: Query<'w, 's, &'static Pose>,
    children: Query<'w, 's, &'static Children>,
}

#[derive(SystemParam)]
struct Painter<'w, 's> {
    colors: Query<'w, 's, Colors>,
    materials: Option<ResMut<'w, Assets<ColorMaterial>>>,
    recolored: ResMut<'w, Recolored>,
    /// The last frame's `materials`.
    spare: Local<'s, EntityHashMap<[Handle<ColorMaterial>; 2]>>,
}

fn add_poses(
    poses: Query<(Entity, &Pose)>,
    parents: Query<&ChildOf>,
    tree: Tree,
    mut painter: Painter,
) {
    *painter.spare = std::mem::take(&mut painter.recolored.materials);
    for (entity, _) in poses.iter().filter(|it| it.1.recolors()) {
        // Under a parent that recolours, the entity is reached from there.
        let recolors = |it| tree.poses.get(it).is_ok_and(Pose::recolors);
        if !parents.iter_ancestors(entity).any(recolors) {
            painter.paint(&tree, entity, Filter::CLEAR);
        }
    }
    painter.spare.clear();
}

impl Painter<'_, '_> {
    fn paint(&mut self, tree: &Tree, entity: Entity, above: Filter) {
        let Ok(mut colors) = self.colors.get_mut(entity) else {
            return;
        };
        let pose = tree.poses.get(entity).copied().unwrap_or_default();
        let filter = above.over(pose.opacity, pose.tint);
        let children = tree.children.get(entity).map_or(&[][..], |it| it);
        let is_bare_parent = !children.is_empty() && !colors.draws();
        // A text's spans are its children, and one text with it.
        let below = match pose.color {
            Some(color) if is_bare_parent || colors.text.is_some() => {
                filter.over(color.alpha(), color.with_alpha(1.0))
            }
            _ => filter,
        };

        let mut own = pose.color.filter(|_| !is_bare_parent);
        for color in colors.each() {
            let rest = *color;
            *color = filter.apply(own.take().unwrap_or(rest));
            self.recolored.colors.push((entity, rest, *color));
        }
        if let (Some(mesh), Some(materials)) = (&mut colors.mesh, &mut self.materials)
            && let Some(mut material) = materials.get(&mesh.0).cloned()
        {
            material.color = filter.apply(own.unwrap_or(material.color));
            if material.color.alpha() < 1.0 {
                material.alpha_mode = AlphaMode2d::Blend;
            }
            let spare = self.spare.remove(&entity).map(|[_, copy]| copy);
            let copy = spare.unwrap_or_else(|| materials.reserve_handle());
            _ = materials.insert(&copy, material);
            let own = std::mem::replace(&mut mesh.0, copy.clone());
            self.recolored.materials.insert(entity, [own, copy]);
        }
        for &child in children {
            self.paint(tree, child, below);
        }
    }
}

/// What has been written since the pose was added is the new rest, and stays.
fn put_back(mut recolored: ResMut<Recolored>, mut entities: Query<Colors>) {
    for changes in recolored.colors.chunk_by(|a, b| a.0 == b.0) {
        if let Ok(mut colors) = entities.get_mut(changes[0].0) {
            let unchanged = colors.each().zip(changes).filter(|(now, it)| **now == it.2);
            unchanged.for_each(|(now, &(_, rest, _))| *now = rest);
        }
    }
    recolored.colors.clear();
    for (&entity, [own, copy]) in &recolored.materials {
        let mesh = entities.get_mut(entity).ok().and_then(|it| it.mesh);
        if let Some(mut mesh) = mesh.filter(|it| it.0 == *copy) {
            mesh.0 = own.clone();
        }
    }
}
