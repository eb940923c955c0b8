//! The dashboard, driven in a real pseudoterminal.

use bellboard_sandbox::{Sandbox, Terminal, signal, until_true};
use serde_json::json;

use crate::marks::{NEEDS_YOU, NONE, waiting};
use crate::{bash, sandbox};

const DOWN: &str = "\x1b[B";
const END: &str = "\x1b[F";
const HOME: &str = "\x1b[H";

/// Runs the binary from a shell that notes the terminal's modes first.
fn open(sandbox: &Sandbox, arguments: &str) -> Terminal {
    let mut terminal = sandbox.terminal();
    terminal.until(|rows| !rows[0].is_empty());
    terminal.press(&format!("modes=$(stty -g); \"$BELLBOARD\" {arguments}\n"));
    terminal.reads("q quit");
    terminal
}

#[track_caller]
fn assert_restored(terminal: &mut Terminal) {
    until_true("the usual screen", || !terminal.screen().alternate_screen());
    // The shell's prompt comes once the program is over or stopped.
    terminal.until(|rows| {
        rows.iter().rfind(|row| !row.is_empty()).is_some_and(|it| it.ends_with(['$', '#']))
    });
    terminal.press("clear; [ \"$modes\" = \"$(stty -g)\" ] && echo modes are $((6 * 7))\n");
    terminal.reads("modes are 42");
    let screen = terminal.screen();
    assert!(!screen.hide_cursor() && !screen.bracketed_paste());
}

#[track_caller]
fn selects(terminal: &Terminal, name: &str) {
    terminal.until(|rows| rows.iter().any(|row| row.starts_with('›') && row.contains(name)));
}

/// Each row's words, without the ages, which move.
fn words(rows: &[String]) -> Vec<String> {
    let is_age =
        |word: &&str| word.strip_suffix(['s', 'm']).is_some_and(|it| it.parse::<u8>().is_ok());
    let of_row =
        |row: &String| Vec::from_iter(row.split_whitespace().filter(|it| !is_age(it))).join(" ");
    rows.iter().map(of_row).collect()
}

#[test]
fn demo_opens_it_on_made_up_sessions_and_leaves_nothing_behind() {
    let sandbox = sandbox();
    let _real = sandbox.agent();
    let mut terminal = open(&sandbox, "demo");
    let expected = [
        "Bellboard DEMO: made up 2 need you · 2 unseen · 2 working · 1 idle",
        "Needs you 2",
        "› ⊗ Fix the login redirect shop Opus 5.6 High ~37%",
        "Run npm run migrate -- --env staging",
        "⊗ Choose a queue library billing Sonnet 5.6 Medium ~15%",
        "Must jobs survive a restart?",
        "Unseen 2",
        "⚠ Upgrade the test runner shop Sonnet 5.6 Medium ~51%",
        "API Error: 529 Overloaded",
        "⚠ Write the release notes docs Haiku 5.5 Low ~8%",
        "The notes are in CHANGELOG.md.",
        "Working 2",
        "◐ Restyle the checkout shop Sonnet 5.6 High ~23%",
        "Done, but a background command runs",
        "◐ Split the importer etl Opus 5.6 Ultra ~85%",
        "Running cargo test",
    ];
    terminal.until(|rows| words(&rows[..expected.len()]) == expected);
    terminal.reads("~37% · 148,000 tokens · 95% cached");
    terminal.reads("+42 −7 lines");
    terminal.press("m");
    terminal.reads("1 needs you · 2 unseen · 2 working · 1 idle");
    terminal.reads("Muted 1");
    terminal.press("q");
    assert_restored(&mut terminal);
    let left = std::fs::read_dir(sandbox.home()).unwrap().flatten().map(|it| it.file_name());
    assert_eq!(Vec::from_iter(left), [".claude"]);
}

#[test]
fn keys_move_jump_mark_mute_and_filter() {
    let sandbox = sandbox();
    let (tab, mut first, mut window) = waiting(&sandbox);
    first.title("Waiting one").unwrap();
    let [mut second, mut third] = [(); 2].map(|()| sandbox.agent());
    second.prompt("Finished one").unwrap();
    second.finish("Done.").unwrap();
    third.prompt("Working one").unwrap();
    let mut terminal = open(&sandbox, "");
    terminal.reads("1 needs you · 1 unseen · 1 working");

    selects(&terminal, "Waiting one");
    terminal.press("\r");
    assert_eq!(window.next_command(), json!({"kind": "showTerminal", "terminal": tab.pid}));
    terminal.press("s");
    terminal.reads("still needs you");
    terminal.press("m");
    tab.shows(NONE);
    terminal.reads("Muted by you");
    terminal.press("m");
    tab.shows(NEEDS_YOU);
    terminal.reads("1 needs you");

    terminal.press(&format!("{DOWN}s"));
    terminal.reads("1 working · 1 idle");
    selects(&terminal, "Finished one");
    terminal.press(HOME);
    selects(&terminal, "Waiting one");
    terminal.press(&format!("{END}k\r"));
    terminal.reads("in a terminal outside the editor");

    // While the filter is typed, letters are no commands.
    terminal.press("/one WORq\x7f");
    terminal.until(|rows| rows.iter().filter(|row| row.contains(" one ")).count() == 2);
    selects(&terminal, "Working one");
    terminal.press("xyz\r");
    terminal.reads("No session fits the filter");
    terminal.press("m\x1b");
    terminal.reads("Finished one");
    // Nor are those of a paste.
    terminal.press("\x1b[200~mq\x1b[201~");

    third.ask("Bash", bash("make")).unwrap();
    terminal.reads("2 need you · 1 idle");
    selects(&terminal, "Working one");
    drop(third);
    selects(&terminal, "Finished one");
    assert!(sandbox.sessions().iter().all(|session| session["muted"] == false));
}

