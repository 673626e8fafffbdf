//! Reads what people type for sizes, squares, positions, steps and speeds, on the command line
//! and in forms alike.

use super::NotationError;
use crate::playback::Speed;
use crate::puzzle::hanoi::{MAX_DISCS, Peg, Pegs, Rule, Rules};
use crate::puzzle::knight::{Board, JumpOrder, MAX_SIDE, Square};
use crate::puzzle::{FineStep, Step};

/// The slowest and the fastest speed, in steps a second. The fastest plays 64 discs in a moment.
const SLOWEST_SPEED: f64 = 0.01;
const FASTEST_SPEED: f64 = 1e20;

/// A place in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Step(Step),
    /// A share of the run, in millionths of a per cent.
    Share(u128),
}

impl Destination {
    const WHOLE: u128 = 100_000_000;

    /// The step in a run of `total` steps, rounded down. A share needs the total.
    pub fn step(self, total: Option<Step>) -> Result<Step, NotationError> {
        match (self, total) {
            (Self::Step(step), None) => Ok(step),
            (Self::Step(step), Some(total)) => Ok(step.min(total)),
            (Self::Share(_), None) => Err(NotationError::ShareOfASearch),
            (Self::Share(share), Some(total)) => {
                // In two parts, since 3^64 times the whole would not fit.
                let share = share.min(Self::WHOLE);
                Ok(total / Self::WHOLE * share + total % Self::WHOLE * share / Self::WHOLE)
            }
        }
    }
}

pub fn discs(text: &str) -> Result<u8, NotationError> {
    let count = digits(text.trim()).and_then(|count| u8::try_from(count).ok());
    let count = count.filter(|count| (1..=MAX_DISCS).contains(count));
    count.ok_or_else(|| NotationError::NotDiscs(text.into()))
}

/// Reads `--fine`. A number past the step's last fine step stands for that last one.
pub fn fine_step(text: &str) -> Result<FineStep, NotationError> {
    let count = digits(text.trim()).ok_or_else(|| NotationError::NotAFineStep(text.into()))?;
    Ok(FineStep::try_from(count).unwrap_or(FineStep::MAX))
}

pub fn rules(pegs: u8, rule: Rule) -> Result<Rules, NotationError> {
    Rules::new(pegs, rule).ok_or(NotationError::RuleOnMorePegs(rule))
}

/// The letters of a position: one for a tower of any height, or one a disc.
pub fn letters(text: &str, rules: Rules) -> Result<Vec<Peg>, NotationError> {
    let peg = |letter| Peg::from_letter(letter).filter(|peg| rules.pegs().contains(peg));
    let pegs: Option<Vec<Peg>> = text.trim().chars().map(peg).collect();
    match pegs.filter(|pegs| !pegs.is_empty()) {
        None => Err(NotationError::NotAPosition { typed: text.into(), rules }),
        Some(pegs) if pegs.len() > MAX_DISCS.into() => {
            Err(NotationError::PositionTooLong { letters: pegs.len() })
        }
        Some(pegs) => Ok(pegs),
    }
}

/// The discs that a position's letters insist on; a single letter fits any number.
pub fn discs_in(letters: &[Peg]) -> Option<u8> {
    (letters.len() > 1).then_some(letters.len() as u8)
}

/// The position that some letters mean for this many discs.
pub fn position(letters: &[Peg], discs: u8) -> Result<Pegs, NotationError> {
    let written = Pegs::from_pegs(letters.iter().copied());
    match *letters {
        [peg] => Ok(Pegs::tower(discs, peg)),
        _ if written.discs() == discs => Ok(written),
        _ => Err(NotationError::PositionOfOtherDiscs { position: written, discs }),
    }
}

/// `8` or `3x4`, of any size. A side too long to count is as long as can be counted.
pub fn board(text: &str) -> Result<Board, NotationError> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| digits(text.trim()).filter(|&side| side > 0).map(saturating_u32);
    let board = side(rows).zip(side(cols)).map(|(rows, cols)| Board::new(rows, cols));
    board.ok_or_else(|| NotationError::NotASize(text.into()))
}

