//! Foundation's strings and lists.

use std::ffi::{CStr, CString, c_char};

use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{class, msg_send};

pub type Object = Retained<AnyObject>;

pub fn string(text: &str) -> Object {
    let bytes = CString::new(text.replace('\0', "")).unwrap_or_default();
    // SAFETY: the bytes are UTF-8 that ends in a zero, and are copied.
    unsafe { msg_send![class!(NSString), stringWithUTF8String: bytes.as_ptr()] }
}

/// # Safety
/// It must be an `NSString`.
pub unsafe fn text_of(string: &AnyObject) -> String {
    // SAFETY: a string gives bytes that end in a zero and last as long as it does, or none.
    unsafe {
        let bytes: *const c_char = msg_send![string, UTF8String];
        if bytes.is_null() { String::new() } else { CStr::from_ptr(bytes).to_string_lossy().into() }
    }
}

pub fn array(items: impl IntoIterator<Item = Object>) -> Object {
    // SAFETY: the first method takes nothing and returns an object, and the second takes any object.
    unsafe {
        let array: Object = msg_send![class!(NSMutableArray), array];
        for item in items {
            let () = msg_send![&*array, addObject: &*item];
        }
        array
    }
}
