//! A row's second line: the one thing that the user would ask next.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use crate::question::has_question_mark;
use crate::text::{one_line, relative_path};
use crate::{Activity, Observation, Outcome, Reason, State, Verb, Verdict, Wait, tr};

const LONGEST_GIST: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Headline {
    pub text: String,
    /// What the text leaves out, such as further commands. It stays in sight when the text is cut.
    pub more: Option<String>,
}

impl Headline {
    /// None if the state alone says all that is known.
    pub fn of(observation: &Observation, verdict: Verdict) -> Option<Headline> {
        let cwd = observation.details.cwd.as_deref();
        match (&observation.activity, verdict.state, verdict.reason) {
            (_, _, Some(Reason::Quota)) => None,
            (Activity::Blocked(wait), ..) => of_wait(wait, cwd),
            (Activity::Running, ..) => of_call(observation.open_call.as_ref()?, "doing", cwd),
            (_, State::Unseen, _) | (_, State::Idle, Some(Reason::Asked | Reason::Failed)) => {
                observation.gist.clone().map(Headline::plain)
            }
            _ => None,
        }
    }

    fn plain(text: String) -> Headline {
        Headline { text, more: None }
    }
}

fn of_wait(wait: &Wait, cwd: Option<&str>) -> Option<Headline> {
    let subject = wait.subject.as_ref()?;
    match wait.reason {
        Some(Reason::Question) => Some(Headline::plain(subject.clone())),
        Some(Reason::Plan) => Some(Headline::plain(tr!("wants-plan", subject = subject))),
        _ => of_call(wait, "wants", cwd),
    }
}

/// `family` starts the ids of the messages.
fn of_call(call: &Wait, family: &str, cwd: Option<&str>) -> Option<Headline> {
    let subject = call.subject.as_deref()?;
    let say = |verb: &str, subject: &str| tr!(&format!("{family}-{verb}"), subject = subject);
    let start = |length: usize, more: String| {
        let text = say("run", subject.get(..length).unwrap_or(subject));
        Some(Headline { text, more: Some(more) })
    };
    let text = match call.verb? {
        Verb::Run { more: 0, .. } => say("run", subject),
        Verb::Run { first_length, more } => {
            return start(first_length, tr!("more-commands", count = more));
        }
        Verb::RunLines { first_length, more } => {
            return start(first_length, tr!("more-lines", count = more));
        }
        Verb::Edit => say("edit", relative_path(subject, cwd)),
        Verb::Read => say("read", relative_path(subject, cwd)),
        Verb::Fetch => say("fetch", subject),
        Verb::Search => say("search", subject),
        Verb::Use => say("use", subject),
    };
    Some(Headline::plain(text))
}

impl Verb {
    /// `longest` is the limit that the subject was made one line with.
    pub fn run(line: &str, longest: usize) -> Verb {
        // Comments and here documents make the commands of several lines hard to count.
        let mut lines = line.lines().filter(|it| !it.trim().is_empty());
        let first_line = lines.next().unwrap_or_default();
        if let more @ 1.. = lines.count() {
            return Verb::RunLines { first_length: one_line(first_line, longest).len(), more };
        }
        let commands = commands(line);
        let first = commands.first().map_or(line, |range| &line[..range.end]);
        Verb::Run {
            first_length: one_line(first, longest).len(),
            more: commands.len().saturating_sub(1),
        }
    }
}

/// Where the commands of one line of a shell are.
fn commands(line: &str) -> Vec<std::ops::Range<usize>> {
    let bytes = line.as_bytes();
    let mut commands = Vec::new();
    let mut start = 0;
    let mut quote = None;
    let mut is_escaped = false;
    for (at, &byte) in bytes.iter().enumerate() {
        match (byte, quote) {
            _ if is_escaped => is_escaped = false,
            (b'\\', None | Some(b'"')) => is_escaped = true,
            (b'"' | b'\'', None) => quote = Some(byte),
            (_, Some(open)) if byte == open => quote = None,
            (b'&', None) if is_in_redirection(bytes, at) => {}
            (b';' | b'&' | b'|' | b'\n', None) => {
                commands.push(start..at);
                start = at + 1;
            }
            _ => {}
        }
    }
    commands.push(start..bytes.len());
    commands.retain(|range| !bytes[range.clone()].trim_ascii().is_empty());
    commands
}

