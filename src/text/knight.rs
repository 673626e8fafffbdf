//! The Knight's Tour: its rules, reasons, captions and explanations.

use super::Lang;
use crate::puzzle::knight::{Counters, Doom, Method, Obstacle, Problem, SquareNames};

messages! {
    title_knight() "Knight's Tour" | "Salto del caballo";
    step_counter(step) "Step {step}" | "Paso {step}";
    frame_counter(frame, frames) "Frame {frame} / {frames}" | "Fotograma {frame} / {frames}";
    row_counter(row, rows) "Row {row} / {rows}" | "Fila {row} / {rows}";
    visited_counter(visited, all) "Visited {visited} / {all}" | "Visitadas {visited} / {all}";
    tried_counter(count) "Tried {count}" | "Probados {count}";
    tours_counter(count) "Tours {count}" | "Recorridos {count}";
    placed_counter(count) "Placed {count}" | "Avances {count}";
    undone_counter(count) "Undone {count}" | "Vueltas atrás {count}";
    steps_a_second(rate) "{rate} steps/s" | "{rate} pasos/s";
    board_from(board, start) "{board}, from {start}" | "{board}, desde {start}";
    knight_rules()
        "Visit every square exactly once, in knight's jumps: two one way, one across."
        | "Visita cada casilla una sola vez, a saltos de caballo: dos y una de lado.";
    knight_rules_closed()
        "Visit every square once, in knight's jumps, and end a jump from the start."
        | "Visita cada casilla una vez, y termina a un salto de la casilla inicial.";
    jumps_to(jump, square, number) "Jump {jump} lands on {square}, which becomes square {number}." | "El salto {jump} lleva a {square}, que pasa a ser la casilla {number}.";
    dead_end_at(square, number) "Square {number}, on {square}, is a dead end." | "La casilla {number}, en {square}, es un callejón sin salida.";
    takes_back(square, number, knight)
        "Nothing is left to try from {square}: square {number} is taken back, to {knight}."
        | "No queda nada que probar en {square}: vuelta atrás de la casilla {number} a {knight}.";
    examines(jump, fate) "Examining jump {jump}: {fate}." | "Se examina el salto {jump}: {fate}.";

    an_open_tour(board, start) "an open tour of {board} from {start}" | "un recorrido abierto de {board} desde {start}";
    a_closed_tour(board, start) "a closed tour of {board} from {start}" | "un recorrido cerrado de {board} desde {start}";
    no_open_tour(board, start) "There is no tour of {board} from {start}." | "No hay recorrido de {board} desde {start}.";
    no_closed_tour(board) "There is no closed tour of {board}." | "No hay recorrido cerrado de {board}.";
    counters_line(steps, tried, placed, undone)
        "{steps}: tried {tried}, placed {placed}, undone {undone}" | "{steps}: saltos probados {tried}, avances {placed}, vueltas atrás {undone}";
    summary_solved(tour, solver, work) "{solver} found {tour}.\n{work}" | "{solver} encontró {tour}.\n{work}";
    summary_all(tours, solver, work) "{solver} tried every path, and found {tours}.\n{work}" | "{solver} probó todos los caminos, y encontró {tours}.\n{work}";
    tours_from(tours, board, start) "{tours} of {board} from {start}" | "{tours} de {board} desde {start}";
    tours_so_far(tours, work) "{tours} so far, in {work}" | "{tours} hasta ahora, en {work}";
    summary_stopped(solver, work) "{solver} was stopped before its end.\n{work}" | "{solver} se detuvo antes de terminar.\n{work}";
    summary_exhausted(no_tour, solver, work) "{no_tour} {solver} tried every path.\n{work}" | "{no_tour} {solver} probó todos los caminos.\n{work}";
    summary_impossible(no_tour, why, works)
        "{no_tour} {why}\nThe nearest that works: knightower knight {works}" | "{no_tour} {why}\nLo más parecido que sí lo tiene: knightower knight {works}";

    why_unreachable()
        "The board is too narrow: the knight can never reach some of its squares."
        | "El tablero es demasiado estrecho: hay casillas a las que el caballo nunca llega.";
    why_colour(light, dark)
        "A knight changes colour on every jump. This board has {light} light squares and {dark} dark, so a tour must start on a light one."
        | "El caballo cambia de color en cada salto. Este tablero tiene {light} casillas claras y {dark} oscuras, así que hay que empezar en una clara.";
    why_colour_closed(squares)
        "A knight changes colour on every jump, so it needs an even number of jumps to get home. This board has {squares}, which is odd."
        | "El caballo cambia de color en cada salto, así que necesita un número par de saltos para volver. Este tablero tiene {squares}, que es impar.";
    why_four(lines, consequence)
        "No jump joins two squares of the outer {lines}, and they are half of the board. {consequence} would have to go inner, outer, inner, outer, and so meet outer squares of one colour only."
        | "Ningún salto une dos casillas de las {lines} exteriores, que son medio tablero. {consequence} tendría que alternar interior y exterior, y solo visitaría exteriores de un color.";
    why_four_in_brief()
        "On a side of 4, it would meet outer squares of one colour only." | "Con un lado de 4, solo visitaría casillas exteriores de un color.";
    rows_word() "rows" | "filas";
    columns_word() "columns" | "columnas";
    a_tour_from_inside() "A tour from inside" | "Un recorrido desde dentro";
    any_closed_tour() "A closed tour" | "Un recorrido cerrado";
    why_small_board()
        "The board is too cramped: a search of every possible path shows that none works."
        | "Hay muy poco espacio: al probar todos los caminos posibles, ninguno sirve.";
    title_no_tour() "No tour" | "No hay recorrido";
    title_complete() "Tour complete!" | "¡Recorrido completo!";
    tour_done(squares, steps) "{squares} visited in {steps}." | "{squares} en {steps}.";
    title_tour(number) "Tour {number}!" | "¡Recorrido {number}!";
    title_every_tour() "Every tour found!" | "¡No hay más recorridos!";
    every_tour_done(tours, steps) "Every path was tried: {tours} in {steps}." | "Se probó todo: {tours} en {steps}.";
    goes_on_after_a_tour(square) "To look for another, {square} is taken back." | "Para buscar otro, vuelta atrás desde {square}.";
    next_tour_takes_a_search(searches)
        "The next tour takes a search from the start: {searches}." | "El siguiente recorrido exige buscar desde el inicio: {searches}.";
    tour_closes() "One more jump closes it." | "Un salto más lo cierra.";
    search_exhausted(steps) "No tour: every path was tried, in {steps}." | "No hay recorrido: se probó todo, en {steps}.";

    off_the_board() "The knight must stay on the board." | "El caballo no puede salir del tablero.";
    not_a_jump(from, to)
        "A knight goes two squares one way and one across: {from} to {to} is no such jump."
        | "El caballo avanza dos casillas y una de lado: de {from} a {to} no es un salto.";
    already_visited(square, number)
        "Each square is visited only once: {square} is already square {number}."
        | "Cada casilla se visita una sola vez: {square} ya es la número {number}.";
    point_first() "Point at a square with the arrows first, or press a jump's number." | "Señala antes una casilla con las flechas, o pulsa el número de un salto.";

    doom_stranded(square) "{square} would have no way in" | "{square} se queda sin entrada";
    doom_two_ends(one, other) "{one} and {other} would both have to be last" | "{one} y {other} tendrían que ser las dos la última";
    doom_colour(square) "{square} would have to be last, but has the wrong colour" | "{square} tendría que ser la última, y no es de ese color";
    doom_cut_off(square) "{square} would be cut off from the knight" | "{square} queda incomunicada";
    doom_far(square) "{square} would have to be last, but is no jump from the start" | "{square} tendría que ser la última, y no está a un salto de la casilla inicial";
    doom_no_way_back(square) "no way back to {square} would be left" | "no queda forma de volver a {square}";

    title_jumps(square) "Jumps from {square}" | "Saltos desde {square}";
    fate_off_board() "off the board" | "fuera del tablero";
    fate_visited(number) "visited ({number})" | "visitada ({number})";
    fate_failed() "failed" | "falló";
    fate_explored() "explored" | "explorado";
    fate_strands(square) "strands {square}" | "aísla {square}";
    fate_next() "next" | "ahora";
    fate_free() "free" | "libre";
    onward(count) "{count} onward" | "opciones {count}";
    title_code() "Pseudocode" | "Seudocódigo";
    knight_code()
"@show
visit(square, n)
 mark square with n  @mark
open:  if n = all: return yes  @done
closed:  full, closes: return yes  @done
classic:  for each jump, in order:  @each
fewest:  for jumps, fewest first:  @each
plain:   if not free: skip it  @test
prunes:   not free or doomed: skip  @test
  if visit(there, n+1):
   return yes
 unmark square  @unmark
 return no" |
"@show
visitar(casilla, n)
 marcar casilla con n  @mark
open:  si n = todas: devolver sí  @done
closed:  si cierra: devolver sí  @done
classic:  por cada salto, en orden:  @each
fewest:  primero, menos opciones:  @each
plain:   si no está libre: omitir  @test
prunes:   ocupada o inútil: omitir  @test
  si visitar(destino,n+1):
   devolver sí
 desmarcar casilla  @unmark
 devolver no";
    knight_code_for_all()
"@show
visit(square, n)
 mark square with n  @mark
open:  if n = all: count a tour  @done
closed:  full, closes: count a tour  @done
classic:  for each jump, in order:  @each
fewest:  for jumps, fewest first:  @each
plain:   if not free: skip it  @test
prunes:   not free or doomed: skip  @test
  visit(there, n+1)
 unmark square  @unmark" |
"@show
visitar(casilla, n)
 marcar casilla con n  @mark
open:  si n = todas: contar uno  @done
closed:  si cierra: contar uno  @done
classic:  por cada salto, en orden:  @each
fewest:  primero, menos opciones:  @each
plain:   si no está libre: omitir  @test
prunes:   ocupada o inútil: omitir  @test
  visitar(destino, n+1)
 desmarcar casilla  @unmark";
    code_depth(calls) "Calls in progress: {calls}" | "Llamadas en curso: {calls}";

    legend_order() "order in the tour" | "orden de visita";
    legend_jump() "where jump 3 lands" | "destino del salto 3";
    legend_onward() "2 jumps lead on" | "quedan 2 saltos";
    legend_coordinates() "row, column" | "fila, columna";
    legend_chess() "file and rank" | "columna y fila";

    title_search_tree() "Search tree" | "Árbol de búsqueda";
    heading_failed() "failed" | "falló";
    heading_explored() "done" | "visto";
    heading_to_try() "to try" | "queda";
    heading_steps() "steps" | "pasos";
    branch_cut() "cut" | "poda";
    search_tree_key()
        "×40 is a branch that failed after 40 steps; 3:×40 is three, in all. (5) is jump 5."
        | "×40 es una rama que falló tras 40 pasos; 3:×40, tres en total. (5) es el salto 5.";
    search_tree_key_for_all()
        "×40 is a branch that was done after 40 steps; 3:×40 is three, in all. (5) is jump 5."
        | "×40 es una rama que se agotó tras 40 pasos; 3:×40, tres en total. (5) es el salto 5.";

    ask_for_a_jump()
        "What next? Press a jump's number or pick a square; u if the knight goes back."
        | "¿Qué toca? Pulsa el número de un salto o elige casilla; u si vuelve atrás.";
    answer_jump(jump, square) "The answer: jump {jump}, to {square}." | "La respuesta: el salto {jump}, a {square}.";
    answer_goes_back() "The answer: no jump is left to try, so the knight goes back (u)." | "La respuesta: no queda salto que probar, así que vuelve atrás (u).";
    guess_comes_later(due, guessed) "Jump {due} comes before jump {guessed}, and it is free." | "El salto {due} va antes que el {guessed}, y está libre.";
    guess_has_more_onward(guessed, more, due, fewer)
        "Jump {guessed} has {more} onward, and jump {due} only {fewer}. The fewest go first."
        | "Al salto {guessed} le quedan {more} opciones, y al {due}, solo {fewer}. Va primero el de menos.";
    guess_loses_the_tie(due, guessed)
        "Jumps {due} and {guessed} have as many onward, and jump {due} comes first."
        | "Los saltos {due} y {guessed} tienen las mismas opciones, y el {due} va antes.";
    guess_has_failed(guessed) "Jump {guessed} has been tried from here, and it failed." | "El salto {guessed} ya se probó desde aquí, y falló.";
    guess_is_explored(guessed) "Jump {guessed} has been explored from here already." | "El salto {guessed} ya se exploró desde aquí.";
    guess_is_pruned(guessed, doom) "Jump {guessed} is skipped: {doom}." | "El salto {guessed} se omite: {doom}.";
    guess_goes_back_too_soon(due)
        "The knight goes back only when no jump is left, and jump {due} is still free."
        | "Solo se vuelve atrás si no queda ningún salto, y el {due} sigue libre.";

    title_tiles() "Core and tiles" | "Núcleo y losetas";
    tiles_only_core() "The board is small enough to be all core: it is simply searched." | "El tablero es tan pequeño que todo es núcleo: basta con buscar.";
    tiles_how(core, tiles)
        "Only the {core} core (•) was searched. Ready-made paths through {tiles} are spliced in at the corners."
        | "Solo se buscó en el núcleo (•), de {core}. Por las esquinas se empalman caminos ya hechos: {tiles}.";
    in_core() "The knight is in the core." | "Ahora está en el núcleo.";
    in_tile() "The knight is in a tile." | "Ahora está en una loseta.";

    title_effort() "Effort" | "Esfuerzo";
    effort_depth(deepest) "Depth so far; deepest {deepest}" | "Profundidad; récord {deepest}";
    effort_busiest(square, times) "Busiest: {square} ({times})" | "Más visitada: {square} ({times})";
    effort_entries() "entries" | "visitas";
    effort_catching_up(share) "Replaying the run: {share}%" | "Repasando la búsqueda: {share}%";

    the_tour_found() "the tour found" | "el recorrido hallado";
    walk_begins() "The tour that the search found, with no dead ends." | "El recorrido que halló la búsqueda, sin callejones.";

    title_race() "Race" | "Carrera";
    race_rules() "Two solvers, one board, one clock. a and b choose them." | "Dos métodos, un tablero, un reloj. Se eligen con a y b.";
    race_leader(solver, steps) "{solver} finished in {steps}; the other goes on." | "{solver} terminó en {steps}; el otro sigue.";
    race_won(solver, steps, other) "{solver} wins: {steps} against {other}." | "Gana {solver}: {steps} frente a {other}.";
    race_tied(steps) "A tie: {steps} each." | "Empate: {steps} cada uno.";
    race_no_tour(steps, other) "There is no tour. To find that out: {steps} against {other}." | "No hay recorrido. Para saberlo: {steps} frente a {other}.";

    how_to_jump()
        "Press a jump's number, click a square, or point with the arrows and Enter."
        | "Pulsa el número de un salto, haz clic en una casilla, o usa flechas e Intro.";
    still_possible(answer) "Tour possible: {answer}" | "¿Hay recorrido? {answer}";
    answer_yes() "yes" | "Sí";
    answer_no() "no" | "No";
    answer_pending() "not known yet" | "Aún no se sabe";
    answer_unknown() "not known" | "No se sabe";
    no_tour_from_here(why) "No tour from here: {why}." | "Desde aquí no hay recorrido: {why}.";
    every_way_fails() "every way to go on was tried" | "se han probado todas las continuaciones";
    hint_jump(jump, square) "Hint: jump {jump}, to {square}, leads to a tour." | "Pista: el salto {jump}, a {square}, lleva a un recorrido.";
    hint_guess(jump, square) "Hint: jump {jump}, to {square}, has the fewest ways on." | "Pista: el salto {jump}, a {square}, es el de menos opciones.";
    hint_start_elsewhere() "Hint: no tour starts here. Set up another puzzle with s." | "Pista: aquí no empieza ningún recorrido. Cambia el problema con s.";
    hint_go_back() "Hint: no jump helps from here. Undo with u." | "Pista: desde aquí no sirve ningún salto. Deshaz con u.";

    about_backtrack() "Tries the jumps in order, and goes back when stuck." | "Prueba los saltos en orden, y vuelve atrás si no puede seguir.";
    about_pruned() "The same, but skips jumps that are provably hopeless." | "Lo mismo, pero omite los saltos que no pueden servir.";
    about_warnsdorff() "Goes first where the fewest jumps lead on." | "Va primero adonde quedan menos opciones.";
    about_tiles() "Builds a tour from tiles, on any board that has one." | "Construye el recorrido con losetas, siempre que lo haya.";
    about_auto() "warnsdorff where it is quick, else tiles." | "warnsdorff si termina pronto; si no, tiles.";
}

