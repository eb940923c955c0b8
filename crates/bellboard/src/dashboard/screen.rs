//! The terminal in full-screen mode. It is put back when this is dropped, and before a panic's
//! message is printed.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, event, execute};
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal};

/// ratatui's own drop prints to stderr if the terminal has gone, which would panic.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>);

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // Without bracketed paste, pasted text would arrive as keys. Old Windows consoles lack it.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

/// Restores the terminal. Each step is tried even if the one before has failed.
fn leave() {
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

impl Screen {
    pub fn open() -> io::Result<Screen> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            std::process::exit(1);
        }));
        let screen = Screen(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?));
        enter()?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw)?;
        Ok(())
    }

    /// Makes the next `draw` repaint everything. Unlike `Terminal::clear`, this sends the terminal
    /// no query.
    pub fn clear(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(Rect::from(size))
    }

    /// Gives the terminal back for as long as `other` runs.
    pub fn release_during<T>(&mut self, other: impl FnOnce() -> T) -> io::Result<T> {
        leave();
        let result = other();
        enter()?;
        self.clear()?;
        Ok(result)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        leave();
    }
}
