//! Connecting to the desktop, and saying plainly why that failed.

use std::{env, panic};

use anyhow::{Result, anyhow};
use winit::event_loop::EventLoop;

/// The libraries that winit loads as it starts, each with its Debian package.
const LIBRARIES: [(&str, &str); 7] = [
    ("libxkbcommon-x11", "libxkbcommon-x11-0"),
    ("libxkbcommon", "libxkbcommon0"),
    ("libXcursor", "libxcursor1"),
    ("libXi.", "libxi6"),
    ("libX11-xcb", "libx11-xcb1"),
    ("libX11", "libx11-6"),
    ("wayland library", "libwayland-client0"),
];

pub fn connect<T>() -> Result<EventLoop<T>> {
    // winit returns an error for most missing libraries, but panics for libxkbcommon.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| EventLoop::with_user_event().build());
    panic::set_hook(hook);

    let cause = match built {
        Ok(Ok(event_loop)) => return Ok(event_loop),
        Ok(Err(error)) => error.to_string(),
        Err(payload) => match payload.downcast::<String>() {
            Ok(message) => *message,
            Err(payload) => {
                payload.downcast_ref::<&str>().copied().unwrap_or("winit gave up").into()
            }
        },
    };
    let display = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| {
        env::var(name).ok().filter(|value| !value.is_empty()).map(|value| format!("{name}={value}"))
    });
    Err(anyhow!(explain(&cause, display.as_deref())))
}

fn explain(cause: &str, display: Option<&str>) -> String {
    const WITHOUT: &str = "`render`, `trace` and `compare` need none";
    if let Some((library, package)) = LIBRARIES.iter().find(|(library, _)| cause.contains(library))
    {
        let library = library.trim_end_matches('.');
        return format!(
            "the system library {library} is missing; install it (on Debian and Ubuntu, the package {package})"
        );
    }
    match display {
        Some(display) => format!(
            "cannot open the display at {display} ({}); check that it is running; {WITHOUT}",
            without_source_path(cause)
        ),
        None if cfg!(any(windows, target_os = "macos")) => {
            format!("cannot open a window ({})", without_source_path(cause))
        }
        None => format!(
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set; run this on a desktop; {WITHOUT}"
        ),
    }
}

/// winit starts its messages with "os error at FILE:LINE: ".
pub fn without_source_path(message: &str) -> &str {
    message
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "))
        .map_or(message, |(_, cause)| cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named_with_its_package() {
        let package =
            |cause| explain(cause, Some("DISPLAY=:0")).rsplit(' ').next().unwrap().to_owned();
        assert_eq!(
            package("Library libxkbcommon-x11.so could not be loaded."),
            "libxkbcommon-x11-0)"
        );
        assert_eq!(
            package("opening library failed (libXi.so.6: cannot open shared object file)"),
            "libxi6)"
        );
    }
}
