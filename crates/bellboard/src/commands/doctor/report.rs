//! How the doctor's findings are printed: the problems first, each once, and a verdict last.

use std::env::consts::{ARCH, OS};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use bellboard_client::version;
use bellboard_core::tr;
use bellboard_protocol::diagnosis::Grade;

use crate::view;

pub type Line = (Grade, String);

/// A line, with the details that follow it.
struct Finding {
    grade: Grade,
    says: String,
    details: Vec<String>,
}

#[derive(Default)]
pub struct Report {
    findings: Vec<Finding>,
}

impl Report {
    pub fn add(&mut self, lines: impl IntoIterator<Item = Line>) {
        for (grade, says) in lines {
            match self.findings.last_mut() {
                Some(last) if grade == Grade::Detail => last.details.push(says),
                _ => self.findings.push(Finding { grade, says, details: Vec::new() }),
            }
        }
    }

    /// Returns whether nothing has failed.
    pub fn print(mut self) -> Result<bool> {
        let order = [Grade::Fail, Grade::Note, Grade::Ok];
        self.findings.sort_by_key(|finding| order.iter().position(|it| *it == finding.grade));
        let mut findings = Vec::<Finding>::new();
        for finding in self.findings {
            if !findings.iter().any(|known| known.says == finding.says) {
                findings.push(finding);
            }
        }
        view::print(&tr!(
            "doctor-title",
            version = version().to_string(),
            system = format!("{OS} {ARCH}")
        ))?;
        for (at, finding) in findings.iter().enumerate() {
            print_line(finding.grade, &finding.says)?;
            // Findings with one fix have it after the last of them.
            let next = findings
                .get(at + 1)
                .filter(|next| next.grade == finding.grade && next.grade != Grade::Ok);
            if next.is_none_or(|next| next.details != finding.details) {
                for detail in &finding.details {
                    print_line(Grade::Detail, detail)?;
                }
            }
        }
        let count = |grade| findings.iter().filter(|it| it.grade == grade).count();
        let verdict = match (count(Grade::Fail), count(Grade::Note)) {
            (0, 0) => tr!("doctor-verdict-fine"),
            (0, notes) => tr!("doctor-verdict-notes", count = notes),
            (failures, _) => tr!("doctor-verdict-failures", count = failures),
        };
        view::print(&format!("\n{verdict}"))?;
        Ok(count(Grade::Fail) == 0)
    }
}

fn print_line(grade: Grade, text: &str) -> Result<()> {
    let (word, style) = match grade {
        Grade::Ok => (Some("doctor-ok"), AnsiColor::Green.on_default()),
        Grade::Note => (Some("doctor-note"), AnsiColor::Yellow.on_default()),
        Grade::Fail => (Some("doctor-fail"), AnsiColor::Red.on_default().bold()),
        Grade::Detail => (None, Style::new()),
    };
    view::print(&format!("{}  {}", view::grade(word, style), view::clean(text)))
}
