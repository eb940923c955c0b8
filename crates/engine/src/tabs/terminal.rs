//! One terminal: its tab, what has the foreground in it, and its mark.

use bellboard_core::marks::{Subject, Tab, is_marked};
use bellboard_os::process::{self, Process, ProcessId};
use bellboard_protocol::Obstacle;
use jiff::{SignedDuration, Timestamp};

use super::pen::Pen;
use crate::service::ClientId;

/// An earlier engine's mark stays this long, for its window to reconnect and its session to be found.
const INHERITANCE: SignedDuration = SignedDuration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Window(ClientId),
    /// A window has reported it, but is away.
    Nobody,
    /// No window has reported it.
    Outside,
}

#[derive(Debug)]
pub(crate) struct Terminal {
    pub shell: Process,
    pub(super) holder: Holder,
    /// The sessions that it shows.
    pub behind: Vec<ProcessId>,
    pub(super) pen: Pen,
    tab: Tab,
    /// The last title that was not a mark.
    title: Option<String>,
    front: Option<Front>,
    given_name: Option<String>,
    inherited_until: Option<Timestamp>,
    is_left_to_hooks: bool,
}

/// The process through which a session shows: the agent, or a tmux client.
#[derive(Debug)]
struct Front {
    id: ProcessId,
    /// None after anything that may have changed it.
    in_front: Option<bool>,
    /// The names of the processes from it up to the shell.
    programs: Vec<String>,
}

impl Terminal {
    pub(super) fn new(shell: Process, holder: Holder) -> Terminal {
        Terminal {
            shell,
            holder,
            behind: Vec::new(),
            pen: Pen::default(),
            tab: Tab::default(),
            title: None,
            front: None,
            given_name: None,
            inherited_until: None,
            is_left_to_hooks: false,
        }
    }

    pub fn inherited(shell: Process, now: Timestamp) -> Terminal {
        let inherited_until = now.checked_add(INHERITANCE).ok();
        Terminal { pen: Pen::inherited(), inherited_until, ..Terminal::new(shell, Holder::Outside) }
    }

    pub fn is_in_editor_window(&self) -> bool {
        self.holder != Holder::Outside
    }

    pub fn window(&self) -> Option<ClientId> {
        if let Holder::Window(window) = self.holder { Some(window) } else { None }
    }

    /// What keeps a mark from showing on its tab.
    pub fn obstacle(&self, shows_progress: bool) -> Option<Obstacle> {
        match self.pen.failure() {
            Some(_) => Some(Obstacle::Unwritable),
            None if self.pen.painter.is_on_title_route(&self.tab) => None,
            None if self.tab.in_editor => Some(Obstacle::EditorArea),
            None => (!shows_progress).then_some(Obstacle::NoProgress),
        }
    }

    /// A window that reports a terminal for the first time may have just been reloaded.
    pub fn claim(&mut self, window: ClientId, now: Timestamp) {
        self.holder = Holder::Window(window);
        self.pen.painter.erased(now);
    }

    pub fn set_tab(&mut self, tab: Tab) {
        if self.tab != tab {
            if !tab.known_title().is_some_and(is_marked) {
                self.title = tab.known_title().map(String::from);
            }
            self.tab = tab;
            self.doubt_front();
        }
    }

    /// The title that the program in it has set, while a window reports that.
    pub fn title(&self) -> Option<&str> {
        self.window().and(self.title.as_deref())
    }

    pub fn command(&mut self, ended: bool, now: Timestamp) {
        self.doubt_front();
        if ended {
            self.pen.painter.erased(now);
        }
    }

    fn doubt_front(&mut self) {
        if let Some(front) = &mut self.front {
            front.in_front = None;
        }
    }

    /// `chain` leads from the process through which a session shows up to the shell.
    pub fn is_in_front(&mut self, chain: &[Process]) -> bool {
        let Some(id) = chain.first().map(|process| process.id) else { return false };
        self.front.take_if(|front| front.id != id);
        let front = self.front.get_or_insert_with(|| {
            let pids: Vec<_> = chain.iter().map(|process| process.id.pid).collect();
            let launches = process::launches(&pids, &[]).into_iter();
            Front {
                id,
                in_front: None,
                programs: launches.flat_map(|launch| launch.names()).collect(),
            }
        });
        *front.in_front.get_or_insert_with(|| id.current().is_some_and(|process| process.in_front))
    }

    pub fn is_suspended(&self) -> bool {
        self.front.as_ref().is_some_and(|front| front.in_front != Some(true))
    }

    pub fn paint(&mut self, subject: Option<Subject>, marks_are_on: bool, now: Timestamp) {
        let is_found = subject.is_some() && self.is_in_editor_window();
        self.inherited_until
            .take_if(|until| is_found || !(*until - INHERITANCE..*until).contains(&now));
        match self.inherited_until {
            Some(_) => {}
            None if self.is_left_to_hooks => {}
            None if marks_are_on => {
                self.pen.write(self.shell.id, now, |it| it.paint(&self.tab, subject, now))
            }
            None => self.clear(now),
        }
    }

    pub fn leave_to_hooks(&mut self, is_left: bool, now: Timestamp) {
        match (std::mem::replace(&mut self.is_left_to_hooks, is_left), is_left) {
            (false, true) => {
                self.clear(now);
                self.pen = Pen::default();
            }
            // The tab shows whatever a hook drew last.
            (true, false) => self.pen.painter.failed(),
            _ => {}
        }
    }

    pub fn clear(&mut self, now: Timestamp) {
        self.pen.write(self.shell.id, now, |painter| painter.clear(&self.tab, now));
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.inherited_until.or(self.pen.due().filter(|_| !self.is_left_to_hooks))
    }

    /// `subject` is the one session behind the tab, if there is exactly one.
    pub fn update_name(&mut self, subject: Option<Subject>) {
        let (Some(subject), Some(front)) = (subject, &self.front) else {
            self.given_name = None;
            return;
        };
        if subject.in_front {
            let name = self.tab.given_name(&front.programs, self.pen.painter.fixed_name());
            self.given_name =
                name.filter(|name| Some(*name) != subject.behavior.untitled).map(String::from);
        } else {
            // While the agent is suspended, the tab may be named after any other program.
            self.given_name.take_if(|name| *name != self.tab.name);
        }
    }

    pub fn given_name(&self) -> Option<&str> {
        self.given_name.as_deref()
    }
}
