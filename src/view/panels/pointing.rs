//! What follows the hand: a ring round the keyboard's focus, and the meaning of a figure.

use super::paragraph::Paragraph;
use crate::view::{geometry::Rect, hand::Hand, sketch::Sketch, theme};

const COLUMNS: usize = 40;

pub fn draw(sketch: &mut Sketch, whole: Rect, hand: &Hand) {
    sketch.group();
    if let Some(rect) = hand.focused(sketch).map(|target| target.rect) {
        sketch.blob(rect.inset(-2.5, -2.5), 8.0, Some(2.0), theme::BLUE_TEXT);
    }

    sketch.group();
    let tip = hand.pointer.filter(|_| !hand.is_gripping()).and_then(|at| sketch.tip_at(at));
    let Some((figure, paragraph)) = tip.map(|tip| (tip.rect, Paragraph::plain(tip.meaning))) else {
        return;
    };
    let style = sketch.style(14.0, 12.0, theme::BACKGROUND);
    let (padding, width) = (style.size * 0.6, style.width_of(COLUMNS) + 1.0);
    let (width, height) = (width + 2.0 * padding, paragraph.height(width, style) + 2.0 * padding);
    let left = (figure.centre().x - width / 2.0).min(whole.right - width - 4.0).max(4.0);
    let top =
        if figure.top > height + 4.0 { figure.top - height - 2.0 } else { figure.bottom + 2.0 };
    let card = Rect::new(left, top, width, height);
    sketch.tile(card, 7.0, theme::TEXT);
    paragraph.draw(sketch, &mut card.inset(padding, padding), style);
}
