//! Bytes into characters: UTF-8, UTF-16 or Latin-1, without colour codes, and with one kind of
//! line end.

use std::io::{ErrorKind, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Unreadable;

const ESCAPE: char = '\x1b';

/// Hands each character of the text to `take`, in constant memory.
pub(super) fn each_char(
    mut input: impl Read,
    mut take: impl FnMut(char) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start)?;
    let mut decoder = DecodeReaderBytesBuilder::new()
        .encoding(unmarked_utf16(&start))
        .utf8_passthru(true)
        .strip_bom(true)
        .build(start.as_slice().chain(input));
    let (mut buffer, mut carried, mut filter) = (vec![0; 1 << 16], 0, Filter::Text);
    loop {
        let read = match decoder.read(&mut buffer[carried..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read?,
        };
        let filled = carried + read;
        // A character may be cut in two by the end of the buffer.
        let is_cut = |&at: &usize| read > 0 && buffer[at] >= 0xc0;
        let whole = (filled.saturating_sub(3)..filled).rfind(is_cut).unwrap_or(filled);
        for chunk in buffer[..whole].utf8_chunks() {
            let latin = WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
            for letter in chunk.valid().chars().chain(latin.chars()) {
                filter.pass(letter)?.map_or(Ok(()), &mut take)?;
            }
        }
        if read == 0 {
            return Ok(());
        }
        buffer.copy_within(whole..filled, 0);
        carried = filled - whole;
    }
}

/// Text that begins in Latin letters has a zero in every second byte as UTF-16.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    }
}

/// What the characters before say about the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Filter {
    Text,
    AfterReturn,
    AfterEscape,
    /// Within `ESC [`, such as a colour code.
    InSequence,
    /// Within `ESC ]`, such as a window's title.
    InCommand,
}

impl Filter {
    #[inline]
    fn pass(&mut self, letter: char) -> Result<Option<char>, Unreadable> {
        let (next, passed) = match (*self, letter) {
            (Self::Text, ' '..='~') => (Self::Text, Some(letter)),
            (Self::AfterReturn, '\n') => (Self::Text, None),
            (_, '\r') => (Self::AfterReturn, Some('\n')),
            (_, '\n' | '\u{2028}') => (Self::Text, Some('\n')),
            (_, ESCAPE) => (Self::AfterEscape, None),
            (_, '\0'..='\x06' | '\x0e'..='\x19') => return Err(Unreadable::Binary),
            (Self::AfterEscape, '[') | (Self::InSequence, ' '..='?') => (Self::InSequence, None),
            (Self::AfterEscape, ' '..='/') => (Self::AfterEscape, None),
            (Self::AfterEscape, ']') => (Self::InCommand, None),
            (Self::InCommand, _) if letter != '\x07' => (Self::InCommand, None),
            (Self::AfterEscape | Self::InSequence | Self::InCommand, _) => (Self::Text, None),
            // Accents written apart from their letters, and characters of no width.
            (_, '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{feff}') => (Self::Text, None),
            // The full-width forms of an East Asian keyboard.
            (_, '\u{ff01}'..='\u{ff5e}') => (Self::Text, char::from_u32(letter as u32 - 0xfee0)),
            _ => (Self::Text, Some(letter)),
        };
        *self = next;
        Ok(passed)
    }
}
