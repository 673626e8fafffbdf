//! What `check` says of a file.

use super::{Lang, Wording, quoted};
use crate::movelist::{Fault, MOST_MOVES, Slip, Unreadable};
use crate::puzzle::knight::SquareNames;

messages! {
    verdict_optimal(moves) "solved and optimal, in {moves}." | "resuelto y óptimo, en {moves}.";
    verdict_spare(moves, spare, fewest)
        "solved in {moves}, with {spare} to spare: the fewest possible is {fewest}."
        | "resuelto en {moves}, con {spare} de más: el mínimo es {fewest}.";
    not_optimal() "That fails under --optimal." | "Con --optimal, eso no se acepta.";
    verdict_other_peg(peg, goal, moves)
        "wrong: after {moves} the tower ends on {peg}, and the goal is {goal}. --goal {peg} would accept it."
        | "incorrecto: tras {moves} la torre termina en {peg}, y la meta es {goal}. Con --goal {peg} se aceptaría.";
    verdict_unfinished_tower(moves, left)
        "unfinished after {moves}: it needs at least {left} more."
        | "sin terminar tras {moves}: necesita al menos {left} más.";
    fits_other_tower(discs, peg, count)
        "The list fits another size: it moves a tower of {discs} to {peg}. Try: check hanoi {count}"
        | "La lista es de otro tamaño: lleva una torre de {discs} a {peg}. Prueba: check hanoi {count}";
    verdict_tour(tour) "solved: {tour}." | "resuelto: {tour}.";
    verdict_other_board(tour, asked)
        "wrong: it is {tour}, but the board should be {asked}."
        | "incorrecto: es {tour}, pero el tablero debía ser de {asked}.";
    verdict_other_start(tour, asked)
        "wrong: it is {tour}, but it should start on {asked}."
        | "incorrecto: es {tour}, pero debía empezar en {asked}.";
    verdict_not_closed(tour)
        "wrong: it is {tour}, but --closed asks for one that ends a jump from its start."
        | "incorrecto: es {tour}, pero --closed pide uno que termine a un salto de la casilla inicial.";
    verdict_unfinished_tour(visited, squares)
        "unfinished: it visits {visited} of {squares}." | "sin terminar: visita {visited} de {squares}.";
    fits_other_board(found, asked)
        "The grid is {found}, not {asked}." | "La cuadrícula es de {found}, no de {asked}.";
    verdict_several(all, solved)
        "{all} tours, {solved} of them solved." | "{all} recorridos; correctos: {solved}.";
    verdict_of_tour(number, verdict) "Tour {number}: {verdict}" | "Recorrido {number}: {verdict}";
    verdict_rightly_none(reason)
        "solved: it says that there is no tour, and that is right. {reason}"
        | "resuelto: dice que no hay recorrido, y es cierto. {reason}";
    verdict_wrongly_none(tour)
        "wrong: it says that there is no tour, but there is {tour}."
        | "incorrecto: dice que no hay recorrido, pero existe {tour}.";
    depends_on_start(start)
        "Some starts, such as {start}, have none. If the program began on one, give it with --start."
        | "Desde algunas casillas, como {start}, no lo hay. Si el programa empezó en una, indícala con --start.";
    verdict_illegal(number, written, line, rule)
        "illegal move {number} ({written}), on line {line}. {rule}"
        | "movimiento {number} no válido ({written}), en la línea {line}. {rule}";
    verdict_unreadable(why) "unreadable: {why}" | "ilegible: {why}";

    read_as(reading, lines)
        "Read as {reading}; {lines} passed over." | "Leído como {reading}; sin usar: {lines}.";
    read_pegs(names, numbers)
        "moves between pegs {names}{numbers}" | "movimientos entre las varillas {names}{numbers}";
    read_discs_from(first) ", with discs numbered from {first}" | ", con discos numerados desde {first}";
    read_discs_downwards() ", with the largest disc as 1" | ", con el disco mayor como 1";
    read_line_numbers() ", with line numbers" | ", con números de línea";
    names_of_sides() "left/middle/right" | "izquierda/centro/derecha";
    names_of_roles() "source/auxiliary/target" | "origen/auxiliar/destino";
    read_grid(first) "a grid numbered from {first}" | "una cuadrícula numerada desde {first}";
    read_pairs(first) "(row, column) pairs from {first}" | "pares (fila, columna) desde {first}";
    read_pairs_turned(first) "(column, row) pairs from {first}" | "pares (columna, fila) desde {first}";
    read_chess() "chess notation" | "notación de ajedrez";
    read_denial(line) "\"no solution\", on line {line}" | "«no hay solución», en la línea {line}";
    rival_naming(names, verdict)
        "The pegs could also be {names}, and then: {verdict}"
        | "Las varillas también podrían ser {names}, y entonces: {verdict}";
    rival_heading(line, verdict)
        "Line {line} was taken for a title or a call trace. If it is a move: {verdict}"
        | "La línea {line} se tomó por un título o una traza de llamadas. Si es un movimiento: {verdict}";
    rival_bare_numbers(line, verdict)
        "Bare numbers, first on line {line}, were taken for a peg's discs. If they are moves: {verdict}"
        | "Los números sueltos, desde la línea {line}, se tomaron por los discos de una varilla. Si son movimientos: {verdict}";
    rival_form(form, verdict)
        "It could also be {form}, and then: {verdict}" | "También podría ser {form}, y entonces: {verdict}";

    hanoi_example()
        "one move a line, such as \"A -> C\" or \"Move disk 1 from A to C\""
        | "un movimiento por línea, como «A -> C» o «Mover el disco 1 de A a C»";
    knight_example()
        "a numbered grid with rows such as \"1 6 15 10 21\", or one square a line, such as \"1 1\" or \"a5\""
        | "una cuadrícula numerada con filas como «1 6 15 10 21», o una casilla por línea, como «1 1» o «a5»";
    expected_form(why, example) "{why} Give {example}." | "{why} Escribe {example}.";
    file_empty() "it is empty." | "está vacío.";
    file_binary() "it is binary data, not text." | "son datos binarios, no texto.";
    file_has_no_moves() "no moves were found in it." | "no contiene movimientos.";
    pegs_unknown()
        "its pegs are not named A/B/C, 1/2/3, 0/1/2, left/middle/right or source/auxiliary/target."
        | "sus varillas no se llaman A/B/C, 1/2/3, 0/1/2, izquierda/centro/derecha ni origen/auxiliar/destino.";
    token_too_long(line)
        "line {line} has a word or number over the limit of 4 KiB."
        | "la línea {line} tiene una palabra o un número que supera el límite de 4 KiB.";
    too_many_moves(most)
        "it is over the limit of {most} moves. Only `check hanoi` takes a list of any length."
        | "supera el límite de {most} movimientos. Solo `check hanoi` admite listas de cualquier longitud.";
    line_unclear(line, text)
        "line {line} looks like a move but does not name two pegs: {text}."
        | "la línea {line} parece un movimiento, pero no nombra dos varillas: {text}.";
    line_ragged(line, found, expected)
        "line {line} has {found} numbers where {expected} were expected."
        | "la línea {line} tiene {found} números donde se esperaban {expected}.";
    no_such_peg(name) "There is no peg {name}." | "No existe la varilla {name}.";
    number_missing(number) "No square has the number {number}." | "Ninguna casilla lleva el número {number}.";
    number_repeated(number) "Two squares have the number {number}." | "Dos casillas llevan el número {number}.";
    standard_input() "standard input" | "entrada estándar";
    waiting_for_input()
        "Waiting for moves from the keyboard. Type or paste them, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."
        | "Esperando movimientos del teclado. Escríbelos o pégalos y pulsa Ctrl-D (en Windows, Ctrl-Z e Intro).";
}

