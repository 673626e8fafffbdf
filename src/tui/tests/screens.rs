//! The screens that every rule of looks is held against.

use super::*;
use crate::puzzle::knight::Method::*;

const ILLEGAL_GRID: &str =
    include_str!("../../../tests/data/samples/knight-5-illegal-jump-to-12.txt");
const ILLEGAL_LIST: &str = include_str!("../../../tests/data/samples/hanoi-3-illegal-move-4.txt");

/// A name, a puzzle, and the keys that lead to the screen.
pub fn screens() -> Vec<(&'static str, TabOpener, &'static str)> {
    let corner = (1, 1);
    vec![
        ("hanoi_opening", hanoi(5), ""),
        ("hanoi_recursion", hanoi(3), "→→→"),
        ("hanoi_return", hanoi(3), "→→→.."),
        ("hanoi_tree", hanoi(5), "g12⏎{tree}"),
        ("hanoi_rule", hanoi(5), "g12⏎{rule}"),
        ("hanoi_binary", hanoi(5), "g12⏎{binary}"),
        ("hanoi_moves", hanoi(5), "g12⏎{moves}"),
        ("hanoi_legend", hanoi(64), "{legend}"),
        ("hanoi_whole_tree", hanoi(4), "g5⏎{tree}f"),
        ("hanoi_map", hanoi(3), "→→→{map}"),
        ("hanoi_python", hanoi(3), "→→k"),
        ("hanoi_predicting", hanoi(3), "→{tree}wcb"),
        ("hanoi_64_discs", hanoi(64), "g1e18⏎"),
        ("hanoi_12_discs", hanoi(12), "g1300⏎"),
        ("hanoi_large_view", hanoi(5), "g12⏎f"),
        ("hanoi_stage_alone", hanoi(5), "g12⏎ff"),
        ("hanoi_solved", hanoi(5), "⇲"),
        ("hanoi_mixed", hanoi(3), "s⇥BBA⇥AAB⏎→"),
        ("hanoi_by_hand", hanoi(3), "pabab"),
        ("hanoi_question", hanoi(3), "pab]"),
        ("hanoi_illegal", hanoi_replay(3, ILLEGAL_LIST), "⇲"),
        ("hanoi_four_pegs", variant(6, 4, Rule::Any), "g7⏎"),
        ("hanoi_six_pegs", variant(12, 6, Rule::Any), "⇲"),
        ("hanoi_adjacent", variant(3, 3, Rule::Adjacent), "g20⏎{map}"),
        ("hanoi_cyclic", variant(4, 3, Rule::Cyclic), "g20⏎"),
        ("hanoi_help", hanoi(3), "?"),
        ("hanoi_bad_step", hanoi(3), "g1,00⏎"),
        ("knight_jumps", knight(8, 8, corner, Backtrack), "g14⏎"),
        ("knight_taken_back", knight(3, 4, corner, Backtrack), "d→"),
        ("knight_warnsdorff", knight(8, 8, corner, Warnsdorff), "→"),
        ("knight_pruned", knight(8, 8, corner, Pruned), "d"),
        ("knight_code", knight(8, 8, corner, Backtrack), "g14⏎{code}."),
        ("knight_effort", knight(5, 5, corner, Backtrack), "⇲{effort}"),
        ("knight_tree", knight(8, 8, corner, Backtrack), "g1e6⏎{tree}f"),
        ("knight_c", knight(8, 8, corner, Warnsdorff), "→→kkk"),
        ("knight_predicting", knight(8, 8, corner, Backtrack), "g14⏎w6"),
        ("knight_tiles", knight(12, 18, corner, Tiles), "g70⏎"),
        ("knight_zoomed", knight(256, 256, corner, Warnsdorff), "g40000⏎z"),
        ("knight_colour", knight(5, 5, (1, 2), Auto), ""),
        ("knight_four_rows", knight(4, 8, (2, 2), Auto), ""),
        ("knight_exhausted", knight(4, 4, corner, Auto), "⇲"),
        ("knight_closed", knight(6, 6, corner, Pruned), "s⇥⇥ ⏎⇲"),
        ("knight_next_tour", knight(5, 5, corner, Pruned), "nnn"),
        ("knight_every_tour", knight(5, 5, corner, Pruned), "nn⇲"),
        ("knight_walk", knight(5, 5, corner, Backtrack), "⇲⏎⇲"),
        ("knight_set_up", knight(5, 5, corner, Auto), "s7⇥→"),
        ("knight_race", knight(6, 6, corner, Backtrack), "v⇲"),
        ("knight_by_hand", knight(5, 5, corner, Auto), "p12h"),
        ("knight_illegal", knight_replay(ILLEGAL_GRID), "⇲"),
        ("knight_command", knight(8, 8, corner, Auto), "→→c"),
        ("knight_help", knight(8, 8, corner, Auto), "?"),
    ]
}

