//! The embedded typeface and its sizes.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId, RichText};

const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-Bold.otf");

/// The text styles of the window, from the largest to the smallest.
#[derive(Clone, Copy)]
pub(crate) enum Font {
    Heading,
    Title,
    Large,
    Strong,
    Body,
    Small,
    SmallStrong,
}

impl Font {
    pub(crate) fn id(self) -> FontId {
        match self {
            Self::Heading => bold(25.0),
            Self::Title => bold(18.0),
            Self::Large => FontId::proportional(17.0),
            Self::Strong => bold(15.0),
            Self::Body => FontId::proportional(15.0),
            Self::Small => FontId::proportional(13.0),
            Self::SmallStrong => bold(13.0),
        }
    }

    /// The height of a row that holds one line in this font.
    pub(crate) fn line_height(self) -> f32 {
        1.2 * self.id().size
    }

    pub(crate) fn text(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.id())
    }
}

/// The bold font at any size, for text that is part of a picture and is scaled with it.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// The regular and the bold font, which are the only fonts that egui is given.
pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    add_font(&mut fonts, "regular", REGULAR, FontFamily::Proportional);
    add_font(&mut fonts, "bold", BOLD, bold_family());
    fonts
}

fn add_font(fonts: &mut FontDefinitions, name: &str, bytes: &'static [u8], family: FontFamily) {
    let data = Arc::new(FontData::from_static(bytes));
    fonts.font_data.insert(name.to_owned(), data);
    fonts.families.insert(family, vec![name.to_owned()]);
}
