//! What `check` says of a file.

mod hanoi;
mod knight;

use super::{Lang, quoted};
use crate::movelist::{Grade, Quote, Unreadable};

/// A verdict in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub sentence: String,
    /// What led to it: the first wrong step, and the slip in the program.
    pub causes: Vec<String>,
    /// How the file was read, and anything else that a person should know.
    pub notes: Vec<String>,
}

messages! {
    verdict_illegal(number, written, line, rule)
        "illegal move {number} ({written}), on line {line}. {rule}"
        | "movimiento {number} no válido ({written}), en la línea {line}. {rule}";
    verdict_unreadable(why) "unreadable: {why}" | "ilegible: {why}";
    read_whole_as(reading) "Read as {reading}." | "Leído como {reading}.";
    one_line_ignored() "1 other line was ignored." | "Se ignoró 1 línea más.";
    lines_ignored(count) "{count} other lines were ignored." | "Se ignoraron {count} líneas más.";
    set_aside(count)
        "Right solutions of other sizes were ignored: {count}."
        | "Soluciones correctas de otros tamaños, que no cuentan: {count}.";
    tally_of_files(files, counts) "{files} files: {counts}." | "{files} archivos: {counts}.";

    expected_form(why, example) "{why} Give {example}." | "{why} Escribe {example}.";
    file_empty() "it is empty." | "está vacío.";
    file_binary() "it is binary data, not text." | "son datos binarios, no texto.";
    file_has_no_moves(line, text)
        "no moves were found in it. It begins, on line {line}, with {text}."
        | "no contiene movimientos. Empieza, en la línea {line}, por {text}.";
    token_too_long(line)
        "line {line} has a word or number over the limit of 4 KiB."
        | "la línea {line} tiene una palabra o un número que supera el límite de 4 KiB.";
    too_many_moves(most)
        "it is over the limit of {most} moves. Only `check hanoi` takes a list of any length."
        | "supera el límite de {most} movimientos. Solo `check hanoi` admite listas de cualquier longitud.";
    line_unclear(line, text)
        "line {line} might be a move, but is not written as the moves are: {text}."
        | "la línea {line} podría ser un movimiento, pero no está escrita como los demás: {text}.";
    line_has_three_pegs(line, text)
        "line {line} names three pegs, and nothing says which two the move is between: {text}."
        | "la línea {line} nombra tres varillas, y nada dice entre cuáles es el movimiento: {text}.";
    line_strays(line)
        "line {line} might be a square of the tour, but is not written as the others are."
        | "la línea {line} podría ser una casilla del recorrido, pero no está escrita como las demás.";
    lines_are_no_tour(line)
        "the numbers from line {line} on are neither a knight's path nor a whole grid."
        | "los números desde la línea {line} no son un camino del caballo ni una cuadrícula completa.";
    line_ragged(line, found, expected)
        "line {line} has {found} numbers where {expected} were expected."
        | "la línea {line} tiene {found} números donde se esperaban {expected}.";
    standard_input() "standard input" | "entrada estándar";
    waiting_for_input()
        "Waiting for moves from the keyboard. Type or paste them, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."
        | "Esperando movimientos del teclado. Escríbelos o pégalos y pulsa Ctrl-D (en Windows, Ctrl-Z e Intro).";
    reading_progress(file, megabytes) "Reading {file}: {megabytes} MB" | "Leyendo {file}: {megabytes} MB";
}

impl Lang {
    /// The cause, and where it helps an `example` of what is read.
    pub fn unreadable(self, why: &Unreadable, example: &str) -> String {
        let number = |line: &u64| self.number(*line);
        let cause = match why {
            Unreadable::Io(error) => return self.io_trouble(error),
            Unreadable::TooManyMoves(most) => {
                return self.too_many_moves(self.number(*most as u64));
            }
            Unreadable::Empty => self.file_empty(),
            Unreadable::Binary => self.file_binary(),
            Unreadable::LongToken(line) => self.token_too_long(number(line)),
            Unreadable::NoMoves(Quote { line, text }) => {
                self.file_has_no_moves(number(line), quoted(text))
            }
            Unreadable::Unclear(Quote { line, text }) => {
                self.line_unclear(number(line), quoted(text))
            }
            Unreadable::ThreePegs(Quote { line, text }) => {
                self.line_has_three_pegs(number(line), quoted(text))
            }
            Unreadable::StraySquare(line) => self.line_strays(number(line)),
            Unreadable::NoTour(line) => self.lines_are_no_tour(number(line)),
            Unreadable::Ragged { line, found, expected } => {
                self.line_ragged(number(line), found, expected)
            }
        };
        self.expected_form(cause, example)
    }

    /// How a file was read, and how many of its lines had no part in that.
    fn read_as(self, reading: String, ignored_lines: u64) -> String {
        let read = self.read_whole_as(reading);
        match ignored_lines {
            0 => read,
            1 => format!("{read} {}", self.one_line_ignored()),
            count => format!("{read} {}", self.lines_ignored(self.number(count))),
        }
    }

    pub fn unreadable_report(self, why: &Unreadable, example: &str) -> Report {
        Report {
            sentence: self.verdict_unreadable(self.unreadable(why, example)),
            causes: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// How many files got each verdict, the best first.
    pub fn tally(self, grades: &[Grade]) -> String {
        let mut sorted = grades.to_vec();
        sorted.sort_unstable();
        let count = |alike: &[Grade]| {
            let spanish = match alike[0] {
                Grade::Optimal => "óptimos",
                Grade::Solved => "resueltos",
                Grade::Unfinished => "sin terminar",
                Grade::Wrong => "incorrectos",
                Grade::Illegal => "no válidos",
                Grade::Unreadable => "ilegibles",
            };
            let spanish = if alike.len() == 1 { spanish.trim_end_matches('s') } else { spanish };
            format!("{} {}", self.number(alike.len() as u64), self.pick(alike[0].into(), spanish))
        };
        let counts: Vec<String> = sorted.chunk_by(Grade::eq).map(count).collect();
        self.tally_of_files(self.number(grades.len() as u64), counts.join(", "))
    }
}