/// More screens that have to fit, with the longest numbers and sentences.
pub fn extremes() -> Vec<(&'static str, TabOpener, &'static str)> {
    vec![
        ("", hanoi(64), "{each}⇲←{each}5{each}⇲{each}..."),
        ("", hanoi(64), "g2^63⏎{each}o,uuupabhc?"),
        ("", hanoi(64), "⇲pcap⇲{each}"),
        ("", hanoi(22), "g1234567⏎{each}⇲"),
        ("", hanoi(9), "g255⏎{each}→{each}[{each}]]{each}"),
        ("", hanoi(20), "g2^19⏎kkkk"),
        ("", hanoi(64), "g2^63⏎{tree}wabh?⎋{each}f{each}"),
        ("", knight(8, 8, (1, 1), Pruned), "g50⏎w12345678uh?⎋{each}f{each}"),
        ("", knight(6, 6, (1, 1), Warnsdorff), "s⇥⇥ ⏎g500⏎k.k.k.fkkkk"),
        (
            "",
            variant(64, 3, Rule::Adjacent),
            "{each}g50%⏎{each}...f{each}ff5{each}⇲{each}c⎋←wabh?⎋⎋pabh",
        ),
        ("", variant(64, 3, Rule::Cyclic), "g70%⏎{each}...wbch⎋pbcahp⇲{each}s⇥⇥⇥ ⏎"),
        ("", variant(64, 4, Rule::Any), "g40%⏎{each}...f{each}ffpw12h⎋⇲{each}"),
        ("", variant(64, 6, Rule::Any), "g40%⏎{each}...f{each}ffp⇲{each}"),
        ("", variant(6, 6, Rule::Any), "→→→p16h25?⎋p⇲"),
        ("", knight(5, 6, (1, 1), Pruned), "s⇥⇥ ⇥⇥ ⏎nn→.{each}⇲{each}v⇲⎋⇤nw1u?"),
        ("", knight(8, 8, (1, 1), Tiles), "ns⇥⇥⇥⇥ ⏎ ⇥1⏎⌫21345678⏎"),
        ("", knight(8, 8, (1, 1), Warnsdorff), "nng1e6⏎{each}f{each}"),
        ("", hanoi(1), "[→{each}v"),
        ("", hanoi(5), "s65⏎⌫⇥BBA⏎⇥X⏎⌫B⇥⌫3⏎⇲ou"),
        ("", hanoi_replay(3, "A->B\nA->C\nB->C\nA->B\nC->A\nC->B\nA->B"), "⇲{each}c"),
        ("", knight(256, 256, (200, 200), Warnsdorff), "]g60000⏎..{each}zv→?"),
        ("", knight(256, 256, (200, 200), Tiles), "→z⇲{each}p"),
        ("", knight(255, 255, (200, 201), Pruned), "→→→.ps⇥⇥ "),
        ("", knight(8, 4, (2, 2), Auto), "p?⎋⏎1s999⏎⌫⌫⇥99,99⏎"),
        ("", knight(7, 7, (1, 1), Pruned), "s⇥⇥ ⏎p"),
        ("", knight(8, 8, (1, 1), Pruned), "g20⏎........{code}p12345678→⏎p"),
        ("", knight(3, 3, (2, 2), Backtrack), " v"),
        ("", knight(1, 1, (1, 1), Auto), "[{each}"),
    ]
}
