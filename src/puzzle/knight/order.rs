//! The order in which a search tries the eight jumps.

use std::fmt;

use super::Jump;

/// Every jump, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpOrder([Jump; Jump::COUNT as usize]);

impl JumpOrder {
    pub const CLASSIC: Self = {
        let mut jumps = [Jump::numbered(1); Jump::COUNT as usize];
        let mut index = 0;
        while index < jumps.len() {
            jumps[index] = Jump::numbered(index as u8 + 1);
            index += 1;
        }
        Self(jumps)
    };

    /// `None` unless they are the digits 1 to 8, once each.
    pub fn from_digits(digits: &str) -> Option<Self> {
        let named = |digit: u8| Jump::all().find(|jump| b'0' + jump.number() == digit);
        let jumps: Vec<Jump> = digits.bytes().map(named).collect::<Option<_>>()?;
        let order = Self(jumps.try_into().ok()?);
        Jump::all().all(|jump| order.0.contains(&jump)).then_some(order)
    }

    pub fn jumps(self) -> impl Iterator<Item = Jump> {
        self.0.into_iter()
    }

    /// How many jumps come before this one.
    pub fn place_of(self, jump: Jump) -> usize {
        self.jumps().take_while(|&earlier| earlier != jump).count()
    }
}

/// Writes the order as eight digits.
impl fmt::Display for JumpOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.jumps().try_for_each(|jump| jump.number().fmt(f))
    }
}
