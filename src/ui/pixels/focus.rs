//! The keyboard focus, and the keys that move it, operate a control or scroll.

use glam::{Vec2, vec2};

use super::{Ui, element::Kind, scroll::LINE};
use crate::ui::{geometry::Rect, widget::Event};

/// Page Up and Page Down scroll by this share of what can be seen.
const PAGE: f32 = 0.85;

/// A key that the widgets understand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiKey {
    Next,
    Previous,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Activate,
}

impl<A, F> Ui<A, F> {
    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    pub fn clear_focus(&mut self) {
        self.are_shapes_stale |= self.focus.take().is_some();
    }

    pub(super) fn focused(&self) -> Option<usize> {
        self.find(self.focus?)
    }

    fn controls(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.elements.len()).filter(|&index| self.elements[index].is_control())
    }

    fn set_focus(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            self.focus = Some(self.elements[index].id);
            self.are_shapes_stale = true;
            self.scroll_into_view(index);
            self.enter_field();
        }
    }

    /// Gives the focus to the first control in view. It prefers one in the area that scrolls, and
    /// then one below the banner.
    fn enter(&mut self) {
        let area = self.main_scroll_area();
        let first = self.controls().min_by_key(|&index| {
            let element = &self.elements[index];
            let is_in_area = self.ancestry(index).any(|around| Some(around) == area);
            (!element.is_visible(), !is_in_area, element.is_in_banner)
        });
        self.set_focus(first);
    }

    /// Gives the focus to the control that is nearest to where the focused one was, now that it has gone.
    pub(super) fn focus_near(&mut self, rect: Rect) {
        let distance = |&index: &usize| self.elements[index].rect.centre().distance(rect.centre());
        let nearest = self.controls().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.focus = nearest.map(|index| self.elements[index].id);
    }

    /// The nearest control in a direction, which favours those that are in line with `from`.
    fn neighbour(&self, from: usize, direction: Vec2) -> Option<usize> {
        let own = self.elements[from].rect;
        let cost = |index: usize| {
            let other = self.elements[index].rect;
            let gap = vec2(
                (other.left - own.right).max(own.left - other.right),
                (other.top - own.bottom).max(own.top - other.bottom),
            );
            let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.perp().abs()));
            let is_ahead = (other.centre() - own.centre()).dot(direction) > 0.0 && ahead > -0.5;
            // Up and Down stay within a scroll area while it has controls that way.
            let leaves = self.scroll_area_around(index) != self.scroll_area_around(from);
            let distance = ahead + 4.0 * aside.max(0.0) + (other.left - own.left).abs() / 1e3;
            is_ahead.then_some((leaves, distance, index))
        };
        let costs = self.controls().filter_map(cost);
        costs.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, _, index)| index)
    }

    /// The nearest area around an element that overflows.
    fn scroll_area_around(&self, index: usize) -> Option<usize> {
        self.ancestry(index).find(|&area| self.scroll_range(area) > 0.0)
    }

    /// Scrolls the area that has the focus, or else the main one, by a distance that depends on its height.
    fn scroll_by_key(&mut self, distance: impl FnOnce(f32) -> f32) -> bool {
        let around_focus = self.focused().and_then(|index| self.scroll_area_around(index));
        let Some(area) = around_focus.or(self.main_scroll_area()) else { return false };
        self.scroll_around(area, distance(self.elements[area].rect.height()))
    }

    /// Moves the focus up or down. It scrolls instead while the next control is far out of view, so
    /// that the text between two controls can be read.
    fn move_vertically(&mut self, sign: f32) {
        let Some(from) = self.focused().filter(|&from| self.elements[from].is_visible()) else {
            let shown = self.focused().and_then(|from| self.neighbour(from, sign * Vec2::Y));
            match shown.filter(|&index| self.elements[index].is_visible()) {
                Some(index) => self.set_focus(Some(index)),
                None if self.fits() => self.enter(),
                None => drop(self.scroll_by_key(|_| sign * LINE)),
            }
            return;
        };
        let next = self.neighbour(from, sign * Vec2::Y);
        let is_near = next.is_some_and(|next| {
            let (rect, clip) = (self.elements[next].rect, self.elements[next].clip);
            rect.intersection(clip.inset(0.0, -2.0 * LINE)).is_some()
        });
        if is_near || !self.scroll_by_key(|_| sign * LINE) {
            self.set_focus(next);
        }
    }
}

impl<A: Clone, F> Ui<A, F> {
    pub fn key(&mut self, key: UiKey) -> Option<Event<A>> {
        match (key, self.focused()) {
            (UiKey::Up, _) => self.move_vertically(-1.0),
            (UiKey::Down, _) => self.move_vertically(1.0),
            (UiKey::PageUp, _) => drop(self.scroll_by_key(|height| -PAGE * height)),
            (UiKey::PageDown, _) => drop(self.scroll_by_key(|height| PAGE * height)),
            (UiKey::Home, _) => drop(self.scroll_by_key(|_| f32::NEG_INFINITY)),
            (UiKey::End, _) => drop(self.scroll_by_key(|_| f32::INFINITY)),
            (_, None) => self.enter(),
            (UiKey::Next, Some(from)) => {
                let next = self.controls().find(|&index| index > from).or(self.controls().next());
                self.set_focus(next);
            }
            (UiKey::Previous, Some(from)) => {
                let previous =
                    self.controls().rfind(|&index| index < from).or(self.controls().next_back());
                self.set_focus(previous);
            }
            (UiKey::Left, Some(from)) => return self.move_sideways(from, -1.0),
            (UiKey::Right, Some(from)) => return self.move_sideways(from, 1.0),
            (UiKey::Activate, Some(index)) => {
                self.scroll_into_view(index);
                let Kind::Button(button) = &self.elements[index].kind else { return None };
                if button.on_press.is_some() && self.held_by_key.is_none() {
                    self.held_by_key = button.on_release.clone();
                    return button.on_press.clone();
                }
            }
        }
        None
    }

    /// The key that activates has come up. Returns what the button that it held down then does.
    pub fn release_key(&mut self) -> Option<A> {
        self.held_by_key.take()
    }

    fn move_sideways(&mut self, from: usize, sign: f32) -> Option<Event<A>> {
        self.scroll_into_view(from);
        let Kind::Slider(slider) = &self.elements[from].kind else {
            self.set_focus(self.neighbour(from, sign * Vec2::X));
            return None;
        };
        let stop = match slider.position {
            None => 0,
            Some(position) if sign < 0.0 => (position.ceil() as usize).checked_sub(1)?,
            Some(position) => position as usize + 1,
        };
        slider.stops.get(stop).cloned().map(Event::Action)
    }
}
