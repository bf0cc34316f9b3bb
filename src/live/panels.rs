//! The invitation with its QR code, the two questions, and a line in the help.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use qrcodegen::{QrCode, QrCodeEcc};

use super::address::Addresses;
use super::asking::go_on_after;
use super::joining::{Doubtful, join, leave, put_aside};
use super::note::tell;
use super::session::{Live, LiveStep};
use crate::options::Device;
use crate::view::ui::help;
use crate::view::ui::share::{ClipboardRequest, SharedInstead};
use crate::view::ui::{
    Area, Caption, Slot, button, choices, open, paragraph, put, responsive, spawn_panel,
};
use crate::view::{Layout, LiveNote, Notice, Panel, ThemeColor, regular, text, words};

/// The white edge that a camera needs round the code, in the code's own squares.
const EDGE: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    let has_view = || resource_exists::<Layout>;
    let help = spawn_help.after(help::spawn_help);
    let follow = follow_invitation.after(tell).in_set(LiveStep::Tell);
    app.add_systems(
        OnEnter(Panel::Invitation),
        spawn_invitation.run_if(has_view()),
    )
    .add_systems(
        OnEnter(Panel::ConfirmJoin),
        spawn_join_question.run_if(has_view()),
    )
    .add_systems(
        OnEnter(Panel::ConfirmLeave),
        spawn_leave_question.run_if(has_view()),
    )
    .add_systems(OnEnter(Panel::Help), help)
    .add_systems(Update, (follow, offer_link.in_set(LiveStep::Tell)));
}

/// On the invitation's first sentence.
#[derive(Component)]
struct News {
    awaits_friend: bool,
}

fn link(live: &Live, addresses: &Addresses) -> String {
    live.party.invitation.link(addresses.link_base.as_deref())
}

pub(super) fn copy_link(world: &mut World) {
    let link = world.get_resource().map(|it| link(it, world.resource()));
    if let Some(mut requests) = world.get_resource_mut::<Messages<ClipboardRequest>>() {
        requests.write_batch(link.map(ClipboardRequest::CopyLink));
    }
}

/// Whoever presses Share before the friend has come means the invitation, not the empty board.
fn offer_link(
    live: Option<Res<Live>>,
    addresses: Res<Addresses>,
    mut shared: If<ResMut<SharedInstead>>,
) {
    let waiting = live.filter(|it| it.party.pair.guest().is_none());
    shared.0.0 = waiting.map(|it| link(&it, &addresses));
}

/// The code stands over the words or, in a window that is too low for that, beside them.
fn is_side_by_side(layout: &Layout) -> bool {
    layout.window.y < 480.0
}

fn spawn_invitation(
    mut commands: Commands,
    live: If<Res<Live>>,
    addresses: Res<Addresses>,
    clipboard: Option<Res<Messages<ClipboardRequest>>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (link, awaits_friend) = (link(&live, &addresses), live.party.pair.guest().is_none());
    let title = if awaits_friend {
        words::INVITE[0]
    } else {
        words::INVITE_WATCHERS
    };
    let both = responsive(|layout, node| {
        (node.flex_direction, node.align_items) = match is_side_by_side(layout) {
            true => (FlexDirection::Row, AlignItems::Center),
            false => (FlexDirection::Column, AlignItems::Stretch),
        };
        (node.column_gap, node.row_gap) = (px(12), px(4));
    });
    let column = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        min_width: px(0),
        row_gap: px(4),
        ..default()
    };
    let mut sheet = spawn_panel(&mut commands, Panel::Invitation, title);
    sheet.with_children(|sheet| {
        sheet.spawn(both).with_children(|both| {
            if let Some(image) = qr_code(&link) {
                let size = (
                    Caption::unseen(words::code_of(&link)),
                    code_size(image.width()),
                );
                both.spawn((size, ImageNode::new(images.add(image))));
            }
            let mut column = both.spawn(column);
            column.with_child((News { awaits_friend }, paragraph(String::new())));
            if clipboard.is_some() {
                column.with_child(choices([button(words::COPY_LINK, copy_link)]));
            }
        });
    });
}

