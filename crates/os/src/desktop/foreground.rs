//! Brings another program's window to the front. Each call may take seconds.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::spaces::{self, DesktopAction, Question, Window};
use super::{Desktop, Platform};
use crate::child;
use crate::process::{self, Launch, Process, Processes, System};

/// X11's terminals name their window in it.
const WINDOW: &str = "WINDOWID";
/// macOS sets it for an app, whose shells inherit it.
const BUNDLE_ID: &str = "__CFBundleIdentifier";
const PROGRAM_NAME: &str = "TERM_PROGRAM";
/// These give a program a terminal of their own, within the one that they run in.
const RELAYS: [&str; 8] =
    ["asciinema", "doas", "expect", "login", "script", "su", "sudo", "ttyrec"];
const DEADLINE: Duration = Duration::from_secs(5);

/// The program in whose window a terminal is.
#[derive(Debug, Default, PartialEq)]
pub struct TerminalProgram {
    pub name: Option<String>,
    /// The processes that may own the window, nearest first.
    owners: Vec<u32>,
    window: Option<Window>,
    app: Option<App>,
}

#[derive(Debug, PartialEq)]
enum App {
    Bundle(PathBuf),
    Id(String),
}

struct Ancestor {
    pid: u32,
    program: Option<PathBuf>,
}

impl Ancestor {
    fn name(&self) -> Option<String> {
        // Linux says so of a program that has been updated since it started.
        Some(stem(self.program.as_deref()?)?.trim_end_matches(" (deleted)").into())
    }

    fn is_named(&self, name: &str) -> bool {
        self.name().is_some_and(|own| own.eq_ignore_ascii_case(name))
    }
}

/// What has come to the front.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Raised {
    Nothing,
    /// A window of the program, which may have others.
    Program,
    Window,
}

impl TerminalProgram {
    /// For the terminal of the first process of a lineage.
    pub fn of(lineage: &[Process], platform: Platform) -> TerminalProgram {
        let Some(first) = lineage.first() else { return TerminalProgram::default() };
        let in_terminal = match platform {
            // A plain console's window belongs to the first process on it.
            Platform::Windows => 0,
            _ => process::sharing_terminal(lineage).len(),
        };
        if in_terminal == 0 && platform != Platform::Windows {
            return TerminalProgram::default();
        }
        let pids = Vec::from_iter(lineage[in_terminal..].iter().map(|it| it.id.pid));
        let launches = pids.iter().zip(process::launches(&pids, &[]));
        let above =
            Vec::from_iter(launches.map(|(&pid, it)| Ancestor { pid, program: it.program }));
        let is_relay = |host: &Ancestor| RELAYS.iter().any(|name| host.is_named(name));
        if in_terminal > 0 && above.first().is_some_and(is_relay) {
            return TerminalProgram::of(&lineage[in_terminal..], platform);
        }
        let own = System.launch(first.id.pid, &[WINDOW, BUNDLE_ID, PROGRAM_NAME]);
        TerminalProgram::among(&own, &above, platform)
    }

    /// `above` are the ancestors of `own` outside its terminal, nearest first.
    fn among(own: &Launch, above: &[Ancestor], platform: Platform) -> TerminalProgram {
        let variable = |name| Some(own.variable(name)?.to_str()?.to_owned());
        if platform == Platform::MacOs {
            // Terminal.app is hidden behind `login`, which is another user's.
            let bundle = above.iter().find_map(|it| bundle_of(it.program.as_deref()?));
            return TerminalProgram {
                name: bundle.as_deref().and_then(stem).or(variable(PROGRAM_NAME)),
                app: bundle.map(App::Bundle).or(variable(BUNDLE_ID).map(App::Id)),
                ..TerminalProgram::default()
            };
        }
        // Further up are the desktop's own programs, and whatever terminal this one was started from.
        let is_owner = |ancestor: &&Ancestor| match platform {
            Platform::Windows => !ancestor.is_named("explorer"),
            _ => ancestor.program == above[0].program,
        };
        let owners = Vec::from_iter(above.iter().take_while(is_owner));
        TerminalProgram {
            name: owners.last().and_then(|owner| owner.name()),
            owners: owners.iter().map(|owner| owner.pid).collect(),
            window: variable(WINDOW).and_then(|number| number.parse().ok()),
            app: None,
        }
    }

