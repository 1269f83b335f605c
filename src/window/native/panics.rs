//! winit and wgpu panic over some things that are the machine's fault, not the program's.

use std::panic::{self, AssertUnwindSafe};

/// Runs `work`, and returns a panic's message, on one line, in place of printing it.
pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(hook);
    outcome.map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message =
            owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no reason given");
        message.split_whitespace().collect::<Vec<_>>().join(" ")
    })
}
