//! Finds what is under the pointer: a control or a scroll bar to highlight, and a tooltip.

use glam::Vec2;

use super::{
    Ui,
    element::{Element, Id, Kind},
    shapes::placed_runs,
};
use crate::ui::geometry::Rect;

#[derive(Default, PartialEq)]
pub struct Hover {
    pub control: Option<Id>,
    /// The area whose scroll bar it is on.
    pub scroll_bar: Option<Id>,
    pub tooltip: Option<Tooltip>,
}

#[derive(Clone, PartialEq)]
pub struct Tooltip {
    /// What it explains.
    pub subject: Rect,
    pub text: String,
}

impl<A, F> Ui<A, F> {
    /// The innermost element at a point.
    pub(super) fn element_at(&self, point: Vec2) -> Option<usize> {
        self.elements.iter().rposition(|element| element.is_at(point))
    }

    /// Whether the mouse is over something that can be clicked.
    pub fn is_over_control(&self) -> bool {
        self.hover.control.is_some()
    }

    pub(super) fn update_hover(&mut self) {
        let hover = self.pointers.position.and_then(|at| self.hover_at(at)).unwrap_or_default();
        self.are_shapes_stale |= hover != self.hover;
        self.hover = hover;
    }

    fn hover_at(&self, at: Vec2) -> Option<Hover> {
        if let Some(bar) = self.scroll_bar_at(at) {
            return Some(Hover {
                scroll_bar: Some(self.elements[bar.area].id),
                ..Hover::default()
            });
        }
        let index = self.element_at(at)?;
        let element = &self.elements[index];
        Some(Hover {
            control: element.is_control().then_some(element.id),
            scroll_bar: None,
            tooltip: span_tooltip(element, at).or_else(|| self.tooltip_around(index)),
        })
    }

    /// The tooltip of an element, or else of the nearest one around it.
    pub(super) fn tooltip_around(&self, index: usize) -> Option<Tooltip> {
        self.ancestry(index).map(|index| &self.elements[index]).find_map(|element| {
            let subject = element.rect.intersection(element.clip)?;
            Some(Tooltip { subject, text: element.tooltip.clone()? })
        })
    }
}

fn span_tooltip<A, F>(element: &Element<A, F>, at: Vec2) -> Option<Tooltip> {
    let Kind::Text { spans, alignment } = &element.kind else { return None };
    let mut tooltip = None;
    placed_runs(
        element.measured.as_ref()?,
        element.rect,
        element.clip,
        *alignment,
        |run, subject| {
            if subject.contains(at) {
                tooltip = spans[run.piece].tooltip.clone().map(|text| Tooltip { subject, text });
            }
        },
    );
    tooltip
}