impl Lang {
    /// Over what is done with, what is to try, and the steps spent. Where a search goes on after a tour, a
    /// branch that is done with may not have failed.
    pub fn search_tree_headings(self, finds_all: bool) -> [String; 3] {
        let done = if finds_all { self.heading_explored() } else { self.heading_failed() };
        [done, self.heading_to_try(), self.heading_steps()]
    }

    pub fn tours_of(self, problem: Problem, count: u64) -> String {
        let tours = if problem.closed { self.closed_tours(count) } else { self.tours(count) };
        self.tours_from(tours, problem.board, problem.start)
    }

    pub fn work_and_tours(self, counters: Counters) -> String {
        self.tours_so_far(self.tours(counters.tours), self.work_done(counters))
    }

    pub fn tour_of(self, problem: Problem) -> String {
        if problem.closed {
            self.a_closed_tour(problem.board, problem.start)
        } else {
            self.an_open_tour(problem.board, problem.start)
        }
    }

    pub fn no_tour(self, problem: Problem) -> String {
        self.no_tour_in(problem, SquareNames::RowAndColumn)
    }

    pub fn no_tour_in(self, problem: Problem, names: SquareNames) -> String {
        if problem.closed {
            self.no_closed_tour(problem.board)
        } else {
            self.no_open_tour(problem.board, names.of(problem.start))
        }
    }

