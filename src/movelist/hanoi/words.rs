//! The few words that say more than a template's values can, in English and Spanish. A file in another
//! language is read without them.

use crate::movelist::tokens::{Kind, Record, Token};

/// Left, middle or right; or source, spare or target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Third {
    First,
    Middle,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// It comes before the peg with that role: "from", "via", "to".
    Before(Third),
    Side(Third),
    Role(Third),
    Disc,
    /// It may stand between "disc" and its number.
    Filler,
    /// "Move" in any of its forms.
    Verb,
    /// A word of titles, prompts, totals and traces.
    Heading,
}

#[rustfmt::skip]
const WORDS: &[(Meaning, &str)] = &[
    (Meaning::Before(Third::First), "from de del desde"),
    (Meaning::Before(Third::Middle), "via using through usando utilizando mediante"),
    (Meaning::Before(Third::Last), "to onto into on al hacia hasta para"),
    (Meaning::Side(Third::First), "left izquierda izquierdo izq first primera"),
    (Meaning::Side(Third::Middle), "middle mid center centre centro central medio second segunda"),
    (Meaning::Side(Third::Last), "right derecha derecho der third tercera"),
    (Meaning::Role(Third::First), "source src start origin origen inicio inicial fuente beg"),
    (Meaning::Role(Third::Middle), "auxiliary auxiliar aux spare helper temp tmp temporary temporal intermediate intermedio intermedia buffer"),
    (Meaning::Role(Third::Last), "target destination dest dst end goal destino final fin"),
    (Meaning::Disc, "disk disc disco ring plate anillo aro ficha"),
    (Meaning::Filler, "number numero num no nro of size tamano"),
    (Meaning::Verb, "move moved moving mover mueve muevo mueva moviendo movido movemos pasar pasa llevar lleva transfer shift take put"),
    (Meaning::Heading, "disks discs discos rings anillos movimientos steps pasos pegs rods towers torres varillas hanoi total \
        solution solucion solve solving solved resolver resolviendo resuelto call calling called llamada llamando \
        enter entering return returning exit leaving"),
];

pub(super) fn meaning(record: Record, token: &Token) -> Option<Meaning> {
    static TABLE: std::sync::LazyLock<rustc_hash::FxHashMap<&str, Meaning>> =
        std::sync::LazyLock::new(|| {
            WORDS
                .iter()
                .flat_map(|&(meaning, words)| words.split(' ').map(move |word| (word, meaning)))
                .collect()
        });
    match token.kind {
        Kind::Word => TABLE.get(record.plain_spelling(token).as_str()).copied(),
        _ => None,
    }
}

pub(super) fn has(record: Record, wanted: Meaning) -> bool {
    record.tokens.iter().any(|token| meaning(record, token) == Some(wanted))
}
