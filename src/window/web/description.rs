//! The picture in words, for screen readers.

use std::time::Duration;

use web_time::Instant;

use crate::{
    view,
    workbench::{Notice, Workbench},
};

/// How often the words follow the figures.
const EVERY: Duration = Duration::from_secs(1);

pub struct Description {
    pub heading: String,
    pub caption: String,
    notice: Option<Notice>,
    made: Instant,
}

impl Description {
    pub fn new(workbench: &Workbench, now: Instant) -> Self {
        let (heading, caption) = view::spoken(workbench);
        Self { heading, caption, notice: workbench.notice.clone(), made: now }
    }

    pub fn is_fresh(&self, workbench: &Workbench, now: Instant) -> bool {
        now < self.made + EVERY && self.notice == workbench.notice
    }
}
