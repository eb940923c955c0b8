//! Reorders a space as a person would: by dragging its thumbnail in Mission Control. The Dock draws
//! that, and tells through Accessibility where each thumbnail is.

use std::ffi::c_void;
use std::process::Command;
use std::ptr;
use std::thread::sleep;
use std::time::Duration;

use core_foundation::base::{CFType, CFTypeRef, TCFType};
use core_foundation::number::CFNumber;
use core_foundation::string::{CFString, CFStringRef};
use core_foundation::uuid::{CFUUID, CFUUIDRef};

use super::macos_spaces::{framework, items, owned};
use super::spaces_bar::{Frame, Point, gap, is_clear};
use crate::child;
use crate::desktop::spaces::Failure;

const DEADLINE: Duration = Duration::from_secs(3);
const ANIMATION: Duration = Duration::from_millis(600);
const STEP: Duration = Duration::from_millis(15);
const STEPS: u32 = 20;
/// The thumbnails slide aside as the pointer comes, so the gap is aimed at anew.
const ATTEMPTS: u32 = 3;
const ESCAPE_KEY: u16 = 53;
const POINT_VALUE: u32 = 1;
const SIZE_VALUE: u32 = 2;

/// `CGEventType`.
#[derive(Clone, Copy)]
enum Mouse {
    Down = 1,
    Up = 2,
    Moved = 5,
    Dragged = 6,
}

framework! {
    Services, "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices",
    AXIsProcessTrusted: unsafe extern "C" fn() -> u8,
    AXUIElementCreateApplication: unsafe extern "C" fn(i32) -> CFTypeRef,
    AXUIElementCopyAttributeValue: unsafe extern "C" fn(CFTypeRef, CFStringRef, *mut CFTypeRef) -> i32,
    AXValueGetValue: unsafe extern "C" fn(CFTypeRef, u32, *mut c_void) -> u8,
    CGDisplayCreateUUIDFromDisplayID: unsafe extern "C" fn(u32) -> CFTypeRef,
    CGEventCreate: unsafe extern "C" fn(CFTypeRef) -> CFTypeRef,
    CGEventCreateKeyboardEvent: unsafe extern "C" fn(CFTypeRef, u16, bool) -> CFTypeRef,
    CGEventCreateMouseEvent: unsafe extern "C" fn(CFTypeRef, u32, Point, u32) -> CFTypeRef,
    CGEventGetLocation: unsafe extern "C" fn(CFTypeRef) -> Point,
    CGEventPost: unsafe extern "C" fn(u32, CFTypeRef),
}

unsafe extern "C" {
    fn CFUUIDCreateString(allocator: CFTypeRef, uuid: CFUUIDRef) -> CFTypeRef;
}

pub(super) struct MissionControl {
    services: Services,
    dock: CFType,
    /// From macOS 27 on, the displays are its children and not the Dock's.
    manager: Option<CFType>,
}

impl MissionControl {
    pub fn load() -> Result<MissionControl, Failure> {
        let services = Services::load()?;
        // SAFETY: it takes nothing.
        if unsafe { (services.AXIsProcessTrusted)() } == 0 {
            return Err(Failure::NoPermission);
        }
        let user = rustix::process::getuid().as_raw().to_string();
        let application = |name| {
            let mut find = Command::new("/usr/bin/pgrep");
            let pid = child::output(find.args(["-n", "-x", "-U", &user, name]), DEADLINE).ok()?;
            let pid = pid.trim().parse().ok()?;
            // SAFETY: it takes no pointer, and the caller owns the result.
            unsafe { owned((services.AXUIElementCreateApplication)(pid)) }
        };
        let dock = application("Dock");
        let manager = application("WindowManager");
        Ok(MissionControl { services, dock: dock.ok_or(Failure::Unconfirmed)?, manager })
    }

    /// With Mission Control gone, the key would reach the editor, and could stop an agent.
    fn escape_if_open(&self) {
        if self.children(&self.dock, "mc").next().is_some() {
            self.press_escape();
        }
    }

    /// The display has `count` spaces, and `from` and `to` count from 0.
    pub fn drag(&self, display: &str, count: usize, from: usize, to: usize) -> Result<(), Failure> {
        let home = self.pointer();
        let mut open = Command::new("/usr/bin/open");
        child::output(open.args(["-b", "com.apple.exposelauncher"]), DEADLINE)
            .map_err(Failure::other)?;
        sleep(ANIMATION);
        let dragged = self.drag_in_bar(display, count, from, to);
        sleep(ANIMATION);
        self.escape_if_open();
        if let Some(home) = home {
            self.mouse(Mouse::Moved, home);
        }
        sleep(ANIMATION);
        dragged
    }

