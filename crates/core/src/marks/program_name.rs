//! The names that an editor gives a tab after the program in it. They differ from system to system.

/// macOS cuts a program's name to 16 bytes, and in some places to 15.
const SHORTEST_CUT: usize = 15;
/// On Windows a tab may go by a shell that is no ancestor of the agent, or by one that has ended.
const SHELLS: [&str; 9] = ["bash", "cmd", "fish", "node", "powershell", "pwsh", "sh", "wsl", "zsh"];

/// `programs` are the names of the processes that are known to be in the terminal.
pub(super) fn is_program_name(name: &str, programs: &[String]) -> bool {
    // A login shell has a dash in front.
    let name = name.trim_start_matches('-').to_lowercase();
    let is_cut = name.len() >= SHORTEST_CUT;
    let is_named = |program: &String| {
        let program = program.to_lowercase();
        program == name || is_cut && program.starts_with(&name)
    };
    programs.iter().any(is_named) || SHELLS.contains(&name.as_str()) || name.ends_with(".exe")
}
