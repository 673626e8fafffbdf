//! Finds out whether the knight can still reach some squares, with two flood fills that stop as early as they
//! can.

use super::padded::{FreeSquares, Spot};

/// Which flood fill has reached a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReachedBy {
    Neither,
    FromKnight,
    FromWanted,
}

/// The squares that one flood has met, in order.
#[derive(Clone, Debug, Default)]
struct Flood {
    spots: Vec<Spot>,
    /// How many of them it has spread from.
    spread: usize,
}

impl Flood {
    fn next(&mut self) -> Option<Spot> {
        let spot = *self.spots.get(self.spread)?;
        self.spread += 1;
        Some(spot)
    }
}

/// Scratch space, which is all `Neither` and empty between questions.
#[derive(Clone, Debug)]
pub(super) struct Reach {
    met: Vec<ReachedBy>,
    from_knight: Flood,
    from_wanted: Flood,
}

impl Reach {
    pub fn new(spots: usize) -> Self {
        Self {
            met: vec![ReachedBy::Neither; spots],
            from_knight: Flood::default(),
            from_wanted: Flood::default(),
        }
    }

    pub fn footprint(&self) -> usize {
        self.met.len()
    }

    /// The first of the `wanted` that no path of free squares joins to the knight.
    pub fn first_cut_off(
        &mut self,
        free: &FreeSquares,
        knight: Spot,
        wanted: impl IntoIterator<Item = Spot>,
    ) -> Option<Spot> {
        self.from_knight.spots.push(knight);
        let lost = wanted.into_iter().find(|&spot| !self.joins(free, spot));
        for flood in [&mut self.from_knight, &mut self.from_wanted] {
            flood.spots.drain(..).for_each(|spot| self.met[spot as usize] = ReachedBy::Neither);
            flood.spread = 0;
        }
        lost
    }

    /// The two floods take turns, so a cut is found in the time that its smaller side takes to fill.
    fn joins(&mut self, free: &FreeSquares, wanted: Spot) -> bool {
        if self.met[wanted as usize] == ReachedBy::FromKnight {
            return true;
        }
        self.met[wanted as usize] = ReachedBy::FromWanted;
        self.from_wanted.spots.push(wanted);
        // The knight's side goes first: its own square is not free, so the other cannot meet it.
        for side in [ReachedBy::FromKnight, ReachedBy::FromWanted].into_iter().cycle() {
            let flood = if side == ReachedBy::FromKnight {
                &mut self.from_knight
            } else {
                &mut self.from_wanted
            };
            let Some(spot) = flood.next() else { return false };
            let mut have_met = false;
            for neighbour in free.free_neighbours(spot) {
                let met = &mut self.met[neighbour as usize];
                if *met == ReachedBy::Neither {
                    *met = side;
                    flood.spots.push(neighbour);
                }
                have_met |= *met != side;
            }
            if have_met {
                break;
            }
        }
        for spot in self.from_wanted.spots.drain(..) {
            self.met[spot as usize] = ReachedBy::FromKnight;
            self.from_knight.spots.push(spot);
        }
        self.from_wanted.spread = 0;
        true
    }
}