    fn drag_in_bar(
        &self,
        display: &str,
        count: usize,
        from: usize,
        to: usize,
    ) -> Result<(), Failure> {
        let thumbnails = || self.thumbnails(display).filter(|all| all.len() == count);
        // The bar shows only names until the pointer is on it.
        self.mouse(Mouse::Moved, thumbnails().ok_or(Failure::Unconfirmed)?[from].centre());
        sleep(ANIMATION);
        let start = thumbnails().ok_or(Failure::Unconfirmed)?[from].centre();
        let others = || {
            let mut all = thumbnails()?;
            all.remove(from);
            Some(all)
        };
        let mut pointer = start;
        self.mouse(Mouse::Moved, start);
        self.mouse(Mouse::Down, start);
        let mut reach = |to: usize| {
            (0..ATTEMPTS).any(|_| {
                let Some(aim) = others().and_then(|others| gap(&others, to)) else { return false };
                self.slide(std::mem::replace(&mut pointer, aim), aim);
                sleep(ANIMATION);
                others().is_some_and(|others| is_clear(&others, to, aim))
            })
        };
        let is_safe = reach(to);
        if !is_safe && !reach(from) {
            self.slide(std::mem::replace(&mut pointer, start), start);
            self.escape_if_open();
        }
        self.mouse(Mouse::Up, pointer);
        if is_safe { Ok(()) } else { Err(Failure::CalledOff) }
    }

    fn thumbnails(&self, display: &str) -> Option<Vec<Frame>> {
        let holders = self.children(&self.dock, "mc").chain(self.manager.clone());
        let is_wanted =
            |it: &CFType| display == "Main" || self.uuid(it).is_some_and(|id| id == display);
        let display = holders.flat_map(|it| self.children(&it, "mc.display")).find(is_wanted)?;
        let bar = self.children(&display, "mc.spaces").next()?;
        let list = self.children(&bar, "mc.spaces.list").next()?;
        let frame = |it: &CFType| {
            let corner = self.pair(it, "AXPosition", POINT_VALUE)?;
            Some(Frame { corner, size: self.pair(it, "AXSize", SIZE_VALUE)? })
        };
        items(self.attribute(&list, "AXChildren")).iter().map(frame).collect()
    }

    fn attribute(&self, element: &CFType, name: &str) -> Option<CFType> {
        let name = CFString::new(name);
        let mut value = ptr::null();
        let copy = self.services.AXUIElementCopyAttributeValue;
        // SAFETY: both objects outlive the call, which leaves a copy in `value` or nothing.
        unsafe {
            copy(element.as_CFTypeRef(), name.as_concrete_TypeRef(), &mut value);
            owned(value)
        }
    }

    fn children(
        &self,
        parent: &CFType,
        id: &'static str,
    ) -> impl Iterator<Item = CFType> + use<'_> {
        items(self.attribute(parent, "AXChildren")).into_iter().filter(move |child| {
            let own =
                self.attribute(child, "AXIdentifier").and_then(CFType::downcast_into::<CFString>);
            own.is_some_and(|own| own == id)
        })
    }

    fn pair(&self, element: &CFType, name: &str, kind: u32) -> Option<Point> {
        let value = self.attribute(element, name)?;
        let mut pair = Point::default();
        // SAFETY: both kinds are two doubles, and a value of another kind makes the call fail.
        let got = unsafe {
            (self.services.AXValueGetValue)(value.as_CFTypeRef(), kind, (&raw mut pair).cast())
        };
        if got == 0 { None } else { Some(pair) }
    }

    fn uuid(&self, display: &CFType) -> Option<String> {
        let id = self.attribute(display, "AXDisplayID")?.downcast::<CFNumber>()?.to_i64()?;
        // SAFETY: the caller owns both results, and the first is checked to be a UUID.
        let text = unsafe {
            let uuid = owned((self.services.CGDisplayCreateUUIDFromDisplayID)(id as u32))?;
            owned(CFUUIDCreateString(
                ptr::null(),
                uuid.downcast::<CFUUID>()?.as_concrete_TypeRef(),
            ))?
        };
        Some(text.downcast::<CFString>()?.to_string())
    }

    fn pointer(&self) -> Option<Point> {
        // SAFETY: the source may be null, and the event is alive while it is read.
        unsafe {
            let event = owned((self.services.CGEventCreate)(ptr::null()))?;
            Some((self.services.CGEventGetLocation)(event.as_CFTypeRef()))
        }
    }

    fn slide(&self, from: Point, to: Point) {
        for share in (1..=STEPS).map(|step| f64::from(step) / f64::from(STEPS)) {
            let x = from.x + (to.x - from.x) * share;
            let y = from.y + (to.y - from.y) * share;
            self.mouse(Mouse::Dragged, Point { x, y });
        }
    }

    fn mouse(&self, kind: Mouse, at: Point) {
        // SAFETY: the source may be null, and the caller owns the result.
        self.post(unsafe {
            owned((self.services.CGEventCreateMouseEvent)(ptr::null(), kind as u32, at, 0))
        });
    }

    fn press_escape(&self) {
        let create = self.services.CGEventCreateKeyboardEvent;
        for is_down in [true, false] {
            // SAFETY: the source may be null, and the caller owns the result.
            self.post(unsafe { owned(create(ptr::null(), ESCAPE_KEY, is_down)) });
        }
    }

    fn post(&self, event: Option<CFType>) {
        if let Some(event) = event {
            // SAFETY: it is an event, and outlives the call.
            unsafe { (self.services.CGEventPost)(0, event.as_CFTypeRef()) };
        }
        sleep(STEP);
    }
}
