//! Numbers, counts of things and lengths of time, as each language writes them.

use super::Lang;
use crate::puzzle::Step;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;

/// A noun in the singular and the plural.
type Noun = [&'static str; 2];

impl Lang {
    /// A whole number, grouped in threes.
    pub fn number(self, number: impl Into<Step>) -> String {
        let digits = number.into().to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index) % 3 == 0 {
                grouped.push(self.pick(',', '.'));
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

    pub fn steps(self, count: impl Into<Step>) -> String {
        self.count(count, ["step", "steps"], ["paso", "pasos"])
    }

    pub fn squares(self, count: usize) -> String {
        self.count(count as Step, ["square", "squares"], ["casilla", "casillas"])
    }

    pub fn lines(self, count: impl Into<Step>) -> String {
        self.count(count, ["line", "lines"], ["línea", "líneas"])
    }

    pub fn more_calls(self, count: usize) -> String {
        self.count(count as Step, ["more call", "more calls"], ["llamada más", "llamadas más"])
    }

    pub fn tiles(self, count: impl Into<Step>) -> String {
        self.count(count, ["tile", "tiles"], ["baldosa", "baldosas"])
    }

    /// A length of time in the unit that suits it, up to trillions of years.
    pub fn duration(self, seconds: f64) -> String {
        // 10^9 is a billion in English but mil millones in Spanish, whose billón is 10^12.
        let units: [(f64, Noun, Noun); 8] = [
            (1e12 * YEAR, ["trillion years"; 2], ["billón de años", "billones de años"]),
            (1e9 * YEAR, ["billion years"; 2], ["mil millones de años"; 2]),
            (1e6 * YEAR, ["million years"; 2], ["millón de años", "millones de años"]),
            (YEAR, ["year", "years"], ["año", "años"]),
            (DAY, ["day", "days"], ["día", "días"]),
            (HOUR, ["hour", "hours"], ["hora", "horas"]),
            (MINUTE, ["minute", "minutes"], ["minuto", "minutos"]),
            (1.0, ["second", "seconds"], ["segundo", "segundos"]),
        ];
        let (size, english, spanish) = *units.iter().find(|u| seconds >= u.0).unwrap_or(&units[7]);
        let amount = self.decimal(seconds / size);
        match self.pick(english, spanish)[usize::from(amount != "1")] {
            unit if amount == "1" && unit.starts_with("mil ") => unit.to_owned(),
            unit => format!("{amount} {unit}"),
        }
    }

    fn count(self, count: impl Into<Step>, english: Noun, spanish: Noun) -> String {
        let count = count.into();
        format!("{} {}", self.number(count), self.pick(english, spanish)[usize::from(count != 1)])
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::{English, Spanish};

    #[test]
    fn each_language_has_its_own_numbers() {
        assert_eq!(English.number(u64::MAX), "18,446,744,073,709,551,615");
        assert_eq!(Spanish.moves(16_501_401u32), "16.501.401 movimientos");
        assert_eq!([English.decimal(0.5), Spanish.decimal(0.5)], ["0.5", "0,5"]);
        assert_eq!(English.duration(u64::MAX as f64), "585 billion years");
        assert_eq!(Spanish.duration(u64::MAX as f64), "585 mil millones de años");
        assert_eq!(Spanish.duration(2.0 * u64::MAX as f64), "1,2 billones de años");
        assert_eq!([English.duration(0.0), English.duration(60.0)], ["0 seconds", "1 minute"]);
    }
}