/// The board, if it is small enough to draw.
pub fn drawable(board: Board) -> Result<Board, NotationError> {
    if board.longer_side() <= MAX_SIDE { Ok(board) } else { Err(NotationError::TooLargeToDraw) }
}

/// `ROW,COL` from 1 from the top left, or chess notation with rank 1 at the bottom.
pub fn square(text: &str, board: Board) -> Result<Square, NotationError> {
    let typed = text.trim().to_ascii_lowercase();
    let (row, col) = match (typed.split_once(','), typed.as_bytes()) {
        (Some((row, col)), _) => (digits(row.trim()), digits(col.trim())),
        (None, [file @ b'a'..=b'z', ..]) => {
            let row = |rank| (Step::from(board.rows) + 1).saturating_sub(rank);
            (digits(&typed[1..]).map(row), Some(Step::from(file - b'a') + 1))
        }
        _ => (None, None),
    };
    let (row, col) = row.zip(col).ok_or_else(|| NotationError::NotASquare(text.into()))?;
    let from_zero = |number| saturating_u32(number).wrapping_sub(1);
    Some(Square::new(from_zero(row), from_zero(col)))
        .filter(|&square| board.contains(square))
        .ok_or_else(|| NotationError::OffTheBoard { typed: text.into(), board })
}

/// Whether a square, if this is one, is written in chess notation.
pub fn is_chess(text: &str) -> bool {
    text.trim_start().starts_with(|first: char| first.is_ascii_alphabetic())
}

/// `1000000`, `1,000,000`, `1e6`, `2^63` or `50%`. A step too large to count is past any end.
pub fn destination(text: &str) -> Result<Destination, NotationError> {
    // The quotation marks that `^` needs in a shell may be typed into a form too.
    let typed = text.trim().trim_matches('"').to_ascii_lowercase();
    let destination = if let Some(share) = typed.strip_suffix('%') {
        scaled(share.trim_end(), 6).map(Destination::Share)
    } else if typed.contains('^') {
        power(&typed).map(Destination::Step)
    } else if let Some((mantissa, _)) = typed.split_once('e').filter(|(m, _)| is_ambiguous(m)) {
        return Err(ambiguity(mantissa));
    } else {
        whole(&typed).map(Destination::Step)
    };
    destination.ok_or_else(|| NotationError::NotAStep(text.into()))
}

/// The numbers of the eight jumps, as in `87654321`.
pub fn jump_order(text: &str) -> Result<JumpOrder, NotationError> {
    JumpOrder::from_digits(text.trim()).ok_or_else(|| NotationError::NotAJumpOrder(text.into()))
}

/// Steps a second, or `max`.
pub fn speed(text: &str) -> Result<Speed, NotationError> {
    let typed = text.trim().to_ascii_lowercase();
    if typed == "max" {
        return Ok(Speed::Top);
    }
    if is_ambiguous(&typed) {
        return Err(ambiguity(&typed));
    }
    let fraction = || scaled(&typed, 6).map(|millionths| millionths as f64 / 1e6);
    let rate = whole(&typed).map(|rate| rate as f64).or_else(fraction);
    let rate = rate.filter(|&rate| rate >= SLOWEST_SPEED).map(|rate| rate.min(FASTEST_SPEED));
    rate.map(Speed::PerSecond).ok_or_else(|| NotationError::NotASpeed(text.into()))
}

/// `2^63`, or `2^64 - 1` as the screen writes the length of a run.
fn power(text: &str) -> Option<Step> {
    let (power, less) = text.split_once('-').unwrap_or((text, "0"));
    let (base, exponent) = power.split_once('^')?;
    let power = digits(base.trim())?.saturating_pow(saturating_u32(digits(exponent.trim())?));
    power.checked_sub(digits(less.trim())?)
}

/// Plain digits, saturating.
fn digits(text: &str) -> Option<Step> {
    let append = |sum: Step, letter: char| {
        Some(sum.saturating_mul(10).saturating_add(letter.to_digit(10)?.into()))
    };
    if text.is_empty() { None } else { text.chars().try_fold(0, append) }
}

