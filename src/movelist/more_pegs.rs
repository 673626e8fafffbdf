//! The tokens that only a puzzle with more than three pegs has. Anywhere else they are plain words.

use super::tokens::{Kind, Lexeme, mixed};

/// With several spare pegs, people number them: `aux1`, `aux2`.
const SPARE_PEGS: [&str; 7] = ["aux", "auxiliary", "auxiliar", "spare", "helper", "temp", "tmp"];

/// Between two moves of a line.
const MOST_SPACES: usize = 8;

/// What `text[at..]` begins with, and where that ends, if it is such a token.
pub(super) fn lexeme(text: &[u8], at: usize, pegs: usize) -> Option<(Lexeme, usize)> {
    let rest = &text[at..];
    if is_a_move(rest, pegs) {
        return Some((Lexeme::Token(Kind::Letter, rest[0].to_ascii_lowercase().into()), at + 1));
    }
    let name = numbered_spare(rest)?;
    let hash = name.iter().fold(0, |hash, byte| mixed(hash, byte.to_ascii_lowercase().into()));
    Some((Lexeme::Token(Kind::Word, hash), at + name.len()))
}

/// `AD` is a move. So is `DE`, but not in `DE A A C`: nothing may follow it but another.
fn is_a_move(text: &[u8], pegs: usize) -> bool {
    let is_a_peg = |letter: u8, first: u8| (first..first + pegs as u8).contains(&letter);
    let is_a_pair = |text: &[u8]| match *text {
        [from, to, after, ..] if !after.is_ascii_alphanumeric() && after.is_ascii() => {
            [b'A', b'a'].into_iter().any(|first| is_a_peg(from, first) && is_a_peg(to, first))
        }
        _ => false,
    };
    is_a_pair(text)
        && match text[2..] {
            [b' ', ..] => {
                let next = text[2..].iter().take(MOST_SPACES).take_while(|&&byte| byte == b' ');
                let next = &text[2 + next.count()..];
                is_a_pair(next) || matches!(next, [b'\r' | b'\n', ..])
            }
            [mark, ..] => b"\r\n\t,;.)]'\"".contains(&mark),
            [] => false,
        }
}

fn numbered_spare(text: &[u8]) -> Option<&[u8]> {
    SPARE_PEGS.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let digit = usize::from(matches!(rest, [b'_', ..]));
        let is_numbered = rest.get(digit).is_some_and(|byte| (b'1'..=b'4').contains(byte));
        (start.eq_ignore_ascii_case(word.as_bytes()) && is_numbered)
            .then(|| &text[..=word.len() + digit])
    })
}
