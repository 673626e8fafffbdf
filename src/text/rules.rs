//! Everything that is said about one of Hanoi's rules. A new rule needs its wording here and nowhere else.

use super::Lang;
use crate::puzzle::hanoi::{Rule, Rules};
use crate::setup::HanoiSetup;

messages! {
    hanoi_rules(goal)
        "Move the tower to {goal}, one disc at a time, never a larger disc on a smaller one."
        | "Lleva la torre a {goal}, disco a disco, sin poner uno grande sobre uno pequeño.";
    hanoi_rules_mixed(goal)
        "Reach {goal}, one disc at a time, never a larger disc on a smaller one."
        | "Llega a {goal}, disco a disco, sin poner uno grande sobre uno pequeño.";
    hanoi_rules_adjacent(goal)
        "Reach {goal} with moves between neighbouring pegs only: never between A and C."
        | "Llega a {goal} moviendo solo entre varillas vecinas: nunca entre A y C.";
    hanoi_rules_cyclic(goal)
        "Reach {goal} with moves in one direction only: A→B, B→C and C→A."
        | "Llega a {goal} moviendo en un solo sentido: A→B, B→C y C→A.";

    name_adjacent() "adjacent" | "entre vecinas";
    name_cyclic() "cyclic" | "en ciclo";

    explain_any_way() "A disc may go from any peg to any other." | "Un disco puede ir de cualquier varilla a cualquier otra.";
    explain_adjacent() "On three pegs, never between A and C." | "Con tres varillas, nunca entre A y C.";
    explain_cyclic() "On three pegs, only A→B, B→C and C→A." | "Con tres varillas, solo A→B, B→C y C→A.";

    tree_why()
        "M(n) counts the moves for n discs: the smaller ones move twice, and disc n once."
        | "M(n) cuenta los movimientos de n discos: los menores van dos veces, y el n, una.";
    tree_why_proved()
        "M counts the moves of n discs on k pegs, with t put aside. No solution is shorter."
        | "M cuenta los movimientos de n discos en k varillas, apartando t. No hay atajo.";
    tree_why_best_known()
        "M counts the moves of n discs on k pegs, with t put aside. No shorter way is known."
        | "M cuenta los movimientos de n discos en k varillas, apartando t. No se conoce atajo.";
    tree_why_adjacent()
        "From end to end, disc n moves twice and the rest cross three times."
        | "De punta a punta, el disco n se mueve dos veces y el resto cruza tres.";
    tree_why_cyclic()
        "Q counts the moves to the next peg, and R to the one after."
        | "Q cuenta los movimientos hasta la varilla siguiente; R, hasta la otra.";
}

impl Lang {
    /// The sentence that says what to do, before the first move.
    pub fn task_under(self, rule: Rule, goal: String, is_a_tower: bool) -> String {
        match rule {
            Rule::Any if is_a_tower => self.hanoi_rules(goal),
            Rule::Any => self.hanoi_rules_mixed(goal),
            Rule::Adjacent => self.hanoi_rules_adjacent(goal),
            Rule::Cyclic => self.hanoi_rules_cyclic(goal),
        }
    }

    /// The recurrence that counts the moves, and the sentence that explains it.
    pub fn recurrence(self, setup: HanoiSetup) -> (&'static str, String) {
        const SPLIT: &str = "M(n,k) = 2·M(t,k)+M(n-t,k-1)";
        match setup.rules.rule() {
            Rule::Any if !setup.rules.has_more_pegs() => ("M(n) = 2·M(n-1) + 1", self.tree_why()),
            Rule::Any if setup.is_proved() => (SPLIT, self.tree_why_proved()),
            Rule::Any => (SPLIT, self.tree_why_best_known()),
            Rule::Adjacent => ("M(n) = 3·M(n-1) + 2", self.tree_why_adjacent()),
            Rule::Cyclic => {
                ("Q(n) = 2·R(n-1) + 1\nR(n) = 2·R(n-1) + Q(n-1) + 2", self.tree_why_cyclic())
            }
        }
    }

    /// What sets these rules apart from the classic ones, in a word or two.
    pub fn variant(self, rules: Rules) -> Option<String> {
        match rules.rule() {
            Rule::Any => rules.has_more_pegs().then(|| self.pegs_counted(rules.pegs().len())),
            Rule::Adjacent => Some(self.name_adjacent()),
            Rule::Cyclic => Some(self.name_cyclic()),
        }
    }

    /// Every rule with its explanation, for the help.
    pub fn about_rules(self) -> String {
        let explained = |&rule: &Rule| format!("{}: {}", rule.name(), self.explain_rule(rule));
        Vec::from_iter(Rule::ALL.iter().map(explained)).join(" ")
    }

    pub fn explain_rule(self, rule: Rule) -> String {
        match rule {
            Rule::Any => self.explain_any_way(),
            Rule::Adjacent => self.explain_adjacent(),
            Rule::Cyclic => self.explain_cyclic(),
        }
    }
}
