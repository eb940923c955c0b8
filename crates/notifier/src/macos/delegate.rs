//! What the notification centre calls when a notification is due to show, and when one is clicked.

use bellboard_os::desktop::notification::CLICK;
use bellboard_os::desktop::notifier_app::Event;
use block2::DynBlock;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{ClassType, define_class, msg_send};

use super::centre::{current_centre, id_of};
use super::objects::{Object, text_of};

const CLICK_ACTION: &str = "com.apple.UNNotificationDefaultActionIdentifier";
const IN_LIST: usize = 1 << 3;
const AS_BANNER: usize = 1 << 4;

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[name = "BellboardNotificationDelegate"]
    pub struct Delegate;

    impl Delegate {
        #[unsafe(method(userNotificationCenter:didReceiveNotificationResponse:withCompletionHandler:))]
        fn respond(&self, _centre: &AnyObject, response: &AnyObject, done: &DynBlock<dyn Fn()>) {
            tell_of(response);
            done.call(());
        }

        // A click makes this the app in front, whose notifications would otherwise not be shown.
        #[unsafe(method(userNotificationCenter:willPresentNotification:withCompletionHandler:))]
        fn present(&self, _centre: &AnyObject, _notification: &AnyObject, done: &DynBlock<dyn Fn(usize)>) {
            done.call((IN_LIST | AS_BANNER,));
        }
    }
);

pub fn install() -> Retained<Delegate> {
    // SAFETY: `new` takes nothing, and the delegate's two methods have the types that the centre calls.
    unsafe {
        let delegate: Retained<Delegate> = msg_send![Delegate::class(), new];
        let () = msg_send![&*current_centre(), setDelegate: &*delegate];
        delegate
    }
}

fn tell_of(response: &AnyObject) {
    // SAFETY: each is a property that is never nil, and both identifiers are strings.
    let (identifier, action) = unsafe {
        let notification: Object = msg_send![response, notification];
        let request: Object = msg_send![&*notification, request];
        let identifier: Object = msg_send![&*request, identifier];
        let action: Object = msg_send![response, actionIdentifier];
        (text_of(&identifier), text_of(&action))
    };
    if let Some(id) = id_of(&identifier) {
        let key = if action == CLICK_ACTION { CLICK.into() } else { action };
        super::tell(&Event::Action { id, key });
    }
}
