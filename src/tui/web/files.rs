//! A program's output or a lesson that is dropped, pasted or chosen. It is read in the page, and goes nowhere else.

use js_sys::Uint8Array;
use web_sys::{DataTransfer, FileList};

use super::page::{Page, notice_of};
use super::{BrowserResult, with_page};
use crate::lesson::{self, Lesson};
use crate::text::{Complaint, Lang, harmless};
use crate::tui::input::Input;

/// Checking holds up the page, and this much takes a second or two.
const MOST_MEGABYTES: f64 = 10.0;

/// Text goes into a form's field if one is open, and is checked if not.
pub fn receive(page: &mut Page, data: &DataTransfer) -> BrowserResult {
    let text = data.get_data("text/plain")?;
    // A spreadsheet's cells come as text and as a picture of them, and a file as itself and its name.
    let files = data.files().filter(|files| {
        files.get(0).is_some_and(|file| text.is_empty() || !file.type_().starts_with("image/"))
    });
    let name = page.app.look.lang.pasted_text();
    match files {
        Some(files) => check(page, &files),
        None if page.app.form_mut().is_some() => page.app.handle(Input::Paste(text)),
        None if fits(page, &name, text.len() as f64) => take(page, &name, text.as_bytes()),
        None => {}
    }
    Ok(())
}

pub fn check(page: &mut Page, files: &FileList) {
    let Some(file) = files.get(0) else { return };
    if files.length() > 1 {
        return refuse(page, Lang::one_file_at_a_time);
    }
    let name = file.name();
    if !fits(page, &name, file.size()) {
        return;
    }
    wasm_bindgen_futures::spawn_local(async move {
        let read = file.array_buffer().await.map(|buffer| Uint8Array::new(&buffer).to_vec());
        with_page(|page| {
            match read {
                Ok(bytes) => take(page, &name, &bytes),
                Err(_) => {
                    refuse(page, move |lang: Lang| lang.cannot_read_in_the_page(harmless(&name)))
                }
            }
            page.redraw();
            Ok(())
        });
    });
}

/// Markdown is a lesson, and anything else is a program's output.
fn take(page: &mut Page, name: &str, bytes: &[u8]) {
    let ending = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_a_lesson = ["md", "markdown"].contains(&&ending[..])
        || lesson::decode(bytes).is_ok_and(|text| Lesson::parse(&text).is_ok());
    if !is_a_lesson {
        page.app.check_output(name, bytes);
    } else if let Err(fault) = page.app.begin_a_lesson_from(name, bytes) {
        page.app.show_notice(notice_of(Lang::title_bad_lesson, fault));
    }
}

/// Whether a file is within the limit. If it is not, this tells the person.
fn fits(page: &mut Page, name: &str, bytes: f64) -> bool {
    let fits = bytes <= MOST_MEGABYTES * 1e6;
    if !fits {
        let name = harmless(name);
        refuse(page, move |lang: Lang| lang.too_large_for_the_page(&name, MOST_MEGABYTES));
    }
    fits
}

fn refuse(page: &mut Page, reason: impl Into<Complaint>) {
    page.app.show_notice(notice_of(Lang::title_verdict, reason.into()));
}