    pub fn work_done(self, counters: Counters) -> String {
        let [tried, placed, undone] =
            [counters.tried, counters.placed, counters.undone].map(|count| self.number(count));
        self.counters_line(self.steps(counters.steps()), tried, placed, undone)
    }

    /// The theorem, in words that a student can follow.
    pub fn obstacle(self, problem: Problem, obstacle: Obstacle) -> String {
        let area = problem.board.area();
        match obstacle {
            Obstacle::Unreachable => self.why_unreachable(),
            Obstacle::Colour if problem.closed => self.why_colour_closed(self.squares(area)),
            Obstacle::Colour => {
                self.why_colour(self.number(area.div_ceil(2) as u64), self.number(area as u64 / 2))
            }
            Obstacle::FourRows => self.why_four(
                if problem.board.rows == 4 { self.rows_word() } else { self.columns_word() },
                if problem.closed { self.any_closed_tour() } else { self.a_tour_from_inside() },
            ),
            Obstacle::SmallBoard => self.why_small_board(),
        }
    }

    /// A clause, with no capital and no full stop.
    pub fn doom(self, doom: Doom, names: SquareNames) -> String {
        match doom {
            Doom::Stranded(square) => self.doom_stranded(names.of(square)),
            Doom::TwoEnds(one, other) => self.doom_two_ends(names.of(one), names.of(other)),
            Doom::WrongColour(square) => self.doom_colour(names.of(square)),
            Doom::CutOff(square) => self.doom_cut_off(names.of(square)),
            Doom::FarFromStart(square) => self.doom_far(names.of(square)),
            Doom::NoWayBack(square) => self.doom_no_way_back(names.of(square)),
        }
    }

    /// The theorem in a line or two.
    pub fn obstacle_in_brief(
        self,
        problem: Problem,
        obstacle: Obstacle,
        names: SquareNames,
    ) -> String {
        match obstacle {
            Obstacle::FourRows => {
                format!("{} {}", self.no_tour_in(problem, names), self.why_four_in_brief())
            }
            _ => self.obstacle(problem, obstacle),
        }
    }

    /// The names of all solvers, as a list to choose from.
    pub fn solvers(self) -> String {
        self.one_of(Method::ALL.iter().map(|method| method.name()))
    }

    /// Likewise, of those that search.
    pub fn searches(self) -> String {
        let searches = Method::ALL.iter().filter(|method| method.strategy().is_some());
        self.one_of(searches.map(|method| method.name()))
    }

    pub fn about_method(self, method: Method) -> String {
        match method {
            Method::Backtrack => self.about_backtrack(),
            Method::Pruned => self.about_pruned(),
            Method::Warnsdorff => self.about_warnsdorff(),
            Method::Tiles => self.about_tiles(),
            Method::Auto => self.about_auto(),
        }
    }
}
