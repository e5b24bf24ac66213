//! Lines of input, read in bounded memory.

use std::io::{self, BufRead, Chain, Cursor, Read as _};
use std::mem;

use crate::text::{Encoding, LINE_LIMIT, Refusal};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The longest acceptable line with everything that may surround it, in UTF-16 at worst.
const MOST_KEPT: usize = 2 * (BYTE_ORDER_MARK.len() + LINE_LIMIT + "\r\n".len());

pub(super) struct Lines<R> {
    /// The bytes that were read ahead to tell the encoding, and then the rest.
    input: Chain<Cursor<Vec<u8>>, R>,
    /// `None` until the first line is asked for.
    encoding: Option<Encoding>,
    /// Whether the input ended within its first line.
    ended: bool,
    buffer: Vec<u8>,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: Cursor::default().chain(input),
            encoding: None,
            ended: false,
            buffer: Vec::new(),
        }
    }

    /// The next line without its ending, or why it is no answer. `None` once the input has ended.
    pub(super) fn read(&mut self) -> io::Result<Option<Result<&str, Refusal>>> {
        let at_start = self.encoding.is_none();
        let encoding = self.encoding.map_or_else(|| self.detect_encoding(), Ok)?;
        self.encoding = Some(encoding);
        self.fill_buffer(encoding.newline())?;

        if encoding != Encoding::Utf8 && self.buffer.len() < MOST_KEPT {
            let Some(text) = encoding.decode(&mem::take(&mut self.buffer)) else {
                return Ok(Some(Err(Refusal::NotUtf8)));
            };
            self.buffer = text.into_bytes();
        }
        let mut line = self.buffer.as_slice();
        if at_start {
            line = line.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(line);
        }
        if line.is_empty() {
            return Ok(None);
        }
        line = line.strip_suffix(b"\n").unwrap_or(line);
        line = line.strip_suffix(b"\r").unwrap_or(line);

        Ok(Some(if line.len() > LINE_LIMIT {
            Err(Refusal::LongLine)
        } else {
            str::from_utf8(line).map_err(|_| Refusal::NotUtf8)
        }))
    }

    /// Waits for no more than the first line, since whoever is typing waits for an answer to it.
    fn detect_encoding(&mut self) -> io::Result<Encoding> {
        let (ahead, rest) = self.input.get_mut();
        let ahead = ahead.get_mut();
        while !ahead.contains(&b'\n') && ahead.len() < MOST_KEPT {
            let arrived = rest.fill_buf()?;
            let count = arrived.len().min(MOST_KEPT);
            if count == 0 {
                // A terminal would wait again after its end of input, so the end is remembered.
                self.ended = true;
                break;
            }
            ahead.extend(&arrived[..count]);
            rest.consume(count);
        }
        Ok(Encoding::of(ahead))
    }

    /// Reads through the next `newline`, keeping at most [`MOST_KEPT`] bytes.
    fn fill_buffer(&mut self, newline: &[u8]) -> io::Result<()> {
        self.buffer.clear();
        if mem::take(&mut self.ended) {
            return self.input.get_mut().0.read_to_end(&mut self.buffer).map(drop);
        }
        if let [byte] = *newline {
            self.input.by_ref().take(MOST_KEPT as u64).read_until(byte, &mut self.buffer)?;
            if self.buffer.len() == MOST_KEPT && !self.buffer.ends_with(newline) {
                self.input.skip_until(byte)?;
            }
            return Ok(());
        }
        let mut unit = Vec::new();
        while unit != newline {
            unit.clear();
            if self.input.by_ref().take(2).read_to_end(&mut unit)? == 0 {
                break;
            }
            if self.buffer.len() < MOST_KEPT {
                self.buffer.extend(&unit);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read_all(input: &[u8]) -> Vec<Result<String, Refusal>> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| Some(lines.read().unwrap()?.map(str::to_owned))).collect()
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
        assert_eq!(lines.read().unwrap(), Some(Ok("3")));
        assert!(lines.buffer.capacity() <= 2 * MOST_KEPT);
    }

    #[test]
    fn a_mark_alone_is_no_input() {
        assert_eq!(read_all(BYTE_ORDER_MARK.as_bytes()), []);
    }

    #[test]
    fn utf_16_reads_as_utf_8_does() {
        let long = "7".repeat(5000);
        for text in [
            "\u{feff}3\r\n위\r\n\r\nU",
            "\u{feff}다섯\n\u{a0a}\n",
            "3\r\nU\n",
            &format!("{long}\n3"),
        ] {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
                assert_eq!(read_all(&bytes), read_all(text.as_bytes()), "{text:?}");
            }
        }
    }

    #[test]
    fn stray_bytes_that_resemble_a_mark_spoil_only_their_line() {
        assert_eq!(read_all(b"\xFF\xFE\n3\n"), [Err(Refusal::NotUtf8), Ok("3".into())]);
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
