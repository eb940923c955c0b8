//! Carries out the engine's requests. The user is asked for the permission when the first notification
//! is due, and what is due meanwhile is shown once they give it.

use std::collections::{BTreeMap, BTreeSet};

use bellboard_os::desktop::notification::Notification;
use bellboard_os::desktop::notifier_app::{Permission, Request};

/// The system's notification centre.
pub trait Centre {
    fn permission(&self) -> Result<Permission, String>;
    /// It returns at once. [`Notifications::show_waiting`] is to be called when the user has answered.
    fn ask_for_permission(&self);
    fn show(&self, notification: &Notification) -> Result<(), String>;
    fn withdraw(&self, id: u64);
}

pub struct Notifications<C> {
    centre: C,
    waiting: BTreeMap<u64, Notification>,
    shown: BTreeSet<u64>,
    has_asked: bool,
}

impl<C: Centre> Notifications<C> {
    pub fn new(centre: C) -> Notifications<C> {
        Notifications { centre, waiting: BTreeMap::new(), shown: BTreeSet::new(), has_asked: false }
    }

    pub fn answer(&mut self, request: Request) -> Result<Permission, String> {
        match request {
            Request::Show(notification) => {
                self.waiting.insert(notification.id, notification);
                self.show_waiting()
            }
            Request::Withdraw(id) => {
                self.waiting.remove(&id);
                if self.shown.remove(&id) {
                    self.centre.withdraw(id);
                }
                self.centre.permission()
            }
            Request::Check => self.centre.permission(),
        }
    }

    pub fn show_waiting(&mut self) -> Result<Permission, String> {
        let permission = self.centre.permission()?;
        match permission {
            Permission::Granted => {
                while let Some((id, notification)) = self.waiting.pop_first() {
                    self.centre.show(&notification)?;
                    self.shown.insert(id);
                }
            }
            Permission::Undecided if !self.has_asked => {
                self.has_asked = true;
                self.centre.ask_for_permission();
            }
            Permission::Undecided => {}
            Permission::Refused => self.waiting.clear(),
        }
        Ok(permission)
    }

    /// Nobody would hear of a click on one that is left behind.
    pub fn withdraw_all(&mut self) {
        self.waiting.clear();
        for id in std::mem::take(&mut self.shown) {
            self.centre.withdraw(id);
        }
        // The centre works in order, so this waits for those.
        let _ = self.centre.permission();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use Permission::*;

    use super::*;

    struct Recorder {
        permission: Cell<Permission>,
        calls: RefCell<Vec<String>>,
    }

    impl Centre for Recorder {
        fn permission(&self) -> Result<Permission, String> {
            Ok(self.permission.get())
        }

        fn ask_for_permission(&self) {
            self.calls.borrow_mut().push("ask".into());
        }

        fn show(&self, notification: &Notification) -> Result<(), String> {
            self.calls.borrow_mut().push(format!("show {}", notification.id));
            Ok(())
        }

        fn withdraw(&self, id: u64) {
            self.calls.borrow_mut().push(format!("withdraw {id}"));
        }
    }

    fn notifications(permission: Permission) -> Notifications<Recorder> {
        Notifications::new(Recorder { permission: permission.into(), calls: RefCell::default() })
    }

    fn show(id: u64) -> Request {
        Request::Show(Notification {
            id,
            title: "shop".into(),
            body: "It needs you.".into(),
            icon: "shop.png".into(),
            lasts: true,
            actions: Vec::new(),
            link: None,
        })
    }

    #[test]
    fn it_asks_once_and_then_shows_what_still_holds() {
        let mut app = notifications(Undecided);
        assert_eq!(app.answer(Request::Check), Ok(Undecided));
        assert!(app.centre.calls.borrow().is_empty());
        for request in [show(1), show(2), Request::Withdraw(1)] {
            assert_eq!(app.answer(request), Ok(Undecided));
        }
        app.centre.permission.set(Granted);
        app.show_waiting().unwrap();
        assert_eq!(app.answer(show(3)), Ok(Granted));
        app.answer(Request::Withdraw(3)).unwrap();
        app.withdraw_all();
        assert_eq!(
            app.centre.calls.take(),
            ["ask", "show 2", "show 3", "withdraw 3", "withdraw 2"]
        );
    }

    #[test]
    fn what_was_refused_is_not_shown_when_the_user_changes_their_mind() {
        let mut app = notifications(Refused);
        assert_eq!(app.answer(show(1)), Ok(Refused));
        app.centre.permission.set(Granted);
        assert_eq!(app.answer(show(2)), Ok(Granted));
        assert_eq!(app.centre.calls.take(), ["show 2"]);
    }
}
