//! The app's process. AppKit has the main thread, on which it delivers clicks, and another thread does
//! all the rest. The frameworks are called by name through the Objective-C runtime.

mod centre;
mod delegate;
mod objects;

use std::ffi::c_void;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{process, thread};

use bellboard_os::desktop::notifier_app::{Event, Request};
use objc2::rc::{Retained, autoreleasepool};
use objc2::{class, msg_send};

use crate::notifications::Notifications;
use centre::SystemCentre;
use objects::Object;

#[link(name = "AppKit", kind = "framework")]
unsafe extern "C" {}
#[link(name = "UserNotifications", kind = "framework")]
unsafe extern "C" {}
#[link(name = "CoreServices", kind = "framework")]
unsafe extern "C" {
    fn LSRegisterURL(url: *const c_void, update: u8) -> i32;
}

enum Input {
    Request(Request),
    /// The user has answered the question about the permission, or the system has.
    PermissionDecided,
    End,
}

pub fn run() {
    register_bundle();
    // SAFETY: this is the main thread, and the method takes nothing and returns an object.
    let app: Object = unsafe { msg_send![class!(NSApplication), sharedApplication] };
    // The centre does not keep it alive.
    let _delegate = delegate::install();
    let (sender, inputs) = mpsc::channel();
    let centre = SystemCentre::new(sender.clone());
    thread::spawn(move || read_requests(&sender));
    thread::spawn(move || serve(Notifications::new(centre), &inputs));
    // SAFETY: this is the main thread, and the method takes and returns nothing.
    let () = unsafe { msg_send![&*app, run] };
}

/// An app that was unpacked by an editor, and is started as a child, is unknown to the system. The
/// notification centre refuses such a one.
fn register_bundle() {
    // SAFETY: both methods take nothing and return an object, and an `NSURL` is a `CFURL`.
    unsafe {
        let bundle: Object = msg_send![class!(NSBundle), mainBundle];
        let url: Object = msg_send![&*bundle, bundleURL];
        LSRegisterURL(Retained::as_ptr(&url).cast(), 0);
    }
}

fn read_requests(inputs: &Sender<Input>) {
    for line in io::stdin().lines().map_while(Result::ok) {
        match serde_json::from_str(&line) {
            Ok(request) => drop(inputs.send(Input::Request(request))),
            Err(error) => tell(&Event::Answer(Err(error.to_string()))),
        }
    }
    let _ = inputs.send(Input::End);
}

fn serve(mut notifications: Notifications<SystemCentre>, inputs: &Receiver<Input>) {
    for input in inputs {
        autoreleasepool(|_| match input {
            Input::Request(request) => tell(&Event::Answer(notifications.answer(request))),
            Input::PermissionDecided => drop(notifications.show_waiting()),
            Input::End => {
                notifications.withdraw_all();
                process::exit(0);
            }
        });
    }
}

fn tell(event: &Event) {
    if let Ok(line) = serde_json::to_string(event) {
        let _ = writeln!(io::stdout().lock(), "{line}");
    }
}
