//! The Tower of Hanoi: its rules, captions and explanations.

use super::Lang;
use crate::puzzle::hanoi::{Rule, Rules, Tower};

messages! {
    title_hanoi() "Tower of Hanoi" | "Torres de Hanói";
    move_word() "Move" | "Movimiento";
    move_counter(step, total) "Move {step} / {total}" | "Movimiento {step} / {total}";
    moves_a_second(rate) "{rate} moves/s" | "{rate} mov./s";
    total_moves(total) "Total moves: {total}" | "Total de movimientos: {total}";
    stopped_at_move(step, total) "Stopped at move {step} of {total}." | "Detenido en el movimiento {step} de {total}.";
    hanoi_rules(goal)
        "Move the tower to {goal}, one disc at a time, never a larger disc on a smaller one."
        | "Lleva la torre a {goal}, disco a disco, sin poner uno grande sobre uno pequeño.";
    hanoi_rules_mixed(goal)
        "Reach {goal}, one disc at a time, never a larger disc on a smaller one."
        | "Llega a {goal}, disco a disco, sin poner uno grande sobre uno pequeño.";
    hanoi_rules_adjacent(goal)
        "Reach {goal} with moves between neighbouring pegs only: never between A and C."
        | "Llega a {goal} moviendo solo entre varillas vecinas: nunca entre A y C.";
    hanoi_rules_cyclic(goal)
        "Reach {goal} with moves in one direction only: A→B, B→C and C→A."
        | "Llega a {goal} moviendo en un solo sentido: A→B, B→C y C→A.";
    pegs_counted(count) "{count} pegs" | "{count} varillas";
    name_adjacent() "adjacent" | "entre vecinas";
    name_cyclic() "cyclic" | "en ciclo";
    total_is_best_known(total)
        "Total moves: {total}, the fewest known. On so many pegs, nobody has proved that none is shorter."
        | "Total de movimientos: {total}, el mínimo conocido. Con tantas varillas, nadie ha demostrado que sea el mínimo.";
    the_goal() "the goal" | "la meta";
    disc_numbered(disc) "disc {disc}" | "disco {disc}";
    at_the_start() "at the start" | "al principio";
    disc_goes(disc, from, to) "Disc {disc} goes from {from} to {to}." | "El disco {disc} pasa de {from} a {to}.";
    disc_goes_freed(disc, from, to, spare)
        "The smaller discs are out of the way on {spare}, so disc {disc} goes from {from} to {to}."
        | "Los discos menores ya están en {spare}: el disco {disc} pasa de {from} a {to}.";
    call_begins(discs, from, to, spare)
        "A call begins: move {discs} from {from} to {to}, with {spare} as the spare."
        | "Empieza una llamada: llevar {discs} de {from} a {to}, con {spare} de auxiliar.";
    disc_goes_round(disc, from, to, source, target)
        "The way from {source} to {target} is closed, so disc {disc} goes round: now from {from} to {to}."
        | "No hay paso de {source} a {target}: el disco {disc} da un rodeo, ahora de {from} a {to}.";
    call_splits(discs, from, to, aside, spare)
        "A call begins: {discs} from {from} to {to}. It is best to set {aside} aside on {spare}."
        | "Empieza una llamada: {discs} de {from} a {to}. Lo mejor es apartar {aside} en {spare}.";
    call_returns(discs, to) "The call returns, with {discs} on {to}." | "La llamada termina, con {discs} en {to}.";
    base_case() "No discs to move: the base case returns at once." | "No hay discos que mover: el caso base termina enseguida.";
    no_recursion()
        "There are no calls to follow: these moves are not the plain recursion from a tower to a tower."
        | "No hay llamadas que seguir: estos movimientos no son la recursión de una torre a otra.";
    race_is_for_the_knight() "The race is between knight solvers: press Tab first." | "La carrera es entre métodos del caballo: pulsa antes Tab.";
    title_solved() "Solved!" | "¡Resuelto!";
    solved_in_fewest(discs, moves) "{discs} in {moves}. No solution is shorter." | "{discs} en {moves}. No hay solución más corta.";
    solved_in_best_known(discs, moves) "{discs} in {moves}. No shorter solution is known." | "{discs} en {moves}. No se conoce solución más corta.";
    solved_past_the_best_known(discs, moves, best) "{discs} in {moves}. The best known takes {best}." | "{discs} en {moves}. El mínimo conocido es {best}.";
    solved_with_spare(discs, moves, fewest) "{discs} in {moves}. The shortest way takes {fewest}." | "{discs} en {moves}. El mínimo es {fewest}.";
    tower_on_other_peg(peg, goal) "The tower ends on {peg}, but the goal is {goal}." | "La torre termina en {peg}, pero la meta es {goal}.";

    empty_peg(peg) "Peg {peg} is empty: there is no disc to move." | "La varilla {peg} está vacía: no hay disco que mover.";
    same_peg(peg) "A disc must go to another peg, not from {peg} to {peg}." | "El disco debe ir a otra varilla, no de {peg} a {peg}.";
    forbidden_move(from, to) "Under this rule no disc may go from {from} to {to}." | "Con esta regla, ningún disco puede ir de {from} a {to}.";
    larger_on_smaller(larger, smaller)
        "A larger disc may not go on a smaller one: disc {larger} on disc {smaller}."
        | "No se puede poner un disco sobre otro menor: el {larger} sobre el {smaller}.";

    role_from() "from" | "origen";
    role_to() "to" | "destino";
    role_spare() "spare" | "auxiliar";
    role_spare_briefly() "spare" | "aux.";
    role_goal() "goal" | "meta";
    title_recursion() "Recursion" | "Recursión";
    call(discs, from, to, spare) "hanoi({discs}, {from}→{to} via {spare})" | "hanoi({discs}, {from}→{to} por {spare})";
    hanoi_code()
"@show
hanoi(n, from, to, spare)  @header
 if n = 0: return  @base
 hanoi(n-1,from,spare,to)  @first
 move disc n: from → to  @move
 hanoi(n-1,spare,to,from)  @second" |
"@show
hanoi(n, orig, dest, aux)  @header
 si n = 0: volver  @base
 hanoi(n-1,orig,aux,dest)  @first
 mover disco n: orig→dest  @move
 hanoi(n-1,aux,dest,orig)  @second";

    hanoi_code_under_a_rule()
"@show
hanoi(n, from, to, spare)  @header
 if n = 0: return  @base
 if from → to is open:
  hanoi(n-1,from,spare,to)  @first
  move disc n: from → to  @move
  hanoi(n-1,spare,to,from)  @second
 else:
  hanoi(n-1,from,to,spare)  @ahead
  move n: from → spare  @to-spare
  hanoi(n-1,to,from,spare)  @back
  move n: spare → to  @to-target
  hanoi(n-1,from,to,spare)  @ahead-again" |
"@show
hanoi(n, orig, dest, aux)  @header
 si n = 0: volver  @base
 si hay paso orig→dest:
  hanoi(n-1,orig,aux,dest)  @first
  mover n: orig→dest  @move
  hanoi(n-1,aux,dest,orig)  @second
 si no:
  hanoi(n-1,orig,dest,aux)  @ahead
  mover n: orig→aux  @to-spare
  hanoi(n-1,dest,orig,aux)  @back
  mover n: aux→dest  @to-target
  hanoi(n-1,orig,dest,aux)  @ahead-again";
    hanoi_code_on_more_pegs()
"@show
hanoi(n, from, to)  @header
 if n = 0: return  @base
 t = the best split
 hanoi(t, from, aside)  @first
 if n-t = 1: move it  @move
 else hanoi(n-t, from, to)  @rest
 hanoi(t, aside, to)  @second" |
"@show
hanoi(n, orig, dest)  @header
 si n = 0: volver  @base
 t = el mejor reparto
 hanoi(t, orig, aparte)  @first
 si n-t = 1: moverlo  @move
 si no hanoi(n-t,orig,dest)  @rest
 hanoi(t, aparte, dest)  @second";
    split_of(discs) "t of {discs}" | "t de {discs}";
    split_moves() "moves" | "mov.";
    split_why_in_brief(sum) "{sum} is the least." | "{sum} es el mínimo.";
    split_why(sum)
        "The t discs go aside and back with every peg, the rest with one fewer: {sum}. No other t takes fewer."
        | "Los t discos se apartan y vuelven con todas las varillas; el resto, con una menos: {sum}. Ningún otro t lo mejora.";

    title_tree() "Call tree" | "Árbol de llamadas";
    tree_why_adjacent()
        "From end to end, disc n moves twice and the rest cross three times."
        | "De punta a punta, el disco n se mueve dos veces y el resto cruza tres.";
    tree_why_cyclic() "Q takes a tower one peg on, and R two." | "Q lleva una torre a la varilla siguiente; R, dos más allá.";
    tree_why_proved()
        "With the best t, on k pegs. It is proved that no solution is shorter."
        | "Con el mejor t, en k varillas. Está demostrado que no hay atajo.";
    tree_why_best_known()
        "With the best t, on k pegs. It is the best known, with no proof."
        | "Con el mejor t, en k varillas. Es lo mejor conocido, sin demostrar.";

    tree_why()
        "The rest must move before disc n and again after it, so no solution is shorter."
        | "El resto debe moverse antes del disco n y otra vez después: no hay atajo.";

    title_map() "The map" | "El mapa";
    map_why() "Each point is a position, and each line a move." | "Cada punto es una posición; cada línea, un movimiento.";
    map_why_adjacent()
        "The moves make one line through every position." | "Los movimientos forman una línea por todas las posiciones.";
    map_is_a_part(shown, all) "discs 1-{shown}\nof {all}" | "discos 1-{shown}\nde {all}";

    ask_for_a_move()
        "What next? Pick the peg to lift from, and then the one to drop on."
        | "¿Qué toca? Elige de qué varilla sale el disco y a cuál va.";
    answer_move(disc, from, to) "The answer: disc {disc} goes from {from} to {to}." | "La respuesta: el disco {disc} pasa de {from} a {to}.";
    guess_skips_a_call(call)
        "Not yet: {call} begins now, and a call goes all the way down to disc 1 before anything moves."
        | "Aún no: ahora empieza {call}, y una llamada baja hasta el disco 1 antes de mover nada.";
    guess_misses_the_target(call)
        "Right disc, wrong peg: {call} begins now, and takes it straight to its target."
        | "Es ese disco, pero no ahí: ahora empieza {call}, que lo lleva directo a su destino.";
    guess_misses_the_turns(call)
        "Right disc, wrong peg: {call} begins now, and each call below it swaps the target and the spare."
        | "Es ese disco, pero no ahí: empieza {call}, y cada llamada inferior intercambia destino y auxiliar.";
    guess_comes_too_soon(call)
        "Not yet: the smaller discs are out of the way, and {call} has still to move its own disc."
        | "Aún no: los discos menores ya están apartados, y a {call} le falta mover su propio disco.";
    guess_is_longer(left, fewest)
        "After that move the goal is {left} away, and after the solver's it is {fewest}."
        | "Tras ese movimiento la meta queda a {left}, y tras el del programa, a {fewest}.";
    guess_is_another_calls(call) "That is not what {call} does, and the next move is its own." | "Eso no es lo que hace {call}, y le toca mover.";
    guess_is_as_short() "That way is just as short, but the solver takes another." | "Ese camino es igual de corto, pero el programa toma otro.";

    title_rule() "The rule for people" | "Regla práctica";
    rule_odd(round) "Odd moves: disc 1 goes round {round}." | "Impares: el disco 1 sigue la ronda {round}.";
    rule_even() "Even moves: the only move that leaves disc 1 alone." | "Pares: el único movimiento que no toca el disco 1.";
    rule_why_odd(from, to) "This move is odd, so disc 1 goes on from {from} to {to}." | "Este movimiento es impar: el disco 1 sigue de {from} a {to}.";
    rule_why_even(home, disc, from, to)
        "This move is even. Disc 1 is on {home}; of the other two tops the smaller moves: disc {disc}, {from} to {to}."
        | "Este es par. El disco 1 está en {home}; de los otros dos se mueve el menor: el {disc}, de {from} a {to}.";
    rule_not_begun() "Take them in turn. The first move is odd." | "Se alternan. El primer movimiento es impar.";

    title_binary() "Binary" | "Binario";
    binary_not_begun()
        "Count the moves in binary: a bit for each disc, with disc 1 on the right."
        | "Cuenta los movimientos en binario: un bit por disco, con el 1 a la derecha.";
    binary_why(disc)
        "The last 1 is bit {disc} from the right, so disc {disc} moves."
        | "El último 1 es el bit {disc} por la derecha: se mueve el disco {disc}.";
    binary_position()
        "Equal bits side by side are discs on one peg." | "Dos bits vecinos iguales son discos en la misma varilla.";

    title_moves() "Moves" | "Movimientos";
    times_moved() "Times each disc has moved" | "Veces que se movió cada uno";
    only_from_a_tower() "Other views need the solver's run from a tower." | "Las demás vistas son para ir de una torre a otra.";

    title_legend() "The legend" | "La leyenda";
    legend()
        "In 1883 Édouard Lucas told of monks who move 64 golden discs. With their last move the world ends."
        | "Édouard Lucas contó en 1883 que unos monjes mueven 64 discos de oro. Al terminar, se acabará el mundo.";
    left_at_one() "Left, at a move a second:" | "Queda, a uno por segundo:";
    left_at_this_speed() "At this speed:" | "A esta velocidad:";

    moves_made(count) "Moves made: {count}" | "Movimientos hechos: {count}";
    fewest_left(count) "Fewest left: {count}" | "Faltan al menos: {count}";
    last_move_helped() "That move helped." | "Ese movimiento ayudó.";
    last_move_idle() "That move gained nothing." | "Ese movimiento no te acercó.";
    last_move_hurt() "That move set you back." | "Ese movimiento te alejó.";
    how_to_move_discs()
        "Pick a peg to lift from and one to drop on: a b c, 1 2 3, arrows or a click."
        | "Levanta de una varilla y suelta en otra: a b c, 1 2 3, flechas o clic.";
    how_to_move_discs_among(pegs)
        "Pick a peg to lift from and one to drop on: 1 to {pegs}, arrows or a click."
        | "Levanta de una varilla y suelta en otra: del 1 al {pegs}, flechas o clic.";
    holding(disc) "Disc {disc} is lifted. Pick a peg for it." | "Tienes el disco {disc}. Elige dónde soltarlo.";
    hint_move(disc, from, to) "Hint: move disc {disc} from {from} to {to}." | "Pista: mueve el disco {disc} de {from} a {to}.";
}

impl Lang {
    pub fn name_of_call(self, call: Tower) -> String {
        self.call(call.discs, call.from, call.to, call.spares)
    }

    /// What sets these rules apart from the classic ones, in a word or two.
    pub fn variant(self, rules: Rules) -> Option<String> {
        match rules.rule() {
            Rule::Any => rules.has_more_pegs().then(|| self.pegs_counted(rules.pegs().len())),
            Rule::Adjacent => Some(self.name_adjacent()),
            Rule::Cyclic => Some(self.name_cyclic()),
        }
    }

    pub fn explain_rule(self, rule: Rule) -> String {
        match rule {
            Rule::Any => self.explain_any_way(),
            Rule::Adjacent => self.explain_adjacent(),
            Rule::Cyclic => self.explain_cyclic(),
        }
    }
}
