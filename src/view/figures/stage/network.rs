//! Draws the remote scene from top to bottom: the server's square, the packets in flight, those in
//! the buffer, and what the player sees. Each packet is under the position that it carries.

use glam::{Vec2, vec2};

use super::{Subject, trails::Row, viewport::Viewport};
use crate::{
    lab::{
        ms,
        scenes::{TRACK, remote},
    },
    lessons::reading::LaneRef,
    text::network as words,
    ui::{
        drawing::{Drawing, LabelStyle},
        geometry::{Plot, Rect},
    },
    view::theme,
};

const LABELS_WIDTH: f32 = 74.0;
const TRAIL_HEIGHT: f32 = 10.0;

/// Whether a lane is drawn in this way. A step-through needs the squares that it talks about.
pub fn is_on(lane_ref: LaneRef) -> bool {
    *lane_ref.experiment.setup().scene == remote::KIND
        && lane_ref.experiment.stepped_frame(lane_ref.index).is_none()
}

pub fn draw(drawing: &mut Drawing, mut area: Rect, Subject { lane_ref, language }: Subject) {
    let LaneRef { experiment, index } = lane_ref;
    let Some((scene, now)) = lane_ref.lane().remote_scene(experiment.clock()) else { return };
    let network = lane_ref.lane().config().network;
    let labels = area.cut_left(LABELS_WIDTH);
    let side = (0.26 * area.height()).min(0.1 * area.width()).clamp(12.0, 80.0).round();
    let mut area = area.inset(0.0, (area.height() - 5.5 * side - 60.0).max(0.0) / 2.0);
    let trail = area.cut_bottom(TRAIL_HEIGHT).inset(0.0, 2.0);
    let (server, player) = (area.cut_top(side), area.cut_bottom(side));
    let buffer = area.cut_bottom((0.7 * side).max(16.0));
    let held = if network.buffer.is_some() { words::BUFFER } else { words::NEWEST };
    let rows = [
        (words::SERVER, server),
        (words::IN_FLIGHT, area),
        (held, buffer),
        (words::PLAYER, player),
    ];
    for (name, row) in rows {
        drawing.label(vec2(labels.left, row.centre().y), LabelStyle::AXIS, name.get(language));
    }
    for row in [server, player] {
        drawing.bar(Rect::new(row.left, row.bottom, row.width(), 1.5), theme::RAISED);
    }

    drawing.group();
    let plot = Plot::along(area.inset(side / 2.0, 0.0), 0.0..TRACK);
    let dot = (0.25 * side).clamp(5.0, 12.0);
    // The buffer is a band around its packets and the rendered position. It is amber when it is dry.
    let drawn_x =
        plot.x(experiment.on_screen(index).drawn.x).max(plot.rect.left).min(plot.rect.right);
    let arrived = scene.packets(network, now).filter(|packet| packet.progress == 1.0);
    let xs = arrived.map(|packet| plot.x(packet.x));
    let (left, right) = xs.fold((drawn_x, drawn_x), |(left, right), x| (left.min(x), right.max(x)));
    if network.buffer.is_some() {
        let color = if scene.is_starved() { theme::WARNING } else { theme::RAISED };
        let band =
            Rect::new(left, buffer.centre().y, right - left, 0.0).inset(-dot, -dot / 2.0 - 3.0);
        drawing.moving_rect(band, dot, None, color);
    }
    for packet in scene.packets(network, now) {
        let y = server.bottom + packet.progress as f32 * (buffer.centre().y - server.bottom);
        let stroke = (packet.progress < 1.0).then_some(1.5);
        let rect = Rect::around(vec2(plot.x(packet.x), y), Vec2::splat(dot));
        drawing.moving_rect(rect, dot / 2.0, stroke, theme::BLUE);
    }
    drawing.square(
        vec2(plot.x(scene.on_server(now).x), server.centre().y),
        side,
        None,
        theme::BLUE,
    );
    drawing.square(vec2(drawn_x, player.centre().y), side, None, theme::RED);

    drawing.group();
    let viewport = Viewport::plain(plot, side);
    Row { area: trail, viewport: &viewport, span: ms(1000) }.of_frames(drawing, lane_ref);
}
