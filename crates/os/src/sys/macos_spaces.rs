//! macOS's Spaces. They have no public interface, so the calls are looked up when they are needed: one
//! that has gone switches the feature off. Reading them needs no permission.

use std::ffi::c_int;

use core_foundation::array::{CFArray, CFArrayRef};
use core_foundation::base::{CFType, CFTypeRef, TCFType};
use core_foundation::dictionary::CFDictionary;
use core_foundation::number::CFNumber;
use core_foundation::string::CFString;

use super::macos_mission_control::MissionControl;
use crate::desktop::Desktop;
use crate::desktop::spaces::{Failure, Mover, Window, shifted};

/// `kCGWindowListOptionOnScreenOnly | kCGWindowListExcludeDesktopElements`.
const ON_SCREEN: u32 = 1 | 16;
const ALL_SPACES: c_int = 7;
/// A full-screen window has a strip for its title bar in front of it.
const LEAST_HEIGHT: f64 = 100.0;

/// A struct of a framework's functions, with a `load` that finds them all.
macro_rules! framework {
    ($name:ident, $path:literal, $($function:ident: $signature:ty),* $(,)?) => {
        #[allow(non_snake_case)]
        struct $name {
            $($function: $signature,)*
            _library: libloading::Library,
        }

        impl $name {
            fn load() -> Result<$name, Failure> {
                // SAFETY: it is the system's own, each function has the signature given, and the
                // library stays loaded beside them.
                unsafe {
                    let library = libloading::Library::new($path).map_err(Failure::other)?;
                    Ok($name {
                        $($function: *library.get(stringify!($function)).map_err(Failure::other)?,)*
                        _library: library,
                    })
                }
            }
        }
    };
}
pub(super) use framework;

framework! {
    SkyLight, "/System/Library/PrivateFrameworks/SkyLight.framework/SkyLight",
    SLSMainConnectionID: unsafe extern "C" fn() -> c_int,
    SLSCopyManagedDisplaySpaces: unsafe extern "C" fn(c_int) -> CFTypeRef,
    SLSCopySpacesForWindows: unsafe extern "C" fn(c_int, c_int, CFArrayRef) -> CFTypeRef,
}

framework! {
    Graphics, "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics",
    CGWindowListCopyWindowInfo: unsafe extern "C" fn(u32, u32) -> CFTypeRef,
}

/// # Safety
/// `copy` is null, or an object that the caller owns.
pub(super) unsafe fn owned(copy: CFTypeRef) -> Option<CFType> {
    // SAFETY: as the caller promises.
    if copy.is_null() { None } else { Some(unsafe { CFType::wrap_under_create_rule(copy) }) }
}

pub(super) fn items(array: Option<CFType>) -> Vec<CFType> {
    let all = array.as_ref().and_then(CFType::downcast::<CFArray>).map(|it| it.get_all_values());
    // SAFETY: these arrays hold only objects, and `array` keeps them alive until each is retained.
    all.into_iter().flatten().map(|item| unsafe { CFType::wrap_under_get_rule(item) }).collect()
}

fn field(dictionary: &CFType, key: &str) -> Option<CFType> {
    let value = *dictionary.downcast::<CFDictionary>()?.find(CFString::new(key).as_CFTypeRef())?;
    // SAFETY: these dictionaries hold only objects, and `dictionary` is still alive.
    Some(unsafe { CFType::wrap_under_get_rule(value) })
}

fn number(dictionary: &CFType, key: &str) -> Option<CFNumber> {
    field(dictionary, key)?.downcast()
}

pub(crate) fn may_have_spaces(desktop: &Desktop) -> bool {
    desktop.variable("SSH_CONNECTION").is_none()
}

pub(crate) struct Spaces {
    sky_light: SkyLight,
    graphics: Graphics,
    connection: c_int,
}

/// One display's spaces, left to right. A full-screen window is one of its own.
struct Display {
    /// A UUID, or `Main` where all displays share their spaces.
    id: String,
    spaces: Vec<i64>,
}

