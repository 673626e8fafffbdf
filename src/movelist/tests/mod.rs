mod tours;
mod towers;

use proptest::prelude::*;

use super::knight::Assignment;
use super::*;
use crate::puzzle::hanoi::Peg;
use crate::puzzle::knight::Board;
use crate::setup::HanoiSetup;
use crate::testing::seeded;
use crate::text::Lang;

fn check_hanoi(discs: u8, text: impl AsRef<[u8]>) -> Verdict {
    hanoi::check(text.as_ref(), HanoiSetup::classic(discs), Lang::English)
}

fn check_knight(rows: u32, cols: u32, text: impl AsRef<[u8]>) -> Verdict {
    let assignment = Assignment { board: Board::new(rows, cols), start: None, closed: false };
    knight::check(text.as_ref(), assignment, Lang::English)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_bytes_get_a_harmless_verdict(
        bytes in prop::collection::vec(any::<u8>(), 0..200),
        soup in "([0-9]{1,2}|[a-dA-D]|[ ,:.\n\n]|[(){}\\[\\]]|->|-|from |to |disk |move |start |de |\x1b\\[|\u{9b}|9999999999){0,80}",
    ) {
        for input in [&bytes[..], soup.as_bytes()] {
            for verdict in [check_hanoi(3, input), check_knight(3, 4, input), check_knight(1, 1, input)] {
                prop_assert!(!verdict.sentence.is_empty() && !verdict.sentence.contains(char::is_control));
            }
            prop_assert!(hanoi::discs_meant(input, Peg::A).ok().is_none_or(|discs| (1..=64).contains(&discs)));
            let replay = knight::replay(input, None, false).ok();
            prop_assert!(replay.is_none_or(|it| it.events.len() < it.opening.board().area()));
        }
    }
}
