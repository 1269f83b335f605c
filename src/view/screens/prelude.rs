//! What nearly every screen builds its widgets with.

pub use super::{Button, Context, Widget, parts::*, sections::*};
pub use crate::{
    lessons::reading::LaneRef,
    state::{Action, AppState, Edit, Navigation, PanelAction, Play, Request, panel_state::Panel},
    text::LocalizedStr,
    ui::{
        style::{Color, GAP, PROSE_WIDTH, SMALL_GAP, TIGHT, TextStyle, WIDE_GAP},
        widget::{
            Align, Event, Look, Role, Slider, Span, Surface, column, figure, panel, right_aligned,
            row, spacer, spans, text,
        },
    },
    view::theme,
};
