//! `UNUserNotificationCenter`. It answers on threads of its own, and each answer is waited for.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fs, process, ptr};

use bellboard_os::desktop::notification::{Action, CLICK, Notification};
use bellboard_os::desktop::notifier_app::Permission;
use block2::RcBlock;
use objc2::runtime::{AnyObject, Bool};
use objc2::{class, msg_send};

use super::Input;
use super::objects::{Object, array, string, text_of};
use crate::notifications::Centre;

const DEADLINE: Duration = Duration::from_secs(4);
const MAY_SHOW_ALERTS: usize = 1 << 2;
const NOT_DETERMINED: isize = 0;
const DENIED: isize = 1;
const NO_ALERT_STYLE: isize = 0;
const NO_OPTIONS: usize = 0;
const WITH_BUTTONS: &str = "with-buttons";

pub struct SystemCentre {
    inputs: Sender<Input>,
    /// Why the system would not put the question about the permission.
    asking_failure: Arc<OnceLock<String>>,
}

impl SystemCentre {
    pub fn new(inputs: Sender<Input>) -> SystemCentre {
        SystemCentre { inputs, asking_failure: Arc::default() }
    }
}

impl Centre for SystemCentre {
    fn permission(&self) -> Result<Permission, String> {
        let (sender, answer) = mpsc::channel();
        let take = RcBlock::new(move |settings: *mut AnyObject| {
            // SAFETY: the settings are never nil, and both properties are integers.
            let status: isize = unsafe { msg_send![settings, authorizationStatus] };
            // SAFETY: as above.
            let style: isize = unsafe { msg_send![settings, alertStyle] };
            let _ = sender.send(match status {
                NOT_DETERMINED => Permission::Undecided,
                _ if status == DENIED || style == NO_ALERT_STYLE => Permission::Refused,
                _ => Permission::Granted,
            });
        });
        // SAFETY: the block takes one object, and may be called on any thread.
        let () = unsafe {
            msg_send![&*current_centre(), getNotificationSettingsWithCompletionHandler: &*take]
        };
        match (wait_for(&answer)?, self.asking_failure.get()) {
            (Permission::Undecided, Some(failure)) => Err(failure.clone()),
            (permission, _) => Ok(permission),
        }
    }

    fn ask_for_permission(&self) {
        let inputs = self.inputs.clone();
        let asking_failure = self.asking_failure.clone();
        let take = RcBlock::new(move |_is_granted: Bool, error: *mut AnyObject| {
            // SAFETY: the centre passes an error or nil.
            if let Err(failure) = unsafe { result_of(error) } {
                let _ = asking_failure.set(failure);
            }
            let _ = inputs.send(Input::PermissionDecided);
        });
        // SAFETY: the options are an unsigned integer, and the block takes a flag and an error.
        let () = unsafe {
            msg_send![
                &*current_centre(),
                requestAuthorizationWithOptions: MAY_SHOW_ALERTS,
                completionHandler: &*take
            ]
        };
    }

    fn show(&self, notification: &Notification) -> Result<(), String> {
        // The system moves the picture's file away, so it gets a copy.
        let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
        let picture = folder.path().join("badge.png");
        let _ = fs::copy(&notification.icon, &picture);
        let content = content(notification, &picture);
        let (sender, answer) = mpsc::channel();
        let take = RcBlock::new(move |error: *mut AnyObject| {
            // SAFETY: the centre passes an error or nil.
            let _ = sender.send(unsafe { result_of(error) });
        });
        // SAFETY: the objects are of the classes that the methods take. With no trigger, it shows at once.
        unsafe {
            let request: Object = msg_send![
                class!(UNNotificationRequest),
                requestWithIdentifier: &*string(&identifier(notification.id)),
                content: &*content,
                trigger: ptr::null::<AnyObject>()
            ];
            let () = msg_send![
                &*current_centre(),
                addNotificationRequest: &*request,
                withCompletionHandler: &*take
            ];
        }
        wait_for(&answer)?
    }

    fn withdraw(&self, id: u64) {
        let identifiers = array([string(&identifier(id))]);
        let centre = current_centre();
        // SAFETY: both take an array of strings.
        unsafe {
            let () = msg_send![&*centre, removePendingNotificationRequestsWithIdentifiers: &*identifiers];
            let () =
                msg_send![&*centre, removeDeliveredNotificationsWithIdentifiers: &*identifiers];
        }
    }
}

pub fn current_centre() -> Object {
    // SAFETY: it takes nothing, and returns an object that any thread may use.
    unsafe { msg_send![class!(UNUserNotificationCenter), currentNotificationCenter] }
}

/// It has this process's pid, so that an earlier engine's notification is taken for none of this one's.
fn identifier(id: u64) -> String {
    format!("{}-{id}", process::id())
}

pub fn id_of(identifier: &str) -> Option<u64> {
    identifier.strip_prefix(&format!("{}-", process::id()))?.parse().ok()
}

fn wait_for<T>(answer: &Receiver<T>) -> Result<T, String> {
    answer.recv_timeout(DEADLINE).map_err(|_| "the notification centre does not answer".into())
}

/// # Safety
/// It must be an `NSError` or nil.
unsafe fn result_of(error: *mut AnyObject) -> Result<(), String> {
    if error.is_null() {
        return Ok(());
    }
    // SAFETY: an error's description is a string, and never nil.
    unsafe {
        let description: Object = msg_send![error, localizedDescription];
        Err(text_of(&description))
    }
}

/// It has no sound, since the engine plays that.
fn content(notification: &Notification, picture: &Path) -> Object {
    let buttons = Vec::from_iter(notification.actions.iter().filter(|action| action.key != CLICK));
    // SAFETY: `new` takes nothing, and each setter is given an object of its property's class.
    unsafe {
        let content: Object = msg_send![class!(UNMutableNotificationContent), new];
        let () = msg_send![&*content, setTitle: &*string(&notification.title)];
        let () = msg_send![&*content, setBody: &*string(&notification.body)];
        let () = msg_send![&*content, setAttachments: &*array(attachment(picture))];
        if !buttons.is_empty() {
            register_buttons(&buttons);
            let () = msg_send![&*content, setCategoryIdentifier: &*string(WITH_BUTTONS)];
        }
        content
    }
}

fn attachment(picture: &Path) -> Option<Object> {
    // SAFETY: the objects are of the classes that the methods take. The options and the error may be nil.
    unsafe {
        let url: Object = msg_send![class!(NSURL), fileURLWithPath: &*string(picture.to_str()?)];
        msg_send![
            class!(UNNotificationAttachment),
            attachmentWithIdentifier: &*string("badge"),
            URL: &*url,
            options: ptr::null::<AnyObject>(),
            error: ptr::null_mut::<*mut AnyObject>()
        ]
    }
}

fn register_buttons(buttons: &[&Action]) {
    // SAFETY: the objects are of the classes that the methods take, and options are unsigned integers.
    unsafe {
        let actions = buttons.iter().map(|Action { key, label }| -> Object {
            msg_send![
                class!(UNNotificationAction),
                actionWithIdentifier: &*string(key),
                title: &*string(label),
                options: NO_OPTIONS
            ]
        });
        let category: Object = msg_send![
            class!(UNNotificationCategory),
            categoryWithIdentifier: &*string(WITH_BUTTONS),
            actions: &*array(actions),
            intentIdentifiers: &*array([]),
            options: NO_OPTIONS
        ];
        let categories: Object = msg_send![class!(NSSet), setWithObject: &*category];
        let () = msg_send![&*current_centre(), setNotificationCategories: &*categories];
    }
}