/// One pixel for each square. A page's address can be too long for any code.
fn qr_code(link: &str) -> Option<Image> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let range = || -EDGE..code.size() + EDGE;
    let squares = range().flat_map(|y| range().map(move |x| (x, y)));
    let color = |(x, y)| {
        if code.get_module(x, y) {
            [0, 0, 0, 255]
        } else {
            [255; 4]
        }
    };
    let side = range().len() as u32;
    let mut image = Image::new(
        Extent3d {
            width: side,
            height: side,
            ..default()
        },
        TextureDimension::D2,
        squares.flat_map(color).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.sampler = ImageSampler::nearest();
    Some(image)
}

/// Each square gets a whole number of the screen's pixels.
fn code_size(squares: u32) -> impl Bundle {
    responsive(move |layout, node| {
        let room = (layout.window.y - 62.0).clamp(120.0, 272.0);
        let step = squares as f32 * layout.pixel;
        let side = px((room / step).floor().max(1.0) * step);
        (node.width, node.height, node.flex_shrink) = (side, side, 0.0);
        node.align_self = AlignSelf::Center;
    })
}

/// The panel covers the note, so it repeats it. It makes way for the game when the friend comes.
fn follow_invitation(
    mut commands: Commands,
    live: Option<Res<Live>>,
    notice: Res<Notice>,
    note: Res<LiveNote>,
    line: Single<(&News, &mut Text)>,
) {
    let (news, mut text) = line.into_inner();
    let is_down = live
        .as_ref()
        .is_some_and(|it| it.connection.fault().is_some());
    let first = notice
        .text
        .iter()
        .filter(|_| !is_down)
        .chain(&note.0)
        .next();
    let sentences = first
        .map(String::as_str)
        .into_iter()
        .chain([words::OR_SCAN]);
    text.set_if_neq(Text(Vec::from_iter(sentences).join(" ")));
    if live.is_none_or(|it| news.awaits_friend && it.party.pair.guest().is_some()) {
        commands.set_state_if_neq(Panel::Closed);
    }
}

fn spawn_join_question(mut commands: Commands, doubtful: Res<Doubtful>) {
    let invitation = doubtful.0.clone();
    let question = words::foreign_relay(invitation.relay.host());
    let accept = move |world: &mut World| {
        join(world, invitation.clone());
        NextState::set_if_neq(&mut world.resource_mut(), Panel::Closed);
    };
    let accept = button(words::JOIN, accept).prominent_if(|| true);
    spawn_panel(&mut commands, Panel::ConfirmJoin, words::JOIN_QUESTION)
        .with_child(paragraph(question))
        .with_child(choices([
            button(words::NOT_NOW, open(Panel::Closed)),
            accept,
        ]));
}

fn spawn_leave_question(mut commands: Commands) {
    let stay = button(words::STAY, open(Panel::Closed)).prominent_if(|| true);
    let later = button(words::LATER, go_on_after(put_aside));
    let leave = button(words::LEAVE, go_on_after(leave));
    spawn_panel(&mut commands, Panel::ConfirmLeave, words::LEAVE_QUESTION)
        .with_child(paragraph(words::LEAVE_WARNING.into()))
        .with_child(choices([stay, later, leave]));
}

fn spawn_help(mut commands: Commands, device: Res<Device>, addresses: Res<Addresses>) {
    let words = match addresses.relay {
        Some(_) => words::HOW_TO_PLAY_LIVE,
        None => words::how_to_get_live_play(device.is_browser),
    };
    // It stands under the keys or, where they fill the window, beside the title.
    let place = responsive(|layout, node| {
        *node = Node {
            margin: px(4).horizontal(),
            ..default()
        };
        if layout.is_low() {
            let left = layout.window.x / 2.0 - 140.0;
            put(node, Rect::new(left, 12.0, left + 340.0, 44.0));
        }
    });
    let line = text(words, regular(13.0), ThemeColor::Text);
    commands.spawn((line, place, Slot(Area::Panel, 0)));
}