#[test]
fn wide_and_hostile_text_fits_at_any_size() {
    let sandbox = sandbox();
    let names = [
        "修复登录重定向并更新所有相关的测试用例和文档以及更多的内容".to_owned(),
        "\x1b]0;title\x07\x1b[2J<b>x</b> \u{202e}שלום".to_owned(),
        "long ".repeat(20_000),
    ];
    let _agents = names.map(|name| {
        let mut agent = sandbox.agent();
        agent.prompt(&name).unwrap();
        agent.ask("Bash", bash(&name)).unwrap();
        agent
    });
    let terminal = open(&sandbox, "");
    for (width, height) in [(80, 24), (40, 12), (1, 1), (7, 3), (120, 40), (61, 30)] {
        terminal.resize(width, height);
        // Each percentage ends in one column, whatever is before it.
        let is_aligned = |rows: &[String]| {
            let rows = rows.iter().filter(|row| row.ends_with("~25%"));
            let widths =
                Vec::from_iter(rows.map(|row| unicode_width::UnicodeWidthStr::width(row.as_str())));
            widths.len() == 3
                && widths.iter().all(|it| {
                    *it == widths[0]
                        && (usize::from(width.min(100)) - 20..=width.into()).contains(it)
                })
        };
        terminal.until(|rows| {
            width < 40
                || is_aligned(rows) && rows.last().is_some_and(|it| it.contains("Enter jump"))
        });
    }
    terminal.reads("]0;title[2J<b>x</b>");
    assert!(terminal.marks().is_empty());
}

#[test]
fn a_long_list_scrolls_with_the_selection() {
    let sandbox = sandbox();
    let _agents = Vec::from_iter((10..50).map(|number| {
        let mut agent = sandbox.agent();
        agent.prompt(&format!("Task {number}")).unwrap();
        agent
    }));
    let mut terminal = open(&sandbox, "");
    terminal.reads("40 working");
    terminal.press(END);
    selects(&terminal, "Task 49");
    terminal.press("\x1b[5~");
    selects(&terminal, "Task 36");
    terminal.press("g");
    selects(&terminal, "Task 10");
    terminal.reads("Working 40");
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    let sandbox = sandbox();
    for ending in ["q", "\x03", "TERM", "INT", "HUP"] {
        let mut terminal = open(&sandbox, "");
        terminal.reads("No agent sessions are running.");
        assert!(terminal.screen().alternate_screen());
        match ending.len() {
            1 => terminal.press(ending),
            _ => signal(terminal.process("bellboard"), ending),
        }
        assert_restored(&mut terminal);
    }
    let mut terminal = open(&sandbox, "");
    terminal.press("\x1a");
    assert_restored(&mut terminal);
    terminal.press("fg\n");
    terminal.reads("q quit");
    terminal.press("q");
    assert_restored(&mut terminal);
}

#[test]
fn with_the_engine_away_it_says_so_and_shows_no_old_state() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.prompt("Still going").unwrap();
    let terminal = open(&sandbox, "");
    terminal.reads("Still going");
    // With a folder in the lock's place, no engine can start.
    let log = sandbox.json(&["engine", "status"])["log"].as_str().unwrap().to_owned();
    let lock = log.replace("engine.log", "engine.lock");
    std::fs::remove_file(&lock).unwrap();
    std::fs::create_dir(&lock).unwrap();
    let rows = terminal.reads("engine is not answering");
    assert!(!rows.concat().contains("Still going"));
    std::fs::remove_dir(&lock).unwrap();
    terminal.reads("Still going");

    let engine = sandbox.engine_pid().unwrap();
    signal(engine, "STOP");
    let stuck = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        terminal.reads("engine is not answering")
    }));
    signal(engine, "CONT");
    assert!(stuck.is_ok());
    terminal.reads("Still going");
}
