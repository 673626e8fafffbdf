//! Writes a verdict as sentences, as JSON, and as a row of a table.

use std::io;

use super::mark::{FaultRecord, VerdictRecord};
use crate::text::{Lang, harmless};

pub(super) const CSV_HEADER: [&str; 8] =
    ["file", "verdict", "moves", "move", "line", "rule", "diagnosis", "message"];

pub(super) fn sentences(mark: &VerdictRecord, name: &str, lang: Lang) -> String {
    let tours = (1u64..)
        .zip(&mark.tours)
        .map(|(number, tour)| lang.verdict_of_tour(lang.number(number), &tour.message));
    let details = tours.chain(mark.notes.iter().cloned()).map(|line| format!("  {line}\n"));
    format!("{name}: {}\n{}", mark.message, details.collect::<String>())
}

/// One line of ASCII, so that no file's name can reach the terminal as anything but text.
pub(super) fn json(mark: &VerdictRecord) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x7f) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    serde_json::to_string(mark).unwrap_or_default().encode_utf16().map(escape).collect::<String>()
        + "\n"
}

/// In the order of [`CSV_HEADER`]. The message goes through `encode`.
pub(super) fn cells(mark: &VerdictRecord, encode: fn(&str) -> String) -> [String; 8] {
    let of_the_fault = |cell: fn(FaultRecord) -> String| mark.fault.map(cell).unwrap_or_default();
    let first_worst =
        mark.tours.iter().find(|tour| tour.grade == mark.grade && !tour.grade.is_solved());
    let sentences = std::iter::once(&mark.message)
        .chain(first_worst.map(|tour| &tour.message))
        .chain(&mark.notes[..mark.causes]);
    [
        as_text(mark.file.as_deref().unwrap_or_default()),
        <&str>::from(mark.grade).into(),
        mark.moves.to_string(),
        of_the_fault(|fault| fault.r#move.to_string()),
        of_the_fault(|fault| fault.line.map(|line| line.to_string()).unwrap_or_default()),
        of_the_fault(|fault| fault.rule.into()),
        mark.diagnosis.unwrap_or_default().into(),
        as_text(&encode(&sentences.cloned().collect::<Vec<_>>().join(" "))),
    ]
}

/// A spreadsheet takes a cell that begins with a sign for a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let cell = harmless(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

pub(super) fn csv_row(cells: &[impl AsRef<[u8]>]) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells)?;
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}
