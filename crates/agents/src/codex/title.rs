//! What Codex's terminal title says: by default a spinner or a call for action, the thread's name,
//! and the project.

pub(super) const WAITING: [&str; 2] = ["[ ! ] Action Required | ", "[ . ] Action Required | "];
/// A title that has the thread's id cuts it to this length.
const ID_START: usize = 29;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Title {
    pub asks: bool,
    pub spins: bool,
    /// The phase of a call for action, which changes each second.
    blinks: bool,
    text: String,
}

impl Title {
    pub fn parse(title: &str) -> Title {
        let is_spinner = |c| ('\u{2800}'..='\u{28ff}').contains(&c);
        let lead =
            WAITING.iter().find_map(|lead| title.strip_prefix(lead.trim_end_matches([' ', '|'])));
        let text =
            lead.unwrap_or(title).trim_start_matches(|c| is_spinner(c) || c == ' ' || c == '|');
        Title {
            asks: lead.is_some(),
            spins: title.starts_with(is_spinner),
            blinks: title.starts_with("[ . ]"),
            text: text.into(),
        }
    }

    pub fn has_id(&self, id: &str) -> bool {
        id.get(..ID_START).is_some_and(|start| self.text.contains(start))
    }

    /// The last part is the project, which could be some thread's name as well.
    pub fn has_name(&self, name: &str) -> bool {
        self.text.strip_prefix(name).is_some_and(|rest| rest.starts_with(" | "))
    }
}
