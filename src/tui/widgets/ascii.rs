//! Turns a finished frame into ASCII, a character for a cell, so that nothing moves.

use ratatui::buffer::Buffer;

pub fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = cell.symbol().chars().next().map_or(' ', stand_in_for);
        cell.set_char(stand_in);
    }
}

fn stand_in_for(symbol: char) -> char {
    match symbol {
        '─' | '□' | '·' => '-',
        '━' | '▀' => '=',
        '▔' => ' ',
        '│' | '┃' | '┊' | '❚' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '┬' | '┴' | '┼' | '└' | '✓' | '✦' => {
            '+'
        }
        '┄' | '░' | '▁' => '.',
        '▒' | '⋮' | '▂' | '▃' => ':',
        '▓' => '%',
        '●' | '•' => 'o',
        '→' | '▸' | '▶' => '>',
        '◂' | '◀' | '←' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '○' => 'O',
        '♞' => 'N',
        '…' => '~',
        '¿' | '¡' => ' ',
        '\u{2800}'..='\u{28ff}' => '.',
        '■' | '\u{2580}'..='\u{259f}' => '#',
        _ => deunicode::deunicode_char(symbol).and_then(|text| text.chars().next()).unwrap_or('?'),
    }
}