    pub fn raise(&self, desktop: &Desktop) -> Raised {
        if !desktop.is_local() {
            return Raised::Nothing;
        }
        if let Some(app) = &self.app {
            return activate(desktop, app);
        }
        if self.owners.is_empty() || !spaces::may_raise(desktop) {
            return Raised::Nothing;
        }
        let action = DesktopAction::RaiseOwned { owners: self.owners.clone(), window: self.window };
        let question = Question { windows: Vec::new(), action: Some(action) };
        let reading = spaces::ask(desktop, &question).unwrap_or_default();
        match reading.chosen {
            Some(chosen) if reading.front != Some(chosen.window) => Raised::Nothing,
            Some(chosen) if chosen.is_certain => Raised::Window,
            Some(_) => Raised::Program,
            None => Raised::Nothing,
        }
    }
}

/// Brings forward the macOS app that a process is part of. An app cannot do that itself while another
/// is in front.
pub fn raise_app_of(desktop: &Desktop, pid: u32) {
    if let Some(bundle) = System.launch(pid, &[]).program.as_deref().and_then(bundle_of) {
        activate(desktop, &App::Bundle(bundle));
    }
}

fn activate(desktop: &Desktop, app: &App) -> Raised {
    let Some(mut open) = desktop.command("open") else { return Raised::Nothing };
    match app {
        App::Bundle(path) => open.arg("-a").arg(path),
        App::Id(id) => open.arg("-b").arg(id),
    };
    if child::output(&mut open, DEADLINE).is_ok() { Raised::Program } else { Raised::Nothing }
}

/// The outermost, since an app keeps its helpers in bundles within its own.
fn bundle_of(program: &Path) -> Option<PathBuf> {
    let bundles = program.ancestors().filter(|it| it.extension() == Some(OsStr::new("app")));
    bundles.last().map(Path::to_owned)
}

fn stem(path: &Path) -> Option<String> {
    Some(path.file_stem()?.to_string_lossy().into_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::desktop::stand_ins::StandIns;

    fn program(variables: &[(&str, &str)], above: &[&str], platform: Platform) -> TerminalProgram {
        let variables = variables.iter().map(|(name, it)| (name.to_string(), it.into())).collect();
        let above =
            (1..).zip(above).map(|(pid, path)| Ancestor { pid, program: Some(path.into()) });
        let above = Vec::from_iter(above);
        TerminalProgram::among(&Launch { variables, ..Launch::default() }, &above, platform)
    }

    #[test]
    fn a_window_is_looked_for_only_among_the_terminal_programs_own_processes() {
        let above = ["/opt/code (deleted)", "/opt/code (deleted)", "/bin/bash", "/usr/bin/xterm"];
        let on_x11 = program(&[(WINDOW, "42")], &above, Platform::Linux);
        assert_eq!((on_x11.name.unwrap().as_str(), on_x11.owners), ("code", vec![1, 2]));
        assert_eq!(on_x11.window, Some(42));

        let above = ["/claude.exe", "/pwsh.exe", "/WindowsTerminal.exe", "/Explorer.EXE"];
        let on_windows = program(&[], &above, Platform::Windows);
        assert_eq!(on_windows.name.unwrap(), "WindowsTerminal");
        assert_eq!(on_windows.owners, [1, 2, 3]);
    }

    #[test]
    fn a_macos_app_is_opened_by_its_bundle_or_else_by_the_id_that_its_shells_inherit() {
        let inherited = [(BUNDLE_ID, "com.apple.Terminal"), (PROGRAM_NAME, "Apple_Terminal")];
        let helper =
            "/Applications/Cursor.app/Contents/Frameworks/Helper.app/Contents/MacOS/Helper";
        for (above, name, arguments) in [
            (&[helper][..], "Cursor", "-a\n/Applications/Cursor.app\n"),
            (&[], "Apple_Terminal", "-b\ncom.apple.Terminal\n"),
        ] {
            let stand_ins = StandIns::new(&[("open", "")]);
            let program = program(&inherited, above, Platform::MacOs);
            assert_eq!(program.name.unwrap(), name);
            assert_eq!(activate(&stand_ins.desktop(), &program.app.unwrap()), Raised::Program);
            assert_eq!(stand_ins.read("arguments"), arguments);
        }
    }
}
