// Draws every shape from its signed distance: how far a point is outside the shape's edge, or
// inside it if negative. This keeps edges smooth at any scale. Each `to_` function is a distance.
//
// The shader has no `if`: it computes every case, and `select` picks one. If a shader branches on
// its uniform, Mesa 22.3's software Vulkan is slower, and keeps 30 MB or more for each game played.

#import bevy_sprite::mesh2d_functions::{get_world_from_local, mesh2d_position_local_to_clip}

struct Shape {
    color: vec4<f32>,
    ink: vec4<f32>,
    half_size: vec2<f32>,
    radius: f32,
    thickness: f32,
    drawn: f32,
    figure: u32,
    disc: f32,
    // WebGL 2 requires the size of a uniform to be a multiple of 16 bytes.
    padding: f32,
}

const CROSS: u32 = 0u;
const BOX: u32 = 2u;
const HOLES: u32 = 3u;
const RIM: f32 = 0.025;
const TAU: f32 = 6.2831853;
// Room for the soft edge, in the shape's own units.
const MARGIN: f32 = 0.1;

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shape: Shape;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) point: vec2<f32>,
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) corner: vec3<f32>) -> Fragment {
    let point = 2.0 * corner.xy * (max(shape.half_size, vec2(shape.disc)) + MARGIN);
    let clip = mesh2d_position_local_to_clip(get_world_from_local(instance), vec4(point, 0.0, 1.0));
    return Fragment(clip, point);
}

// An arm of the X runs from `start` to `-start`. Only the fraction `drawn` of it is counted.
fn to_arm(point: vec2<f32>, start: vec2<f32>, drawn: f32) -> f32 {
    let way = -2.0 * start;
    let along = clamp(dot(point - start, way) / dot(way, way), 0.0, drawn);
    return distance(point, start + way * along);
}

fn to_cross(point: vec2<f32>) -> f32 {
    let arm = shape.half_size - shape.thickness / 2.0;
    let first = to_arm(point, vec2(-arm.x, arm.y), min(2.0 * shape.drawn, 1.0));
    let second = to_arm(point, arm, max(2.0 * shape.drawn - 1.0, 0.0));
    return select(first, min(first, second), shape.drawn > 0.5) - shape.thickness / 2.0;
}

// The O is drawn from the top and anticlockwise, as people write it.
fn to_ring(point: vec2<f32>) -> f32 {
    let radius = shape.half_size.x - shape.thickness / 2.0;
    let pen = radius * vec2(-sin(shape.drawn * TAU), cos(shape.drawn * TAU));
    let to_ends = min(distance(point, vec2(0.0, radius)), distance(point, pen));
    // Some drivers get `atan2` wrong at exactly zero.
    let is_ahead = fract(atan2(1e-5 - point.x, point.y) / TAU) > shape.drawn;
    return select(abs(length(point) - radius), to_ends, is_ahead) - shape.thickness / 2.0;
}

// A box is drawn from its left end. If it has a thickness, only its outline is drawn.
fn to_box(point: vec2<f32>) -> f32 {
    let undrawn = vec2((shape.half_size.x - shape.radius) * (1.0 - shape.drawn), 0.0);
    let beyond = abs(point + undrawn) - (shape.half_size - undrawn) + shape.radius;
    let edge = length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - shape.radius;
    return select(edge, abs(edge + shape.thickness / 2.0) - shape.thickness / 2.0, shape.thickness > 0.0);
}

// The holes are one unit apart, and there are as many as fit the box.
fn to_hole(point: vec2<f32>) -> f32 {
    let from_corner = point + floor(2.0 * shape.half_size) / 2.0;
    return length(fract(from_corner) - 0.5) - shape.disc;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = length(vec4(dpdx(in.point), dpdy(in.point))) / sqrt(2.0);
    let to_mark = select(to_ring(in.point), to_cross(in.point), shape.figure == CROSS);
    let to_disc = length(in.point) - shape.disc * sqrt(shape.drawn);
    let to_plate = to_box(in.point);
    let has_holes = shape.figure == HOLES;

    var edge = select(to_mark, to_disc, shape.disc > 0.0);
    edge = select(edge, to_plate, shape.figure == BOX);
    edge = select(edge, max(to_plate, -to_hole(in.point)), has_holes);
    let cover = select(0.0, saturate(0.5 - edge / pixel), shape.drawn > 0.0);

    // Only a shape with a disc or with holes has a second colour.
    let to_ink = select(to_mark, to_hole(in.point) - RIM, has_holes);
    let inked = select(0.0, saturate(0.5 - to_ink / pixel), shape.disc > 0.0);
    return vec4(mix(shape.color.rgb, shape.ink.rgb, inked), shape.color.a * cover);
}
