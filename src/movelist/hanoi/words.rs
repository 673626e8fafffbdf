//! The vocabulary of Hanoi moves, in English and Spanish, and the sets of names that pegs go by.

use std::fmt;

use crate::puzzle::hanoi::Peg;

/// What a file calls a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Letter(u8),
    Number(u64),
    /// Left, middle or right.
    Side(Peg),
    /// Source, auxiliary or target, as A, B and C.
    Role(Peg),
}

impl Name {
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Letter(letter) => char::from(letter).to_ascii_uppercase().fmt(f),
            Self::Number(u64::MAX) => "?".fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Side(peg) | Self::Role(peg) => peg.fmt(f),
        }
    }
}

/// A set of three names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Naming {
    Letters(&'static [u8; 3]),
    NumbersFrom(u64),
    Sides,
    Roles,
}

impl Naming {
    /// Of two that fit equally well, the earlier is meant.
    pub const ALL: [Self; 10] = [
        Self::Letters(b"abc"),
        Self::NumbersFrom(1),
        Self::NumbersFrom(0),
        Self::Sides,
        Self::Roles,
        Self::Letters(b"xyz"),
        Self::Letters(b"lmr"),
        Self::Letters(b"sad"),
        Self::Letters(b"sat"),
        Self::Letters(b"oad"),
    ];

    /// The peg of that name. `roles` are the run's source, auxiliary and target.
    #[inline]
    pub fn peg(self, name: Name, roles: [Peg; 3]) -> Option<Peg> {
        match (self, name) {
            (Self::Letters(letters), Name::Letter(letter)) => {
                letters.iter().position(|&known| known == letter).map(|index| Peg::ALL[index])
            }
            (Self::NumbersFrom(first), Name::Number(number)) => {
                Peg::ALL.get(usize::try_from(number.checked_sub(first)?).ok()?).copied()
            }
            (Self::Sides, Name::Side(peg)) => Some(peg),
            (Self::Roles, Name::Role(role)) => Some(roles[role.index()]),
            _ => None,
        }
    }
}

/// What a word or a mark does in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Name(Name),
    From,
    To,
    Via,
    /// "Move" in any of its forms.
    Verb,
    /// "Disc", before its number is joined to it.
    DiscWord,
    Disc(u64),
    /// "Step": its number counts moves.
    StepWord,
    /// "Peg".
    Noun,
    /// A word of titles, prompts, totals and call traces.
    Heading,
    Colon,
    Other,
}

/// `None` for a word that means nothing here and does not break a phrase.
pub(super) fn part_of(word: &str) -> Option<Part> {
    let side = |peg| Part::Name(Name::Side(peg));
    let role = |peg| Part::Name(Name::Role(peg));
    Some(match word {
        "n" | "the" | "la" | "el" | "number" | "numero" | "num" | "no" | "nro" | "top" | "of"
        | "size" | "tamano" | "superior" | "one" | "un" | "and" | "it" | "over" | "back" => {
            return None;
        }
        _ if word.len() == 1 && word != "<" => Part::Name(Name::Letter(word.as_bytes()[0])),
        "left" | "izquierda" | "izquierdo" | "izq" | "first" | "primera" => side(Peg::A),
        "middle" | "mid" | "center" | "centre" | "centro" | "central" | "medio" | "second"
        | "segunda" => side(Peg::B),
        "right" | "derecha" | "derecho" | "der" | "third" | "tercera" => side(Peg::C),
        "source" | "src" | "start" | "origin" | "origen" | "inicio" | "inicial" | "fuente"
        | "beg" => role(Peg::A),
        "auxiliary" | "auxiliar" | "aux" | "spare" | "helper" | "temp" | "tmp" | "temporary"
        | "temporal" | "intermediate" | "intermedio" | "intermedia" | "buffer" => role(Peg::B),
        "target" | "destination" | "dest" | "dst" | "end" | "goal" | "destino" | "final"
        | "fin" => role(Peg::C),
        "from" | "de" | "del" | "desde" => Part::From,
        "to" | "onto" | "into" | "on" | "al" | "hacia" | "hasta" | "para" => Part::To,
        "via" | "using" | "through" | "usando" | "utilizando" | "mediante" => Part::Via,
        "move" | "moved" | "moving" | "mover" | "mueve" | "muevo" | "mueva" | "moviendo"
        | "movido" | "movemos" | "movimiento" | "mov" | "pasar" | "pasa" | "llevar" | "lleva"
        | "transfer" | "shift" | "take" | "put" | "place" => Part::Verb,
        "disk" | "disc" | "disco" | "ring" | "plate" | "anillo" | "aro" | "ficha" => Part::DiscWord,
        "step" | "paso" | "turn" | "turno" | "jugada" => Part::StepWord,
        "peg" | "rod" | "tower" | "pole" | "pillar" | "post" | "stack" | "needle" | "pin"
        | "column" | "torre" | "varilla" | "poste" | "palo" | "columna" | "pila" | "aguja"
        | "eje" | "estaca" | "barra" => Part::Noun,
        "disks" | "discs" | "discos" | "rings" | "anillos" | "moves" | "movimientos" | "steps"
        | "pasos" | "pegs" | "rods" | "towers" | "torres" | "varillas" | "hanoi" | "solution"
        | "solucion" | "solve" | "solving" | "solved" | "resolver" | "resolviendo" | "total"
        | "enter" | "entering" | "how" | "input" | "choose" | "introduce" | "introduzca"
        | "ingrese" | "ingresa" | "digite" | "cuantos" | "elige" | "height" | "altura" | "call"
        | "calling" | "called" | "llamada" | "llamando" | "return" | "returning" | "exit"
        | "leaving" | "depth" | "objetivo" | "done" | "time" | "tiempo" | "state" | "estado" => {
            Part::Heading
        }
        _ => Part::Other,
    })
}
