//! Splits a stream into lines, in bounded memory.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use locale::say;

use super::{Both, InputError, Line};

/// Room for the widest row, with several bytes of padding round each cell.
const LONGEST_LINE: usize = 64 << 10;

/// Room for Hanoi's longest answer, pasted below its input.
const MOST_SKIPPED: usize = 8 << 20;

/// The lines of a stream, whether they end in LF, CRLF or CR.
pub(crate) struct Lines<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` has been read and not yet handed out.
    start: usize,
    end: usize,
    after_cr: bool,
    number: usize,
    /// Bytes handed out that no reader has claimed as input.
    skipped: usize,
    last_length: usize,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        // UTF-16 must become UTF-8 before its line ends can be found.
        let source = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source);
        Self {
            source,
            buffer: vec![0; LONGEST_LINE],
            start: 0,
            end: 0,
            after_cr: false,
            number: 0,
            skipped: 0,
            last_length: 0,
        }
    }

    /// The next line that is neither blank nor a code fence.
    pub(crate) fn next(&mut self) -> Result<Option<Line>, InputError> {
        self.next_unless(|_| false)
    }

    /// Like [`Self::next`], but `take` sees each line's bytes first, and may
    /// claim it by returning `true`. Clean input is never decoded.
    pub(crate) fn next_unless(
        &mut self,
        mut take: impl FnMut(&[u8]) -> bool,
    ) -> Result<Option<Line>, InputError> {
        while let Some((start, end)) = self.split()? {
            let bytes = &self.buffer[start..end];
            if take(bytes) {
                continue;
            }
            if self.skipped > MOST_SKIPPED {
                let cause = say!(both:
                    "over 8 MB of the input is blank lines and prose",
                    "빈 줄과 설명이 8 MB를 넘습니다"
                );
                return Err(InputError::new(self.number, 1, cause));
            }
            self.last_length = bytes.len() + 1;
            self.skipped += self.last_length;
            if let Some(line) = Line::decode(self.number, bytes) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Says that the last line was input, and not text to be skipped.
    pub(crate) fn claim(&mut self) {
        self.skipped -= std::mem::take(&mut self.last_length);
    }

    /// An error just past the last line.
    pub(crate) fn ended(&self, cause: Both) -> InputError {
        InputError::new(self.number + 1, 1, cause)
    }

    /// Finds the next line in the buffer, without its ending.
    fn split(&mut self) -> Result<Option<(usize, usize)>, InputError> {
        let mut searched = 0;
        let length = loop {
            let unread = &self.buffer[self.start..self.end];
            if !unread.is_empty()
                && std::mem::take(&mut self.after_cr)
                && unread[0] == b'\n'
            {
                self.start += 1;
                continue;
            }
            let rest = &unread[searched..];
            if let Some(at) = memchr::memchr2(b'\n', b'\r', rest) {
                self.after_cr = rest[at] == b'\r';
                break searched + at;
            }
            searched = unread.len();
            match (self.refill()?, searched) {
                (0, 0) => return Ok(None),
                (0, _) => break searched,
                _ => {}
            }
        };
        let line = (self.start, self.start + length);
        self.start = self.end.min(line.1 + 1);
        self.number += 1;
        Ok(Some(line))
    }

    /// Reads more after the unread bytes, and returns how much came.
    fn refill(&mut self) -> Result<usize, InputError> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end == LONGEST_LINE {
            return Err(self.ended(say!(both:
                "the line is over the limit of 64 KB",
                "한 줄이 64 KB를 넘습니다"
            )));
        }
        loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(count) => {
                    self.end += count;
                    return Ok(count);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(self.ended(say!(both: "{error}", "{error}")));
                }
            }
        }
    }
}
