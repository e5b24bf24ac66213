//! Lines of input, read in bounded memory.

use std::io::{self, BufRead, Read as _};

use crate::text::{LINE_LIMIT, Refusal};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The longest acceptable line with everything that may surround it.
const MOST_KEPT: usize = BYTE_ORDER_MARK.len() + LINE_LIMIT + "\r\n".len();

pub(super) struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    at_start: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) const fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), at_start: true }
    }

    /// The next line without its ending, or why it is no answer. `None` once the input has ended.
    pub(super) fn read(&mut self) -> io::Result<Option<Result<&str, Refusal>>> {
        self.buffer.clear();
        let kept =
            self.input.by_ref().take(MOST_KEPT as u64).read_until(b'\n', &mut self.buffer)?;
        if kept == MOST_KEPT && !self.buffer.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }

        let mut line = self.buffer.as_slice();
        if std::mem::take(&mut self.at_start) {
            line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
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
        assert_eq!(read_all(BYTE_ORDER_MARK), []);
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
