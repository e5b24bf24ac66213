//! The embedded typeface and its sizes.

use std::sync::Arc;

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, RichText};

const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-Bold.otf");

/// The type scale.
#[derive(Clone, Copy)]
pub(crate) enum Font {
    Heading,
    Title,
    Large,
    Strong,
    Body,
    Small,
}

impl Font {
    pub(crate) fn id(self) -> FontId {
        match self {
            Self::Heading => FontId::new(24.0, bold()),
            Self::Title => FontId::new(18.0, bold()),
            Self::Large => FontId::proportional(18.0),
            Self::Strong => FontId::new(15.0, bold()),
            Self::Body => FontId::proportional(15.0),
            Self::Small => FontId::proportional(13.0),
        }
    }

    pub(crate) fn text(self, text: impl Into<String>, color: Color32) -> RichText {
        RichText::new(text).font(self.id()).color(color)
    }
}

fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, family) in
        [("regular", REGULAR, FontFamily::Proportional), ("bold", BOLD, bold())]
    {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    // The game has no use for it, but egui writes its debug warnings in it.
    fonts.families.insert(FontFamily::Monospace, vec!["regular".to_owned()]);
    fonts
}
