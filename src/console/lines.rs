//! Lines of input, read in bounded memory.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use crate::text::{LINE_LIMIT, Refusal};

/// The most bytes of an unfinished line that are kept. They are enough to show that it is too long.
const KEPT_BYTES: usize = LINE_LIMIT + "\r\n".len();

/// A reader of lines that copes with any input: endless lines, UTF-16, or bytes that are no text.
pub(super) struct Lines<R> {
    input: R,
    /// The decoder reads UTF-8, unless a byte-order mark names another encoding. It is `None` once
    /// the input has ended.
    decoder: Option<Decoder>,
    /// The text that has been decoded, and not yet returned as a line.
    text: String,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, decoder: Some(UTF_8.new_decoder()), text: String::new() }
    }

    /// Reads the next line, and returns it without its ending. A line that is too long or is not
    /// text gives a [`Refusal`] instead. The end of the input gives `None`.
    pub(super) fn read(&mut self) -> io::Result<Option<Result<String, Refusal>>> {
        self.decode_until_newline()?;
        if self.text.is_empty() {
            return Ok(None);
        }
        let line = self.take_line();
        Ok(Some(check_line(line)))
    }

    /// Decodes input until `self.text` holds a whole line, or the input ends.
    fn decode_until_newline(&mut self) -> io::Result<()> {
        while let Some(decoder) = &mut self.decoder
            && !self.text.contains('\n')
        {
            let kept_length = self.text.ceil_char_boundary(KEPT_BYTES);
            self.text.truncate(kept_length);
            // The decoder writes only into the string's spare capacity.
            self.text.reserve(LINE_LIMIT);

            let bytes = self.input.fill_buf()?;
            let input_ended = bytes.is_empty();
            let (_, bytes_read, _) = decoder.decode_to_string(bytes, &mut self.text, input_ended);
            self.input.consume(bytes_read);
            if input_ended {
                self.decoder = None;
            }
        }
        Ok(())
    }

    /// Removes the first line from `self.text`, and returns it without its `\n` or `\r\n`.
    fn take_line(&mut self) -> String {
        let end = match self.text.find('\n') {
            Some(newline) => newline + 1,
            None => self.text.len(),
        };
        let mut line: String = self.text.drain(..end).collect();
        if line.ends_with('\n') {
            line.pop();
        }
        if line.ends_with('\r') {
            line.pop();
        }
        line
    }
}

/// Refuses a line that is in an unknown encoding, or is too long.
fn check_line(line: String) -> Result<String, Refusal> {
    // Bad bytes are decoded as the replacement character. UTF-16 that has no byte-order mark is
    // decoded as text that is full of zeros.
    if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        Err(Refusal::NotUtf8)
    } else if line.len() > LINE_LIMIT {
        Err(Refusal::LongLine)
    } else {
        Ok(line)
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
        let long_line = format!("\u{feff}{}\n3", "7".repeat(5000));
        // In UTF-16, both bytes of U+0A0A look like a newline.
        let texts = ["\u{feff}3\r\n위\r\n\r\nU", "\u{feff}다섯\n\u{a0a}\n", &long_line];
        for text in texts {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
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
            let terminal = typed.as_bytes().chain(Waiting);
            let mut lines = Lines::new(io::BufReader::new(terminal));
            assert_eq!(lines.read().unwrap(), Some(Ok(typed.trim().into())));
        }
    }

    proptest! {
        #![proptest_config(crate::rules::proptest_config())]

        #[test]
        fn any_bytes_give_one_answer_per_line(
            mut bytes in prop::collection::vec(any::<u8>(), 0..3000),
        ) {
            bytes.push(b'\n');
            let line_count = bytes.split_inclusive(|byte| *byte == b'\n').count();
            prop_assert_eq!(read_all(&bytes).len(), line_count);
        }
    }
}
