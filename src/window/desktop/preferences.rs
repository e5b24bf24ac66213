//! Following the desktop's colour scheme and its wish for less motion.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use egui::Context;
use mundy::{ColorScheme, Interest, Preferences, ReducedMotion, Subscription};

use crate::window::state::action::DesktopPreferences;

/// The desktop answers on another thread, whenever it does. Nothing waits for it.
pub(crate) struct PreferenceWatcher {
    latest: Arc<Mutex<DesktopPreferences>>,
    window: Arc<OnceLock<Context>>,
    _subscription: Subscription,
}

impl PreferenceWatcher {
    /// Call this on the main thread. On Windows and macOS the event loop must have been made.
    pub(crate) fn start() -> Self {
        let (latest, window) =
            (Arc::<Mutex<DesktopPreferences>>::default(), Arc::<OnceLock<Context>>::default());
        let on_change = {
            let (latest, window) = (latest.clone(), window.clone());
            move |preferences: Preferences| {
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = DesktopPreferences {
                    dark: match preferences.color_scheme {
                        ColorScheme::Dark => Some(true),
                        ColorScheme::Light => Some(false),
                        ColorScheme::NoPreference => None,
                    },
                    reduced_motion: preferences.reduced_motion == ReducedMotion::Reduce,
                };
                if let Some(ctx) = window.get() {
                    ctx.request_repaint();
                }
            }
        };
        let subscription =
            Preferences::subscribe(Interest::ColorScheme | Interest::ReducedMotion, on_change);
        Self { latest, window, _subscription: subscription }
    }

    /// The latest answer. A later one has `ctx` draw again.
    pub(crate) fn latest(&self, ctx: &Context) -> DesktopPreferences {
        self.window.get_or_init(|| ctx.clone());
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
