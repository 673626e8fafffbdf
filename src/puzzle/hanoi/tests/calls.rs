use super::*;
use crate::puzzle::Cursor;

/// Runs a call, noting the stack at every call, move and return.
fn recurse(call: Tower, stack: &mut Vec<Tower>, log: &mut Vec<(Activity, Vec<Tower>)>) {
    stack.push(call);
    log.push((Activity::Call, stack.clone()));
    for statement in call.statements() {
        match statement {
            Part::Call(inner) => recurse(inner, stack, log),
            Part::Move(_) => log.push((Activity::Move, stack.clone())),
        }
    }
    log.push((Activity::Return, stack.clone()));
    stack.pop();
}

#[test]
fn the_stack_and_the_debugger_keys_match_a_real_recursion() {
    for (rules, discs) in
        every_form().into_iter().flat_map(|rules| (1..=6).map(move |discs| (rules, discs)))
    {
        let root = rules.tower(discs, Peg::A, rules.last_peg());
        let plan = Plan::new(Pegs::tower(discs, Peg::A), vec![Part::Call(root)]);
        let mut log = Vec::new();
        recurse(root, &mut Vec::new(), &mut log);
        let last_fine = |step| Recursion::new(root, Cursor { step, fine: 0 }).last_fine();
        let moments: Vec<_> = (0..=root.moves())
            .flat_map(|step| (0..=last_fine(step)).map(move |fine| Cursor { step, fine }))
            .collect();
        assert_eq!(moments.len(), log.len());
        let return_from = |first: usize, depth: usize| {
            let ends = |&at: &usize| log[at].0 == Activity::Return && log[at].1.len() == depth;
            moments[(first..log.len()).find(ends).unwrap_or(log.len() - 1)]
        };
        for (at, (stop, stack)) in log.iter().enumerate() {
            let recursion = Recursion::new(root, moments[at]);
            let towers: Vec<_> = recursion.stack().iter().map(|call| call.tower).collect();
            assert_eq!((&recursion.activity(), &towers), (stop, stack), "{:?}", moments[at]);
            let next = moments[(at + 1).min(log.len() - 1)];
            let calls_next =
                log.get(at + 1).is_some_and(|(activity, _)| *activity == Activity::Call);
            let over = match stop {
                Activity::Call => return_from(at, stack.len()),
                _ if calls_next => return_from(at + 1, log[at + 1].1.len()),
                _ => next,
            };
            let out = return_from(at, stack.len() - usize::from(*stop == Activity::Return));
            assert_eq!((recursion.over(), recursion.out()), (over, out), "{:?}", moments[at]);
            if *stop == Activity::Move {
                let made = plan.moves_after(moments[at].step - 1).next().unwrap();
                assert!(recursion.current().statements().contains(&Part::Move(made)));
            }
        }
    }
}

#[test]
fn the_last_move_of_64_discs_returns_through_every_call() {
    let root = Rules::CLASSIC.tower(64, Peg::A, Peg::C);
    let last = Recursion::new(root, Cursor { step: root.moves(), fine: 0 });
    assert_eq!(last.stack().len(), 64);
    let end =
        Recursion::new(root, Cursor { step: root.moves(), fine: crate::puzzle::FineStep::MAX });
    assert_eq!((end.activity(), end.current()), (Activity::Return, root));
}