impl Spaces {
    pub fn open() -> Result<Spaces, Failure> {
        let sky_light = SkyLight::load()?;
        let graphics = Graphics::load()?;
        // SAFETY: it takes nothing.
        let connection = unsafe { (sky_light.SLSMainConnectionID)() };
        Ok(Spaces { sky_light, graphics, connection })
    }

    fn displays(&self) -> Vec<Display> {
        // SAFETY: the connection is this process's, and the result is a copy.
        let all = unsafe { owned((self.sky_light.SLSCopyManagedDisplaySpaces)(self.connection)) };
        let display = |it: &CFType| {
            let spaces = items(field(it, "Spaces"));
            Some(Display {
                id: field(it, "Display Identifier")?.downcast::<CFString>()?.to_string(),
                spaces: spaces
                    .iter()
                    .filter_map(|it| number(it, "ManagedSpaceID")?.to_i64())
                    .collect(),
            })
        };
        items(all).iter().filter_map(display).collect()
    }

    fn space(&self, window: Window) -> Option<i64> {
        let windows = CFArray::from_CFTypes(&[CFNumber::from(window.cast_signed())]);
        let ask = self.sky_light.SLSCopySpacesForWindows;
        // SAFETY: the array outlives the call, and the result is a copy.
        let spaces =
            unsafe { owned(ask(self.connection, ALL_SPACES, windows.as_concrete_TypeRef())) };
        let [only] = &items(spaces)[..] else { return None };
        only.downcast::<CFNumber>()?.to_i64()
    }

    /// The list is in the order from front to back.
    pub fn front(&self) -> Option<Window> {
        // SAFETY: it takes no pointer, and the result is a copy.
        let all = items(unsafe { owned((self.graphics.CGWindowListCopyWindowInfo)(ON_SCREEN, 0)) });
        let is_ordinary = |it: &&CFType| {
            let height =
                field(it, "kCGWindowBounds").and_then(|it| number(&it, "Height")?.to_f64());
            number(it, "kCGWindowLayer").and_then(|it| it.to_i64()) == Some(0)
                && height.is_some_and(|height| height >= LEAST_HEIGHT)
        };
        number(all.iter().find(is_ordinary)?, "kCGWindowNumber")?.to_i64()?.try_into().ok()
    }

    /// The spaces of a second display are counted on from those of the first.
    pub fn place(&self, window: Window) -> Option<u32> {
        let all = Vec::from_iter(self.displays().into_iter().flat_map(|display| display.spaces));
        if all.len() <= 1 {
            return None;
        }
        let space = self.space(window)?;
        Some(all.iter().position(|it| *it == space)? as u32 + 1)
    }

    /// A whole app is raised instead, with `open`.
    pub fn windows_of(&self, _pid: u32) -> Vec<Window> {
        Vec::new()
    }

    pub fn mover(&self) -> Option<Mover> {
        Some(Mover::MissionControl)
    }

    /// The editor raises its own window, and macOS then changes the space.
    pub fn raise(&self, _: Window) -> Result<(), Failure> {
        Ok(())
    }

    pub fn shift(&self, window: Window, onto: Window) -> Result<(), Failure> {
        let (moved, target) =
            self.space(window).zip(self.space(onto)).ok_or(Failure::Unconfirmed)?;
        let holder = || self.displays().into_iter().find(|display| display.spaces.contains(&moved));
        let before = holder().ok_or(Failure::Unconfirmed)?;
        let index = |space| before.spaces.iter().position(|it| *it == space);
        let (from, to) = index(moved).zip(index(target)).ok_or(Failure::OtherDisplay)?;
        if from == to {
            return Ok(());
        }
        MissionControl::load()?.drag(&before.id, before.spaces.len(), from, to)?;
        let after = holder().ok_or(Failure::Unconfirmed)?.spaces;
        let has_arrived = |(at, space): (u32, &i64)| {
            after.get(shifted(at + 1, from as u32 + 1, to as u32 + 1) as usize - 1) == Some(space)
        };
        let have_all_arrived = (0..).zip(&before.spaces).all(has_arrived);
        if have_all_arrived { Ok(()) } else { Err(Failure::Unconfirmed) }
    }
}
