//! The part that is a block of lines at the end of tmux's configuration.

use std::ops::Range;
use std::path::PathBuf;

use bellboard_os::Paths;
use bellboard_os::tmux::MARK_OPTION;
use serde::{Deserialize, Serialize};

use super::DesiredEdit;
use crate::program::Program;

const FIRST_LINE: &str =
    "# Bellboard begins. `bellboard setup tmux --undo` takes these lines out.\n";
const LAST_LINE: &str = "# Bellboard ends.";
/// Oh my tmux! runs its own configuration as a shell script too, which these lines would break.
const RUNS_ITSELF: &str = "# : << ";
/// The room that the count may take, in cells.
const COUNT_WIDTH: u8 = 16;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Undo {
    /// The line breaks that were put before the block.
    gap: String,
}

/// The one that tmux reads last, so that the user's formats are set by then.
pub fn config_file(paths: &Paths) -> PathBuf {
    let mut files = paths.tmux_configs();
    let last = files.iter().rposition(|file| file.exists());
    files.swap_remove(last.unwrap_or(0))
}

/// Each line can be read twice, and only adds to what the user has set.
fn block(program: &Program) -> String {
    let call = quoted(&program.call);
    let dashboard = quoted(&format!("{} || read -r _", program.call));
    let lacks_ours = |format: &str| format!("if -F '#{{m:*{MARK_OPTION}*,{format}}}' ''");
    let mark = |option| {
        format!(
            "{} {{ set -gaw {option} '#{{{MARK_OPTION}}}' }}",
            lacks_ours(&format!("#{{{option}}}"))
        )
    };
    let if_unbound =
        |key| format!("if 'tmux list-keys -T prefix && ! tmux list-keys -T prefix {key}'");
    let count = "#(##{@bellboard_program} watch --short 2>/dev/null)";
    let lines = [
        format!("set -g @bellboard_program {call}"),
        mark("window-status-format"),
        mark("window-status-current-format"),
        format!(
            "{} {{ set -gF status-right '#{count} #{{status-right}}' }}",
            lacks_ours("#{status-right}")
        ),
        "set -goqF @bellboard_right_length '#{status-right-length}'".into(),
        format!(
            "set -gF status-right-length '#{{e|+:#{{@bellboard_right_length}},{COUNT_WIDTH}}}'"
        ),
        format!(
            "{} {{ bind N run -b '#{{@bellboard_program}} next --from-pane #{{pane_pid}}' }}",
            if_unbound('N')
        ),
        format!("{} {{ bind B display-popup -E -w 90% -h 80% {dashboard} }}", if_unbound('B')),
    ];
    format!("{FIRST_LINE}{}\n{LAST_LINE}\n", lines.join("\n"))
}

/// A text as one word of tmux's configuration.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r#"'"'"'"#))
}

fn find_block(text: &str) -> Option<Range<usize>> {
    let last_line = text.find(LAST_LINE)?;
    let start = text[..last_line].rfind(FIRST_LINE)?;
    let length = text[last_line..].split_inclusive('\n').next()?.len();
    Some(start..last_line + length)
}

/// Whether these lines are as Bellboard wrote them, whatever its path was.
fn is_unedited(found: &str, wanted: &str) -> bool {
    let without_path = |block: &str| {
        let line = block.lines().find_map(|line| line.strip_prefix("set -g @bellboard_program '"));
        Some(block.trim_end().replace(line?.strip_suffix('\'')?, ""))
    };
    without_path(found) == without_path(wanted)
}

pub(super) fn desired_edit(
    text: &str,
    earlier: Option<&super::Undo>,
    program: &Program,
) -> DesiredEdit {
    let wanted = block(program);
    let (text, gap, why) = match find_block(text) {
        Some(found) if text[found.clone()] == wanted => {
            return DesiredEdit::NotNeeded("setup-done");
        }
        Some(found) if !is_unedited(&text[found.clone()], &wanted) => {
            return DesiredEdit::NotNeeded("setup-tmux-edited");
        }
        Some(found) => {
            let gap = match earlier {
                Some(super::Undo::Tmux(undo)) => undo.gap.as_str(),
                _ => "",
            };
            ([&text[..found.start], &wanted, &text[found.end..]].concat(), gap, "setup-outdated")
        }
        None if text.contains(FIRST_LINE) => return DesiredEdit::NotNeeded("setup-tmux-edited"),
        None if text.starts_with(RUNS_ITSELF) => {
            return DesiredEdit::Refused("setup-tmux-runs-itself");
        }
        None => {
            // The blank line also ends a last line that is continued.
            let gap = match text.chars().next_back() {
                None => "",
                Some('\n') => "\n",
                Some(_) => "\n\n",
            };
            ([text, gap, &wanted].concat(), gap, "setup-missing")
        }
    };
    DesiredEdit::Write { text, undo: super::Undo::Tmux(Undo { gap: gap.into() }), why }
}

impl Undo {
    /// For a block that has no record, as in a file that was copied from another machine.
    pub(super) fn usual() -> Undo {
        Undo { gap: "\n".into() }
    }

    /// None if the block is gone. Each of its lines names Bellboard, and any other there is the user's.
    pub(super) fn take_out(&self, text: &str) -> Option<String> {
        let found = find_block(text)?;
        let before = &text[..found.start];
        let within = text[found.clone()].split_inclusive('\n');
        let users = within.filter(|line| !line.to_lowercase().contains("bellboard"));
        let after = String::from_iter(users.chain([&text[found.end..]]));
        // Lines that follow need the line break that was added to the one before.
        let gap = if after.is_empty() { &self.gap } else { &self.gap[..self.gap.len().min(1)] };
        let ends_line = |it: &&str| after.is_empty() || it.is_empty() || it.ends_with('\n');
        Some([before.strip_suffix(gap).filter(ends_line).unwrap_or(before), &after].concat())
    }
}
