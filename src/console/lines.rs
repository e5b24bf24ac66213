//! Lines of input, read in bounded memory.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use crate::text::{LINE_LIMIT, Refusal};

pub(super) struct Lines<R> {
    input: R,
    /// For UTF-8, or for whatever a byte-order mark names. `None` once the input has ended.
    decoder: Option<Decoder>,
    /// What has been decoded, and not yet returned as a line.
    text: String,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, decoder: Some(UTF_8.new_decoder()), text: String::new() }
    }

    /// The next line without its ending, or why it is no answer. `None` once the input has ended.
    pub(super) fn read(&mut self) -> io::Result<Option<Result<String, Refusal>>> {
        while let Some(decoder) = &mut self.decoder
            && !self.text.contains('\n')
        {
            // Of a long line, only enough is kept to show that it is too long.
            self.text.truncate(self.text.ceil_char_boundary(LINE_LIMIT + "\r\n".len()));
            self.text.reserve(LINE_LIMIT);
            let bytes = self.input.fill_buf()?;
            let ended = bytes.is_empty();
            let (_, used, _) = decoder.decode_to_string(bytes, &mut self.text, ended);
            self.input.consume(used);
            if ended {
                self.decoder = None;
            }
        }
        if self.text.is_empty() {
            return Ok(None);
        }
        let end = self.text.find('\n').map_or(self.text.len(), |newline| newline + 1);
        let whole: String = self.text.drain(..end).collect();
        let line = whole.strip_suffix('\n').unwrap_or(&whole);
        let line = line.strip_suffix('\r').unwrap_or(line);

        // Bad bytes are decoded as U+FFFD, and UTF-16 with no mark is full of zeros.
        Ok(Some(if line.contains(['\u{fffd}', '\0']) {
            Err(Refusal::NotUtf8)
        } else if line.len() > LINE_LIMIT {
            Err(Refusal::LongLine)
        } else {
            Ok(line.to_owned())
        }))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read as _;

    use proptest::prelude::*;

    use super::*;

    fn read_all(input: &[u8]) -> Vec<Result<String, Refusal>> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn the_limit_counts_neither_the_mark_nor_the_ending() {
        for (mark, ending) in [("", "\n"), ("", "\r\n"), ("\u{feff}", "\r\n"), ("\u{feff}", "\n")] {
            for bytes in 1020..1035 {
                let line = "x".repeat(bytes);
                let read = read_all(format!("{mark}{line}{ending}U").as_bytes());
                let first = if bytes <= 1024 { Ok(line) } else { Err(Refusal::LongLine) };
                assert_eq!(read, [first, Ok("U".into())], "{bytes} {mark:?} {ending:?}");
            }
        }
    }

    #[test]
    fn the_rest_of_a_long_line_is_not_stored() {
        let input = io::repeat(b'7').take(5_000_000).chain(&b"\n3\n"[..]);
        let mut lines = Lines::new(io::BufReader::new(input));
        assert_eq!(lines.read().unwrap(), Some(Err(Refusal::LongLine)));
        assert_eq!(lines.read().unwrap(), Some(Ok("3".into())));
        assert!(lines.text.capacity() <= 5 * LINE_LIMIT);
    }

    #[test]
    fn a_mark_alone_is_no_input() {
        assert_eq!(read_all("\u{feff}".as_bytes()), []);
    }

    #[test]
    fn utf_16_with_a_mark_reads_as_utf_8_does() {
        let long = "7".repeat(5000);
        for text in
            ["\u{feff}3\r\n위\r\n\r\nU", "\u{feff}다섯\n\u{a0a}\n", &format!("\u{feff}{long}\n3")]
        {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
                assert_eq!(read_all(&bytes), read_all(text.as_bytes()), "{text:?}");
            }
        }
    }

    #[test]
    fn other_encodings_spoil_only_their_line() {
        for line in [&b"\xC0\xA7\n"[..], b"\xEF\n", b"3\0\r\0\n", b"\x003\0\n"] {
            let read = read_all(&[line, b"3\n"].concat());
            assert_eq!(read, [Err(Refusal::NotUtf8), Ok("3".into())], "{line:?}");
        }
    }

    #[test]
    fn a_line_is_returned_without_asking_for_more_input() {
        struct Waiting;
        impl io::Read for Waiting {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("a terminal would wait here")
            }
        }
        for typed in ["3\n", "\n"] {
            let mut lines = Lines::new(io::BufReader::new(typed.as_bytes().chain(Waiting)));
            assert_eq!(lines.read().unwrap(), Some(Ok(typed.trim().into())));
        }
    }

    proptest! {
        #![proptest_config(crate::rules::seeded())]

        #[test]
        fn any_bytes_give_one_answer_per_line(mut bytes in prop::collection::vec(any::<u8>(), 0..3000)) {
            bytes.push(b'\n');
            prop_assert_eq!(read_all(&bytes).len(), bytes.split_inclusive(|b| *b == b'\n').count());
        }
    }
}
