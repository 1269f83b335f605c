//! A running scene, together with what every scene needs: the previous state for interpolation, and
//! the starting point of the exact solution.

use std::time::Duration;

use glam::DVec2;

use super::{
    game_loop::RenderMode,
    input::{Held, Input, Pointer},
    network::Network,
    scenes::{
        Body, Conditions, Discontinuity, Framing, PointerSample, Scene, SceneKind, Step,
        code::FrameInput, remote::Remote,
    },
    strategy::{LoopConfig, Physics},
    time_scale::TimeScale,
    updates::{LoopTime, Update},
};

/// An object that gets this far away has diverged, and is stopped before its position can overflow.
/// Endless scenes have no such limit.
const DIVERGED_PX: f64 = 1e6;

/// The simulation state of one lane.
pub struct World {
    scene: Box<dyn Scene>,
    physics: Physics,
    network: Network,
    is_endless: bool,
    /// A copy of the scene's body. Its velocity is set to zero if it has diverged.
    body: Body,
    /// The position before the last update.
    previous: DVec2,
    game_time: Duration,
    /// The state that the exact solution starts from. `exact_since` is the game time of that state.
    exact_from: Body,
    exact_since: Duration,
    /// A game time and the clock time that matched it, from which the exact position follows the
    /// clock.
    clock_anchor: LoopTime,
    time_scale: TimeScale,
    /// The moment at which the time scale was set, in the loop's time and then in the scene's.
    scaled_since: [LoopTime; 2],
}

/// A rendered position, and the exact position at the game time that it represents.
pub struct Drawn {
    pub position: DVec2,
    pub exact: Option<DVec2>,
    pub origin: Origin,
}

/// Where a rendered position comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Simulation,
    /// A server had it at this time on the lane's clock. It is `None` until a packet has arrived.
    Server(Option<Duration>),
}

impl World {
    pub fn new(kind: &SceneKind, conditions: Conditions, config: LoopConfig) -> Self {
        let scene = (kind.start)(conditions);
        let (body, game_time) = (scene.body(), Duration::ZERO);
        Self {
            scene,
            physics: config.physics,
            network: config.network,
            time_scale: config.time_scale,
            scaled_since: Default::default(),
            is_endless: kind.scrolls() || kind.framing == Framing::Fitted,
            body,
            previous: body.position,
            game_time,
            exact_from: body,
            exact_since: game_time,
            clock_anchor: LoopTime::default(),
        }
    }

    /// Restarts the exact solution and the scene's measurement from the current state.
    pub fn rebase(&mut self, now: LoopTime, config: LoopConfig) {
        (self.scaled_since, self.time_scale) = ([now, self.scene_time(now)], config.time_scale);
        self.scene.start_measuring();
        (self.previous, self.physics) = (self.body.position, config.physics);
        (self.exact_since, self.exact_from) = (now.game, self.body);
        self.clock_anchor = now;
        self.network = config.network;
    }

