//! Numbers, counts of things and lengths of time, as each language writes them.

use super::Lang;
use crate::puzzle::Step;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;

/// A noun in the singular and the plural.
type Noun = [&'static str; 2];

/// Units of time in seconds, from the longest.
type Units = &'static [(f64, Noun)];

const ENGLISH_DAYS: Units = &[
    (DAY, ["day", "days"]),
    (HOUR, ["hour", "hours"]),
    (MINUTE, ["minute", "minutes"]),
    (1.0, ["second", "seconds"]),
];
const SPANISH_DAYS: Units = &[
    (DAY, ["día", "días"]),
    (HOUR, ["hora", "horas"]),
    (MINUTE, ["minuto", "minutos"]),
    (1.0, ["segundo", "segundos"]),
];
const ENGLISH_YEARS: Units = &[
    (1e12 * YEAR, ["trillion years"; 2]),
    (1e9 * YEAR, ["billion years"; 2]),
    (1e6 * YEAR, ["million years"; 2]),
    (YEAR, ["year", "years"]),
];

/// A billón is 10^12, and an English billion is counted in thousands of millones.
const SPANISH_YEARS: Units = &[
    (1e12 * YEAR, ["billón de años", "billones de años"]),
    (1e6 * YEAR, ["millón de años", "millones de años"]),
    (YEAR, ["año", "años"]),
];

/// Without its tilde, the word for a year is another word altogether.
const SPANISH_WITHOUT_YEARS: Units = &[
    (1e8 * YEAR, ["millón de siglos", "millones de siglos"]),
    (100.0 * YEAR, ["siglo", "siglos"]),
    (YEAR / 12.0, ["mes", "meses"]),
];

impl Lang {
    /// A whole number, grouped in threes.
    pub fn number(self, number: impl Into<Step>) -> String {
        let digits = number.into().to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index) % 3 == 0 {
                grouped.push(self.pick(',', ' '));
            }
            grouped.push(digit);
        }
        grouped
    }

    /// A number with a decimal or two if it is small and needs them.
    pub fn decimal(self, number: f64) -> String {
        if number >= 10.0 {
            return self.number(number.round() as Step);
        }
        let digits = format!("{number:.*}", if number < 1.0 { 2 } else { 1 });
        digits.trim_end_matches('0').trim_end_matches('.').replace('.', self.pick(".", ","))
    }

    /// A number in a few characters, as a power of ten if it is large.
    pub fn short(self, number: f64) -> String {
        if number < 1e6 {
            self.decimal(number)
        } else {
            format!("{number:.1e}").replace(".0", "").replace('.', self.pick(".", ","))
        }
    }

    pub fn discs(self, count: impl Into<Step>) -> String {
        self.count(count, ["disc", "discs"], ["disco", "discos"])
    }

    pub fn moves(self, count: impl Into<Step>) -> String {
        self.count(count, ["move", "moves"], ["movimiento", "movimientos"])
    }

    /// Rounded where the digits would not fit a card.
    pub fn moves_in_brief(self, count: Step) -> String {
        if count <= u64::MAX.into() {
            return self.moves(count);
        }
        format!(
            "{} {} {}",
            self.pick("about", "unos"),
            self.short(count as f64),
            self.pick("moves", "movimientos")
        )
    }

    pub fn steps(self, count: impl Into<Step>) -> String {
        self.count(count, ["step", "steps"], ["paso", "pasos"])
    }

    pub fn tours(self, count: u64) -> String {
        self.count(count, ["tour", "tours"], ["recorrido", "recorridos"])
    }

    pub fn closed_tours(self, count: u64) -> String {
        self.count(
            count,
            ["closed tour", "closed tours"],
            ["recorrido cerrado", "recorridos cerrados"],
        )
    }

    pub fn squares(self, count: usize) -> String {
        self.count(count as Step, ["square", "squares"], ["casilla", "casillas"])
    }

    /// The jumps that lead on from a square.
    pub fn exits(self, count: u8) -> String {
        self.count(count, ["exit", "exits"], ["salida", "salidas"])
    }

    pub fn more_calls(self, count: usize) -> String {
        self.count(count as Step, ["more call", "more calls"], ["llamada más", "llamadas más"])
    }

    pub fn tiles(self, count: impl Into<Step>) -> String {
        self.count(count, ["tile", "tiles"], ["loseta", "losetas"])
    }

    /// A length of time in the unit that suits it, up to trillions of years.
    pub fn duration(self, seconds: f64, is_ascii: bool) -> String {
        self.rounded_duration(seconds, is_ascii, to_three_figures)
    }

    /// Like [`Self::duration`], but rounded down.
    pub fn least_duration(self, seconds: f64, is_ascii: bool) -> String {
        self.rounded_duration(seconds, is_ascii, f64::floor)
    }

    fn rounded_duration(self, seconds: f64, is_ascii: bool, round: fn(f64) -> f64) -> String {
        let long_units = match self {
            Self::English => ENGLISH_YEARS,
            Self::Spanish if is_ascii => SPANISH_WITHOUT_YEARS,
            Self::Spanish => SPANISH_YEARS,
        };
        let short_units = self.pick(ENGLISH_DAYS, SPANISH_DAYS);
        let mut units = long_units.iter().chain(short_units);
        let second = short_units[short_units.len() - 1];
        let (size, noun) = units.find(|(size, _)| seconds >= *size).copied().unwrap_or(second);
        let amount = self.decimal(round(seconds / size));
        format!("{amount} {}", noun[usize::from(amount != "1")])
    }

    fn count(self, count: impl Into<Step>, english: Noun, spanish: Noun) -> String {
        let count = count.into();
        format!("{} {}", self.number(count), self.pick(english, spanish)[usize::from(count != 1)])
    }
}

fn to_three_figures(number: f64) -> f64 {
    let unit = 10f64.powf((number.log10().floor() - 2.0).max(0.0));
    if unit > 1.0 { (number / unit).round() * unit } else { number }
}

#[cfg(test)]
mod tests {
    use super::Lang::{English, Spanish};

    #[test]
    fn each_language_has_its_own_numbers() {
        assert_eq!(English.number(u64::MAX), "18,446,744,073,709,551,615");
        assert_eq!(Spanish.moves(16_501_401u32), "16 501 401 movimientos");
        assert_eq!([English.decimal(0.5), Spanish.decimal(0.5)], ["0.5", "0,5"]);
        assert_eq!(English.duration(u64::MAX as f64, false), "585 billion years");
        assert_eq!(Spanish.duration(u64::MAX as f64, false), "585 000 millones de años");
        assert_eq!(Spanish.duration(2.0 * u64::MAX as f64, false), "1,2 billones de años");
        assert_eq!(
            [English.duration(0.0, false), English.duration(60.0, false)],
            ["0 seconds", "1 minute"]
        );
    }

    #[test]
    fn in_ascii_spanish_counts_no_years() {
        assert_eq!(Spanish.duration(u64::MAX as f64, true), "5 850 millones de siglos");
        assert!((0..70).all(|bits| !Spanish.duration(2f64.powi(bits), true).contains("año")));
    }
}
