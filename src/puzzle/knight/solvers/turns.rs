//! Jumps as a search sees them: by their places in its order, so that every order is as fast as any other.

/// A place in the order of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn(u8);

impl Turn {
    /// From 0 to 7.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % 8)
    }

    /// How many jumps have been examined once this one has.
    #[inline]
    pub fn count(self) -> u8 {
        self.0 + 1
    }
}

/// A set of turns, a bit for each. It yields the earliest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turns(pub u32);

impl Turns {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn remove(&mut self, turn: Turn) {
        self.0 &= !(1 << turn.index());
    }

    #[inline]
    pub fn only(self, keeps: impl Fn(Turn) -> bool) -> Self {
        Self(self.fold(0, |kept, turn| kept | u32::from(keeps(turn)) << turn.index()))
    }

    pub fn size(self) -> u8 {
        (self.0 as u8).count_ones() as u8
    }
}

impl Iterator for Turns {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        if self.is_empty() {
            return None;
        }
        let first = Turn(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}
