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

/// A person's input, harmless, short and in quotation marks.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("\"{}{}\"", harmless(&start), if start.len() < text.len() { "..." } else { "" })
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
