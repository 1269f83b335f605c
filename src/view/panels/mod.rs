//! One file a panel. Each draws into the rectangle that the layout gives it.

pub mod button;
pub mod caption;
pub mod code;
pub mod figures;
pub mod frame_graph;
pub mod header;
pub mod key_bar;
pub mod lanes;
pub mod notice;
pub mod overview;
pub mod pad;
pub mod pairs;
pub mod paragraph;
pub mod place;
pub mod player;
pub mod pointing;
pub mod rows;
pub mod solo;
pub mod strip;
pub mod summary;
pub mod timeline;
pub mod verdict;
