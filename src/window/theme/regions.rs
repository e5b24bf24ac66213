//! Where the parts of the window go. Nothing here depends on the state, so the bridge never moves.

use egui::{Context, Rect, Vec2, vec2};

use super::Sizes;

pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(640.0, 360.0);
/// Beyond this size, everything is drawn larger, not just further apart.
pub(crate) const ROOMY_WINDOW: Vec2 = vec2(1100.0, 680.0);

const CARD_WIDTH: f32 = 608.0;
const LARGEST_PAGE: Vec2 = vec2(812.0, 540.0);
const LOWEST_DECK: f32 = 78.0;
const WIDEST_DECK: f32 = 1180.0;
/// The least share of the window's width that each bank takes.
const NARROWEST_BANK: f32 = 0.088;
/// Of any height to spare beyond this, half goes to the gorge.
const AMPLE_SKY: f32 = 160.0;
const CAPTION_HEIGHT: f32 = 84.0;

/// From the top of the window to the bottom.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    /// Everything above the status bar.
    pub(crate) scene: Rect,
    /// Between the header and the deck.
    pub(crate) sky: Rect,
    /// The part of the sky that holds the start screen's heading, or the attempt and progress.
    pub(crate) caption: Rect,
    /// Both lanes of tiles.
    pub(crate) deck: Rect,
    pub(crate) girder: Rect,
    /// The start form, the prompt, a dialog or the result.
    pub(crate) card: Rect,
    /// A side page, which covers all of those.
    pub(crate) page: Rect,
}

impl Regions {
    pub(crate) fn of(ctx: &Context) -> Self {
        let (window, sizes) = (ctx.content_rect(), Sizes::of(ctx));
        let scene = window.with_max_y(window.bottom() - sizes.status);
        let body = scene.with_min_y(scene.top() + sizes.header);
        let centred = |width: f32, top: f32, height: f32| {
            Rect::from_min_size(
                egui::pos2((body.center().x - width / 2.0).round(), top),
                vec2(width, height),
            )
        };

        let free = body.height() - sizes.girder - sizes.card - 2.0 * sizes.card_gap;
        let width = (body.width() * (1.0 - 2.0 * NARROWEST_BANK)).min(WIDEST_DECK).round();
        let height = (free * 0.55).min(width * 0.43).max(LOWEST_DECK).round();
        let spare = (free - height - AMPLE_SKY).max(0.0);
        let sky = body.with_max_y((body.top() + free - height - spare / 2.0).round());

        let caption_height = sky.height().min(CAPTION_HEIGHT);
        let deck = centred(width, sky.bottom(), height);
        let girder = centred(width, deck.bottom(), sizes.girder);
        let card_top = girder.bottom() + sizes.card_gap + (spare / 6.0).min(40.0).round();
        let page_size = (body.size() - vec2(2.0, 1.5) * sizes.card_gap).min(LARGEST_PAGE);
        Self {
            scene,
            sky,
            caption: centred(CARD_WIDTH, sky.top().max(sky.bottom() - AMPLE_SKY), caption_height),
            deck,
            girder,
            card: centred(CARD_WIDTH, card_top, sizes.card),
            page: centred(page_size.x, body.top() + (spare / 3.0).round(), page_size.y),
        }
    }

    /// Whether a heading in the sky stands clear of the towers and the cable.
    pub(crate) fn has_open_sky(&self) -> bool {
        self.sky.height() >= 120.0 && self.deck.width() >= 770.0
    }
}