/// Plain digits, digits grouped in threes by one kind of mark, or a power of ten.
fn whole(text: &str) -> Option<Step> {
    if let Some((mantissa, exponent)) = text.split_once('e') {
        return scaled(mantissa, saturating_u32(digits(exponent)?));
    }
    let Some(mark) =
        text.chars().find(|mark| matches!(mark, ',' | '.' | '_') || mark.is_whitespace())
    else {
        return digits(text);
    };
    let (first, rest) = text.split_once(mark)?;
    let well_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3);
    if well_grouped { digits(&text.replace(mark, "")) } else { None }
}

/// A decimal times 10^`power`, if that is whole.
fn scaled(text: &str, power: u32) -> Option<Step> {
    let (units, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let power = power.checked_sub(decimals.len() as u32)?;
    Some(digits(&format!("{units}{decimals}"))?.saturating_mul(Step::saturating_pow(10, power)))
}

/// Whether its one mark could group thousands or begin decimals, as in `1,000`.
fn is_ambiguous(text: &str) -> bool {
    text.matches(['.', ',']).count() == 1 && !text.contains('e') && whole(text).is_some()
}

fn ambiguity(text: &str) -> NotationError {
    let decimal = text.trim_end_matches('0').trim_end_matches(['.', ',']);
    let decimal = if decimal == text { format!("{text}0") } else { decimal.to_owned() };
    NotationError::Ambiguous {
        typed: text.into(),
        if_grouped: text.replace(['.', ','], ""),
        if_decimal: decimal,
    }
}

fn saturating_u32(number: Step) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn steps_are_read_in_every_promised_form() {
        let step = |text| destination(text).and_then(|it| it.step(Some(u64::MAX.into()))).ok();
        for million in [
            "1000000",
            "1,000,000",
            "1.000.000",
            "1_000_000",
            "1 000 000",
            "1\u{202f}000\u{202f}000",
            "\"10^6\"",
            "1e6",
            "10^6",
            "0,1E7",
        ] {
            assert_eq!(step(million), Some(1_000_000), "{million}");
        }
        assert_eq!(step("50%"), Some((1 << 63) - 1));
        assert_eq!([step("2^14-1"), step("2^14 - 1")], [Some(16_383); 2]);
        assert_eq!(step("2^999"), Some(u64::MAX.into()));
        for bad in [
            "",
            "-1",
            "1 2",
            "2^1-3",
            "1.5",
            "1,00",
            "1,000.000",
            "0,500",
            "1.55e1",
            "1.500e3",
            "e",
            "%",
        ] {
            assert_eq!(step(bad), None, "{bad}");
        }
    }

    #[test]
    fn a_speed_that_could_mean_two_things_is_refused() {
        for half in ["0.5", "0,5", "0.500", ".5"] {
            assert_eq!(speed(half), Ok(Speed::PerSecond(0.5)));
        }
        assert_eq!(speed("1,000,000"), Ok(Speed::PerSecond(1e6)));
        assert!(
            matches!(speed("1,000"), Err(NotationError::Ambiguous { if_grouped, if_decimal, .. }) if if_grouped == "1000" && if_decimal == "1")
        );
        assert!(["0", "-2", "nan", "inf"].iter().all(|bad| speed(bad).is_err()));
    }

    #[test]
    fn squares_count_from_the_top_and_ranks_from_the_bottom() {
        let board = board("3×4").unwrap();
        assert_eq!(square("3, 4", board), Ok(Square::new(2, 3)));
        assert_eq!(square("D1", board), Ok(Square::new(2, 3)));
        assert!(["0,1", "4,1", "e1", "a4", "a0", "1"].iter().all(|s| square(s, board).is_err()));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn whatever_is_accepted_is_in_range(text in "[0-9a-cex×é,._^% -]{0,12}") {
            let chessboard = Board::new(8, 8);
            prop_assert!(square(&text, chessboard).ok().is_none_or(|s| chessboard.contains(s)));
            prop_assert!(board(&text).ok().is_none_or(|board| board.area() > 0));
            prop_assert!(destination(&text).ok().is_none_or(|at| at.step(Some(9)).unwrap() <= 9));
            prop_assert!(speed(&text).ok().is_none_or(|speed| speed.rate(None) > Some(0.0)));
        }
    }
}