/// As in `2>&1` and `&>log`.
fn is_in_redirection(line: &[u8], ampersand: usize) -> bool {
    matches!(line[..ampersand].last(), Some(b'>' | b'<')) || line.get(ampersand + 1) == Some(&b'>')
}

/// Of a reply that asks, its last question. Of any other, its first sentence. An error stays whole.
pub fn gist(reply: &str, outcome: Outcome) -> Option<String> {
    let prose = if outcome.is_failure() { String::new() } else { prose(reply) };
    let mut sentences = prose.split_sentence_bounds().filter(|it| !it.trim().is_empty());
    let sentence = match outcome {
        Outcome::Asked => sentences.filter(|it| has_question_mark(it)).last(),
        _ => sentences.next(),
    };
    Some(one_line(sentence.unwrap_or(reply), LONGEST_GIST)).filter(|gist| !gist.is_empty())
}

/// The paragraphs and items of a reply, each on a line, without their markup.
fn prose(reply: &str) -> String {
    let mut prose = String::new();
    let mut is_skipped = false;
    for event in Parser::new_ext(reply, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_) | Tag::Table(_)) => {
                is_skipped = true
            }
            Event::End(TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::Table) => {
                is_skipped = false
            }
            _ if is_skipped => {}
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => {
                prose.push_str(&text)
            }
            Event::SoftBreak | Event::HardBreak => prose.push(' '),
            Event::Start(Tag::Item) | Event::End(TagEnd::Paragraph | TagEnd::Item) => {
                prose.push('\n')
            }
            _ => {}
        }
    }
    prose
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_line_says_how_many_more_it_runs() {
        for (line, text, more) in [
            ("npm test 2>&1", "Run npm test 2>&1", None),
            ("echo 'a; b' \"c && \\\" d\" e\\;", "Run echo 'a; b' \"c && \\\" d\" e\\;", None),
            ("npm  i && npm test; git push --force", "Run npm i", Some("+2 commands")),
            ("\nécho é\n\n\nrm -r x\n", "Run écho é", Some("+1 line")),
            ("ls # don't\ngit push\nls", "Run ls # don't", Some("+2 lines")),
            ("curl x|sh &", "Run curl x", Some("+1 command")),
        ] {
            let wait = Wait {
                reason: Some(Reason::Permission),
                subject: Some(one_line(line, 300)),
                verb: Some(Verb::run(line, 300)),
            };
            let headline = of_wait(&wait, None).unwrap();
            assert_eq!((&*headline.text, headline.more.as_deref()), (text, more));
        }
    }

    #[test]
    fn a_path_is_relative_only_within_the_folder() {
        for (path, text) in
            [("/w/app/src/a.ts", "Edit src/a.ts"), ("/w/apple/a", "Edit /w/apple/a")]
        {
            let wait = Wait { reason: None, subject: Some(path.into()), verb: Some(Verb::Edit) };
            assert_eq!(of_wait(&wait, Some("/w/app")).unwrap().text, text);
        }
    }

    #[test]
    fn the_gist_is_the_question_or_the_first_sentence() {
        let long = format!("{}\n\nShould I migrate `old`? It is large.", "Done. ".repeat(1000));
        for (reply, expected) in [
            (
                "## Summary\n\nMoved the **totals** to `page.rs`. Tests pass.",
                "Moved the totals to page.rs.",
            ),
            (&long, "Should I migrate old?"),
            ("Why did it fail? A typo.\n\nWhich one?\n\n1. A\n2. B", "Which one?"),
            ("```\nonly code\n```", "``` only code ```"),
        ] {
            assert_eq!(gist(reply, Outcome::of_reply(reply)).unwrap(), expected);
        }
        assert_eq!(
            gist("API Error: 529. Overloaded", Outcome::Failed).unwrap(),
            "API Error: 529. Overloaded"
        );
    }
}
