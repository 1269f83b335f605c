//! One file a panel. Each draws into the rectangle that the layout gives it.

pub mod caption;
pub mod code;
pub mod figures;
pub mod frame_graph;
pub mod header;
pub mod help;
pub mod key_bar;
pub mod lanes;
pub mod notice;
pub mod paragraph;
pub mod solo;
pub mod strip;
pub mod timeline;
