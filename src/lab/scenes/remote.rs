//! The remote player scene: a server moves the gliding square, and the lane draws what has arrived.

use std::time::Duration;

use glam::DVec2;

use super::{Amount, Body, Discontinuity, Figure, Framing, Scene, SceneKind, Scenery, Step, glide};
use crate::{
    lab::{network::Network, strategy::LoopConfig},
    text::{figure, scene},
};

/// No more packets than this are listed, since more could not be told apart on screen.
const MOST_LISTED: u64 = 200;

pub static KIND: SceneKind = SceneKind {
    name: "remote",
    words: scene::REMOTE,
    start: |conditions| {
        Box::new(Remote {
            body: Body::on_track(0.0, 0.0),
            server_velocity: conditions.velocity,
            seed: conditions.seed,
            shown: None,
            previously_shown: None,
            is_starved: None,
            frames: 0,
            starved_frames: 0,
        })
    },
    framing: Framing::TRACK,
    visible_tick_rate: LoopConfig::DEFAULT_TICK_RATE,
    presses: None,
    has_independent_physics: false,
};

#[derive(Clone)]
pub struct Remote {
    body: Body,
    server_velocity: f64,
    seed: u64,
    /// The server's time that the body stands for, after the last update and before it. Each is
    /// `None` until there is a position to draw.
    shown: Option<Duration>,
    previously_shown: Option<Duration>,
    /// Whether the last update lacked a packet that it needed. It is `None` without a buffer.
    is_starved: Option<bool>,
    /// The frames that were drawn from the buffer, and those of them that held still.
    frames: u64,
    starved_frames: u64,
}

/// A packet that is on its way, or that has arrived and is still of use.
pub struct Packet {
    pub x: f64,
    /// How much of its way it has come, from 0 to 1.
    pub progress: f64,
}

impl Remote {
    /// Where the server's square is.
    pub fn on_server(&self, time: Duration) -> DVec2 {
        glide::glide(Body::on_track(0.0, self.server_velocity), time.as_secs_f64()).position
    }

    pub fn is_starved(&self) -> bool {
        self.is_starved == Some(true)
    }

    /// The server's time that a position stands for, if it is `alpha` of the way from the previous
    /// state to the body.
    pub fn shown_at(&self, alpha: f64) -> Option<Duration> {
        let now = self.shown?;
        let before = self.previously_shown.unwrap_or_default();
        Some(if before < now && alpha < 1.0 { before + (now - before).mul_f64(alpha) } else { now })
    }

    /// The packets at `now`, from the one that the square has last passed to the one sent last.
    pub fn packets(&self, network: Network, now: Duration) -> impl Iterator<Item = Packet> {
        let first = self.shown.map_or(0, |shown| network.sent_by(shown));
        let last = network.sent_by(now);
        let stride = last.saturating_sub(first) / MOST_LISTED + 1;
        (first..=last).step_by(stride as usize).map(move |packet| {
            let (sent, arrives) = (network.sent_at(packet), network.arrives_at(packet, self.seed));
            let progress =
                if now < arrives { (now - sent).div_duration_f64(arrives - sent) } else { 1.0 };
            Packet { x: self.on_server(sent).x, progress }
        })
    }

    /// The position at `time`, between the packets around it, if the later one has arrived by `now`.
    fn interpolated(&self, network: Network, time: Duration, now: Duration) -> Option<DVec2> {
        let later = network.sent_from(time);
        if network.arrives_at(later, self.seed) > now {
            return None;
        }
        let to = network.sent_at(later);
        if to == time {
            return Some(self.on_server(to));
        }
        let from = network.sent_at(network.newest_arrived(later - 1, now, self.seed)?);
        let alpha = (time - from).div_duration_f64(to - from);
        Some(self.on_server(from).lerp(self.on_server(to), alpha))
    }

    /// Moves to the newest packet up to `latest`, unless the square is already on its way there.
    fn show_newest(&mut self, network: Network, latest: u64, now: Duration) {
        let Some(packet) = network.newest_arrived(latest, now, self.seed) else { return };
        if self.shown.is_none_or(|shown| packet > network.sent_from(shown)) {
            self.show(network.sent_at(packet), self.on_server(network.sent_at(packet)));
        }
    }

    /// A packet carries no velocity, so there is none to extrapolate with.
    fn show(&mut self, time: Duration, position: DVec2) {
        self.shown = Some(time);
        self.body = Body::on_track(position.x, 0.0);
    }
}

impl Scene for Remote {
    fn body(&self) -> Body {
        self.body
    }

    fn remote(&self) -> Option<&Self> {
        Some(self)
    }

    fn update(&mut self, step: Step) -> Option<Discontinuity> {
        let Step { network, clock: now, .. } = step;
        self.previously_shown = self.shown;
        self.is_starved = None;
        let Some(buffer) = network.buffer else {
            self.show_newest(network, u64::MAX, now);
            return None;
        };
        let time = now.checked_sub(network.delay + buffer)?;
        let position = self.interpolated(network, time, now);
        self.is_starved = Some(position.is_none());
        match position {
            Some(position) => self.show(time, position),
            // Without this, a buffer that is always dry would hold the square for ever.
            None => self.show_newest(network, network.sent_by(time), now),
        }
        None
    }

    fn start_measuring(&mut self) {
        (self.frames, self.starved_frames) = (0, 0);
    }

    fn watch(&mut self, _: DVec2) {
        self.frames += u64::from(self.is_starved.is_some());
        self.starved_frames += u64::from(self.is_starved());
    }

    fn figure(&self) -> Option<Figure> {
        Some(Figure {
            words: figure::STARVED,
            fields: &["starved_frames"],
            amount: Amount::Share { part: self.starved_frames, whole: self.frames },
            is_warning: self.starved_frames > 0,
        })
    }

    fn scenery(&self, scenery: &mut Scenery) {
        glide::add_walls(scenery);
    }
}
