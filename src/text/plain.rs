//! Making text safe for any terminal.

/// The longest piece of a person's input that a message repeats, in characters.
const LONGEST_QUOTE: usize = 60;

/// The text with everything that could control a terminal, or reorder a line, spelled out.
pub fn harmless(text: &str) -> String {
    let spell = |letter: char| match letter {
        '\t' => " ".to_owned(),
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            letter.escape_unicode().to_string()
        }
        _ if letter.is_control() => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Makes a person's input safe to display, shortens it and puts it in quotation marks.
pub fn quoted(text: &str) -> String {
    quoted_up_to(text, LONGEST_QUOTE)
}

/// An error message is quoted at greater length, since its cause often comes last.
pub fn quoted_at_length(text: &str) -> String {
    quoted_up_to(text, 3 * LONGEST_QUOTE)
}

/// The text with its first letter as a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn quoted_up_to(text: &str, length: usize) -> String {
    let start: String = text.chars().take(length).collect();
    format!("\"{}{}\"", harmless(&start), if start.len() < text.len() { "..." } else { "" })
}

/// The words, each with the spaces after it. The groups of a number's digits are one word.
pub fn unbroken_words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (space, _) in text.match_indices(' ') {
        let rest = &text[space + 1..];
        let digits_after = rest.bytes().take_while(u8::is_ascii_digit).count();
        let groups_digits =
            digits_after == 3 && text[..space].ends_with(|it: char| it.is_ascii_digit());
        if !groups_digits && !rest.starts_with(' ') {
            words.push(&text[start..=space]);
            start = space + 1;
        }
    }
    if start < text.len() {
        words.push(&text[start..]);
    }
    words
}

/// The text in ASCII alone.
pub fn to_ascii(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            _ if letter.is_ascii() => ascii.push(letter),
            '¿' | '¡' => {}
            '→' => ascii.push_str("->"),
            '·' => ascii.push('-'),
            '«' | '»' => ascii.push('"'),
            _ => ascii.push_str(deunicode::deunicode_char(letter).unwrap_or("?")),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_control_the_terminal() {
        assert_eq!(quoted("\x1b]0;x\x07\u{9b}\u{202e}"), r#""\u{1b}]0;x\u{7}\u{9b}\u{202e}""#);
    }

    #[test]
    fn spanish_survives_in_ascii() {
        assert_eq!(to_ascii("¿Solución de 8×8? A→C"), "Solucion de 8x8? A->C");
    }
}
