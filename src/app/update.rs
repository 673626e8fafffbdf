//! What each action does to the app: its own actions here, the rest passed to the puzzle.

use super::{Action, App, Field, Form, Lesson, Overlay, Pending, Tab, Topic, Wish};
use crate::notation;
use crate::palette::Shade;
use crate::puzzle::Step;
use crate::text::Complaint;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        self.complaint = None;
        match action {
            Action::Quit => self.wish = Some(Wish::Quit),
            Action::Suspend => self.wish = Some(Wish::Suspend),
            Action::OtherLanguage => self.look.lang = self.look.lang.other(),
            Action::OtherTheme if self.look.shade == Shade::Dark => self.look.shade = Shade::Light,
            Action::OtherTheme => self.look.shade = Shade::Dark,
            _ => match self.overlay.take() {
                None => self.act_on_stage(action),
                Some(_) if action == Action::Close => {}
                Some(overlay) => self.act_in(overlay, action),
            },
        }
    }

    fn act_on_stage(&mut self, action: Action) {
        match action {
            Action::Help => self.overlay = Some(Overlay::Help),
            Action::AskForStep => {
                self.open(Overlay::GoTo(Form::new(vec![Field::text(Topic::Step, "")])))
            }
            Action::SetUp => self.open(Overlay::SetUp(self.lesson().form())),
            Action::ShowCommand => self.show_command(),
            Action::OtherTab if self.tab == Tab::Hanoi => {
                self.act_on_stage(Action::Show(Tab::Knight))
            }
            Action::OtherTab => self.act_on_stage(Action::Show(Tab::Hanoi)),
            Action::Show(tab) => {
                self.lesson_mut().transport_mut().pause();
                self.tab = tab;
            }
            Action::Close if !self.lesson().has_something_open() => {
                self.ask_if(self.has_own_moves(), Pending::Quit)
            }
            _ => self.ask_if(self.lesson().would_discard(action), Pending::Act(action)),
        }
    }

    /// An overlay stays open unless the action is done with it.
    fn act_in(&mut self, mut overlay: Overlay, action: Action) {
        match (&mut overlay, action) {
            (Overlay::Question(pending), Action::Accept) => return self.carry_out(pending.clone()),
            (Overlay::GoTo(form), Action::Accept) => match self.step_in(form) {
                Ok(step) => return self.act_on_stage(Action::Seek(step)),
                Err(complaint) => form.complaint = Some(complaint),
            },
            (Overlay::SetUp(form), Action::Accept) => {
                match self.lesson().validate(form, self.look.lang) {
                    Ok(()) => {
                        let discards = self.lesson().has_own_moves();
                        return self.ask_if(discards, Pending::Apply(form.clone()));
                    }
                    Err(complaint) => form.complaint = Some(complaint),
                }
            }
            (Overlay::GoTo(form), _) => form.edit(action),
            (Overlay::SetUp(form), _) => self.lesson().edit(form, action),
            _ => {}
        }
        self.overlay = Some(overlay);
    }

    fn open(&mut self, overlay: Overlay) {
        self.lesson_mut().transport_mut().pause();
        self.overlay = Some(overlay);
    }

    fn ask_if(&mut self, discards: bool, pending: Pending) {
        if discards { self.open(Overlay::Question(pending)) } else { self.carry_out(pending) }
    }

    fn carry_out(&mut self, pending: Pending) {
        let lang = self.look.lang;
        match pending {
            Pending::Act(action) => self.complaint = self.lesson_mut().act(action, lang).err(),
            Pending::Apply(form) => self.lesson_mut().apply(&form),
            Pending::Quit => self.wish = Some(Wish::Quit),
        }
    }

    fn has_own_moves(&self) -> bool {
        self.hanoi.has_own_moves() || self.knight.has_own_moves()
    }

    fn step_in(&self, form: &Form) -> Result<Step, Complaint> {
        let lang = self.look.lang;
        let place = notation::place(form.text(Topic::Step), lang)?;
        place.step(self.status().total).ok_or_else(|| lang.share_of_a_search())
    }

    fn show_command(&mut self) {
        let Some(arguments) = self.lesson().arguments() else {
            self.complaint = Some(self.look.lang.no_command_for_this());
            return;
        };
        let command = match self.status().step {
            0 => format!("knightower {arguments}"),
            step => format!("knightower {arguments} --at {step}"),
        };
        self.command = Some(command.clone());
        self.open(Overlay::Command(command));
    }
}
