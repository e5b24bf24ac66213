//! The encodings in which input and edited saves arrive.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    /// What PowerShell and Notepad call "Unicode".
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Tells the encoding from the first bytes. The text that the game reads is mostly ASCII, which
    /// has a zero byte in every UTF-16 character. Without one, even a byte-order mark is only noise.
    pub(crate) fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, rest @ ..] if rest.contains(&0) => Self::Utf16Le,
            [0xFE, 0xFF, rest @ ..] if rest.contains(&0) => Self::Utf16Be,
            [1..=127, 0, 1..=127, 0, ..] => Self::Utf16Le,
            [0, 1..=127, 0, 1..=127, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    pub(crate) const fn newline(self) -> &'static [u8] {
        match self {
            Self::Utf8 => b"\n",
            Self::Utf16Le => b"\n\0",
            Self::Utf16Be => b"\0\n",
        }
    }

    /// `None` if the bytes are not text in this encoding.
    pub(crate) fn decode(self, bytes: &[u8]) -> Option<String> {
        let unit: fn([u8; 2]) -> u16 = match self {
            Self::Utf8 => return String::from_utf8(bytes.to_vec()).ok(),
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        let (pairs, []) = bytes.as_chunks() else { return None };
        char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
    }
}
