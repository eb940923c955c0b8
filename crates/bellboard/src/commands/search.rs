//! `bellboard search`. Each hit is printed as soon as all newer conversations have been read.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use bellboard_core::search::Hit;
use bellboard_core::tokens::SkippedFile;
use bellboard_core::tr;
use bellboard_history::{Query, SearchEvent, search};
use bellboard_os::Paths;
use bellboard_protocol::history::HistoryLine;
use jiff::tz::TimeZone;

use crate::history::{self, Form, ProgressDisplay};
use crate::view::{self, OutputError};

struct Printer {
    form: Form,
    zone: TimeZone,
    width: usize,
    progress: ProgressDisplay,
    hits: usize,
    skipped: Vec<SkippedFile>,
}

pub fn run(paths: &Paths, words: &str, form: Form) -> Result<()> {
    let query = Query::new(words).map_err(|cause| anyhow!(cause))?;
    let mut printer = Printer {
        form,
        zone: TimeZone::system(),
        width: view::width(),
        progress: ProgressDisplay::new(form),
        hits: 0,
        skipped: Vec::new(),
    };
    if form == Form::Json {
        print_part(r#"{"schema":1,"hits":["#)?;
    }
    let mut printed = Ok(());
    search(&history::catalog(paths), &query, |event| {
        printed = printer.take(event);
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    printed?;
    printer.finish()
}

impl Printer {
    fn take(&mut self, event: SearchEvent) -> Result<()> {
        match event {
            SearchEvent::Progress(progress) => self.progress.show(progress),
            SearchEvent::Hit(hit) => self.print_hit(hit)?,
            SearchEvent::Skipped(file) if self.form == Form::Stream => {
                view::print_json(&HistoryLine::Skipped { file })?;
            }
            SearchEvent::Skipped(file) => self.skipped.push(file),
        }
        Ok(())
    }

    fn print_hit(&mut self, hit: Hit) -> Result<()> {
        self.progress.clear();
        self.hits += 1;
        match self.form {
            Form::Text => view::print(&view::hit::of(&hit, &self.zone, self.width)),
            Form::Json => {
                let separator = if self.hits == 1 { "" } else { "," };
                print_part(&format!("{separator}{}", view::to_json(&hit)?))
            }
            Form::Stream => view::print_json(&HistoryLine::Hit { hit }),
        }
    }

    fn finish(mut self) -> Result<()> {
        self.progress.clear();
        match self.form {
            Form::Text if self.hits == 0 => view::warn(&tr!("search-none")),
            Form::Text => view::warn(&tr!("resume-hint")),
            Form::Json => {
                print_part(&format!("],\"skipped\":{}}}\n", view::to_json(&self.skipped)?))?;
            }
            Form::Stream => {}
        }
        self.skipped.iter().for_each(history::warn_of);
        Ok(())
    }
}

fn print_part(text: &str) -> Result<()> {
    let mut stdout = io::stdout();
    Ok(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(OutputError)?)
}