    /// Converts a moment of the loop to the scene's time, which runs at the time scale.
    #[inline(always)]
    fn scene_time(&self, moment: LoopTime) -> LoopTime {
        let [real, scene] = self.scaled_since;
        let since = |time: Duration, origin| self.time_scale.of(time.saturating_sub(origin));
        LoopTime {
            game: scene.game + since(moment.game, real.game),
            clock: scene.clock + since(moment.clock, real.clock),
        }
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub fn body(&self) -> Body {
        self.body
    }

    pub fn previous(&self) -> DVec2 {
        self.previous
    }

    pub fn game_time(&self) -> Duration {
        self.game_time
    }

    pub fn diverged(&self) -> bool {
        !self.is_endless && self.body.position.abs().max_element() > DIVERGED_PX
    }

    /// Makes the current state the previous one. Every update also does this first.
    pub fn save_previous(&mut self) {
        self.previous = self.body.position;
    }

    /// Lets the scene run its once-a-frame code, for a frame that takes game time to `reached`.
    pub fn begin_frame(&mut self, input: FrameInput, reached: Duration) {
        let time = self.scene_time(LoopTime { game: reached, clock: reached }).game.as_secs_f64();
        let before = self.body.position;
        self.scene.begin_frame(FrameInput { dt: input.dt * self.time_scale.0, time, ..input });
        self.body = self.scene.body();
        // Movement between updates is already made at the frame's time, so it is not interpolated.
        self.previous += self.body.position - before;
    }

    pub fn update(
        &mut self,
        update: Update,
        input: Input,
        pointer: &Pointer,
    ) -> Option<Discontinuity> {
        let Update { seconds, end } = update;
        let start = std::mem::replace(&mut self.game_time, end.game);
        self.save_previous();
        if self.diverged() {
            return None;
        }
        let (physics, pointer) = (self.physics, PointerSample { pointer, time: end.clock });
        let scene_end = self.scene_time(end);
        let discontinuity = self.scene.update(Step {
            seconds,
            start: self.scene_time(LoopTime { game: start, ..end }).game,
            end: scene_end.game,
            clock: scene_end.clock,
            physics,
            network: self.network,
            input,
            pointer,
        });
        self.body = self.scene.body();
        match discontinuity {
            Some(Discontinuity::Launched(body)) => {
                (self.clock_anchor, self.exact_since, self.exact_from) = (end, start, body)
            }
            Some(Discontinuity::Teleported) => {
                self.save_previous();
                (self.clock_anchor, self.exact_since, self.exact_from) = (end, end.game, self.body);
            }
            Some(Discontinuity::Wrapped) => self.save_previous(),
            None => {}
        }
        if self.diverged() {
            self.body.velocity = DVec2::ZERO;
            self.previous = self.body.position;
        }
        discontinuity
    }

    /// Computes the rendered position. A render tick uses the `held` keys, but leaves key presses
    /// for the next real update.
    pub fn render(
        &self,
        render_mode: RenderMode,
        moment: LoopTime,
        held: Held,
        pointer: &Pointer,
    ) -> Drawn {
        let at = |world: &Self, position| {
            if let Some(remote) = world.scene.remote() {
                return world.render_remote(remote, position, render_mode);
            }
            let exact = world.exact(moment, pointer);
            let exact = exact.map(|exact| world.scene.nearest_copy(exact, position));
            Drawn { position, exact, origin: Origin::Simulation }
        };
        match render_mode {
            RenderMode::Extrapolated { seconds } => {
                at(self, self.body.position + self.body.velocity * seconds)
            }
            RenderMode::Interpolated { alpha } => {
                at(self, self.previous + (self.body.position - self.previous) * alpha)
            }
            RenderMode::RenderTick { seconds } if seconds > 0.0 => {
                let mut copy = Self { scene: self.scene.fork(), ..*self };
                copy.update(Update { seconds, end: moment }, Input { presses: 0, held }, pointer);
                at(&copy, copy.body.position)
            }
            RenderMode::Stored | RenderMode::RenderTick { .. } => at(self, self.body.position),
        }
    }

    /// Finds the server's time that a rendered position stands for.
    fn render_remote(&self, remote: &Remote, position: DVec2, mode: RenderMode) -> Drawn {
        let alpha = if let RenderMode::Interpolated { alpha } = mode { alpha } else { 1.0 };
        let shown = remote.shown_at(alpha);
        let [real, scene] = self.scaled_since;
        let unscaled = |time: Duration| time.div_f64(self.time_scale.0);
        let on_clock = |time: Duration| match time.checked_sub(scene.clock) {
            Some(since) => real.clock + unscaled(since),
            None => real.clock.saturating_sub(unscaled(scene.clock - time)),
        };
        let exact = shown.map(|time| remote.on_server(time));
        Drawn { position, exact, origin: Origin::Server(shown.map(on_clock)) }
    }

    /// A server keeps to the clock and the time scale, whatever time the lane's loop drops.
    pub fn server_time(&self, clock: Duration) -> Duration {
        self.scene_time(LoopTime { game: clock, clock }).clock
    }

    /// Tells the scene where a frame was drawn, so that it can measure the rendered position.
    pub fn watch(&mut self, drawn: DVec2) {
        self.scene.watch(drawn);
    }

    /// Where the body would be at `clock` had no time been lost or gained.
    pub fn exact_position(&self, clock: Duration, pointer: &Pointer) -> Option<DVec2> {
        if let Some(remote) = self.scene.remote() {
            return Some(remote.on_server(self.server_time(clock)));
        }
        let game = (self.clock_anchor.game + clock).saturating_sub(self.clock_anchor.clock);
        self.exact(LoopTime { game, clock }, pointer)
    }

    fn exact(&self, moment: LoopTime, pointer: &Pointer) -> Option<DVec2> {
        let seconds =
            moment.game.saturating_sub(self.exact_since).as_secs_f64() * self.time_scale.0;
        self.scene.exact(self.exact_from, seconds, PointerSample { pointer, time: moment.clock })
    }
}