impl Lang {
    pub fn fault(self, fault: &Fault) -> String {
        let number = self.number(fault.number);
        let line = self.number(fault.line);
        self.verdict_illegal(number, &fault.written, line, self.slip(&fault.slip))
    }

    /// The rule broken, as a sentence.
    pub fn slip(self, slip: &Slip) -> String {
        match slip {
            Slip::Hanoi(breach) => breach.words(self),
            Slip::NoSuchPeg(name) => self.no_such_peg(name),
            Slip::Knight(breach) => (*breach, SquareNames::RowAndColumn).words(self),
            Slip::MissingNumber(number) => self.number_missing(number),
            Slip::RepeatedNumber(number) => self.number_repeated(number),
        }
    }

    /// The cause, and where it helps an `example` of what is read.
    pub fn unreadable(self, why: &Unreadable, example: &str) -> String {
        let cause = match why {
            Unreadable::Io(error) => return self.io_trouble(error),
            Unreadable::TooManyMoves => return self.too_many_moves(self.number(MOST_MOVES as u64)),
            Unreadable::Empty => self.file_empty(),
            Unreadable::Binary => self.file_binary(),
            Unreadable::UnknownPegs => self.pegs_unknown(),
            Unreadable::NoMoves => self.file_has_no_moves(),
            Unreadable::LongToken { line } => self.token_too_long(line),
            Unreadable::Unclear { line, text } => self.line_unclear(line, quoted(text.trim_end())),
            Unreadable::Ragged { line, found, expected } => self.line_ragged(line, found, expected),
        };
        self.expected_form(cause, example)
    }
}
