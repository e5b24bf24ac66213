//! Following two of the desktop's settings: its colour scheme, and whether to reduce motion.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use egui::Context;
use mundy::{ColorScheme, Interest, Preferences, ReducedMotion, Subscription};

use crate::window::state::action::DesktopPreferences;

/// Keeps the desktop's latest preferences. They arrive on another thread, and nothing waits for
/// them: until they come, the defaults apply.
pub(crate) struct PreferenceWatcher {
    shared: Arc<Shared>,
    /// Dropping the subscription would stop the updates.
    _subscription: Subscription,
}

/// The state that the watcher shares with the thread on which preferences arrive.
#[derive(Default)]
struct Shared {
    latest: Mutex<DesktopPreferences>,
    /// The context to repaint after a change. It is unset until the window exists.
    ctx: OnceLock<Context>,
}

impl PreferenceWatcher {
    /// Starts watching. Call this on the main thread, and on Windows and macOS only once the event
    /// loop has been made.
    pub(crate) fn start() -> Self {
        let shared = Arc::new(Shared::default());
        let shared_with_desktop = Arc::clone(&shared);
        let on_change = move |preferences: Preferences| shared_with_desktop.update(preferences);
        let interest = Interest::ColorScheme | Interest::ReducedMotion;
        let subscription = Preferences::subscribe(interest, on_change);
        Self { shared, _subscription: subscription }
    }

    /// The latest preferences. From now on, any change to them has `ctx` repaint.
    pub(crate) fn latest(&self, ctx: &Context) -> DesktopPreferences {
        self.shared.ctx.get_or_init(|| ctx.clone());
        *self.shared.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shared {
    fn update(&self, preferences: Preferences) {
        let dark = match preferences.color_scheme {
            ColorScheme::Dark => Some(true),
            ColorScheme::Light => Some(false),
            ColorScheme::NoPreference => None,
        };
        let reduced_motion = preferences.reduced_motion == ReducedMotion::Reduce;
        let latest = DesktopPreferences { dark, reduced_motion };
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = latest;

        if let Some(ctx) = self.ctx.get() {
            ctx.request_repaint();
        }
    }
}
