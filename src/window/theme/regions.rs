//! Where the parts of the window go. Nothing here depends on the state, so the bridge never moves.

use egui::{Context, Rect, Vec2, pos2, vec2};

use super::Sizes;

pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(640.0, 360.0);
/// In a window beyond this size, everything is drawn larger, not just further apart.
pub(crate) const ROOMY_WINDOW: Vec2 = vec2(1100.0, 680.0);

const CARD_WIDTH: f32 = 608.0;
/// The furthest that spare height moves the card down from the girder.
const MAX_CARD_OFFSET: f32 = 40.0;
const MAX_PAGE_SIZE: Vec2 = vec2(812.0, 540.0);
const CAPTION_HEIGHT: f32 = 84.0;

const MIN_DECK_HEIGHT: f32 = 78.0;
const MAX_DECK_WIDTH: f32 = 1180.0;
/// The deck's share of the height that it divides with the sky.
const DECK_HEIGHT_SHARE: f32 = 0.55;
/// The deck's greatest height, as a share of its width.
const MAX_DECK_RATIO: f32 = 0.43;
/// The least share of the window's width that each bank takes.
const MIN_BANK_SHARE: f32 = 0.088;

/// The height at which the sky has all the room it needs. Any height beyond that is *spare*, and
/// is divided equally between the sky and the gorge.
const AMPLE_SKY_HEIGHT: f32 = 160.0;
/// The least height of sky in which a heading is clear of the cable.
const OPEN_SKY_HEIGHT: f32 = 120.0;
/// The least width of deck at which a heading is clear of the towers.
const OPEN_SKY_DECK_WIDTH: f32 = 770.0;

/// In a small picture of the board: each bank's share of the width, and the girder's height.
const PICTURE_BANK_SHARE: f32 = 0.19;
const PICTURE_GIRDER_HEIGHT: f32 = 20.0;

/// The rectangles of the window's parts, in order from the top of the window to the bottom.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    /// Everything above the status bar.
    pub(crate) scene: Rect,
    /// The space between the header and the deck.
    pub(crate) sky: Rect,
    /// The part of the sky that holds the start screen's heading, or the attempt and progress.
    pub(crate) caption: Rect,
    /// Both lanes of tiles.
    pub(crate) deck: Rect,
    /// The beam under the deck, which carries the column numbers.
    pub(crate) girder: Rect,
    /// The place under the bridge for the start form, the prompt, a dialog or the result.
    pub(crate) card: Rect,
    /// The place for the help or the records, which cover the bridge and the card.
    pub(crate) page: Rect,
}

impl Regions {
    /// Lays out the window at its present size.
    pub(crate) fn of(ctx: &Context) -> Self {
        let window = ctx.content_rect();
        let sizes = Sizes::of(ctx);
        let scene = window.with_max_y(window.bottom() - sizes.status_height);
        let body = scene.with_min_y(scene.top() + sizes.header_height);
        let centered = |top: f32, size: Vec2| {
            let left = (body.center().x - size.x / 2.0).round();
            Rect::from_min_size(pos2(left, top), size)
        };

        // The girder and the card have fixed heights. The deck and the sky divide the rest.
        let free_height =
            body.height() - sizes.girder_height - sizes.card_height - 2.0 * sizes.card_gap;
        let deck_size = deck_size(body.width(), free_height);
        let spare_height = (free_height - deck_size.y - AMPLE_SKY_HEIGHT).max(0.0);
        let deck_top = (body.top() + free_height - deck_size.y - spare_height / 2.0).round();
        let sky = body.with_max_y(deck_top);
        let deck = centered(deck_top, deck_size);
        let girder = centered(deck.bottom(), vec2(deck_size.x, sizes.girder_height));

        // In a tall sky, the caption stays near the bridge.
        let caption_top = sky.top().max(sky.bottom() - AMPLE_SKY_HEIGHT);
        let caption_height = sky.height().min(CAPTION_HEIGHT);
        let caption = centered(caption_top, vec2(CARD_WIDTH, caption_height));

        let card_offset = (spare_height / 6.0).min(MAX_CARD_OFFSET).round();
        let card_top = girder.bottom() + sizes.card_gap + card_offset;
        let card = centered(card_top, vec2(CARD_WIDTH, sizes.card_height));

        let page_margins = vec2(2.0, 1.5) * sizes.card_gap;
        let page_size = (body.size() - page_margins).min(MAX_PAGE_SIZE);
        let page_top = body.top() + (spare_height / 3.0).round();
        let page = centered(page_top, page_size);

        Self { scene, sky, caption, deck, girder, card, page }
    }

    /// Lays out a small picture of the board, which has no text and no cards.
    pub(crate) fn of_picture(scene: Rect) -> Self {
        let part = |top: f32, bottom: f32| {
            let min = scene.lerp_inside(vec2(PICTURE_BANK_SHARE, top));
            let max = scene.lerp_inside(vec2(1.0 - PICTURE_BANK_SHARE, bottom));
            Rect::from_min_max(min.round(), max.round())
        };
        let deck = part(0.27, 0.76);
        let girder =
            deck.with_min_y(deck.bottom()).with_max_y(deck.bottom() + PICTURE_GIRDER_HEIGHT);
        let sky = scene.with_max_y(deck.top());
        Self {
            scene,
            sky,
            deck,
            girder,
            caption: Rect::NOTHING,
            card: Rect::NOTHING,
            page: Rect::NOTHING,
        }
    }

    /// Whether a heading in the sky stands clear of the towers and the cable.
    pub(crate) fn has_open_sky(&self) -> bool {
        self.sky.height() >= OPEN_SKY_HEIGHT && self.deck.width() >= OPEN_SKY_DECK_WIDTH
    }
}

/// The deck's size in whole points. `free_height` is the height that it divides with the sky.
fn deck_size(window_width: f32, free_height: f32) -> Vec2 {
    let between_banks = window_width * (1.0 - 2.0 * MIN_BANK_SHARE);
    let width = between_banks.min(MAX_DECK_WIDTH).round();
    let wanted_height = free_height * DECK_HEIGHT_SHARE;
    let height = wanted_height.min(width * MAX_DECK_RATIO).max(MIN_DECK_HEIGHT).round();
    vec2(width, height)
}
