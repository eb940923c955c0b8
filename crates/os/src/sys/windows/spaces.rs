//! Windows' virtual desktops. Its public interface tells a window's desktop, and moves no other
//! program's windows. Their order is in a registry value of Explorer's.

use std::ffi::c_void;
use std::ptr;

use windows_sys::Win32::Foundation::{HWND, LPARAM};
use windows_sys::Win32::System::Com::{
    CLSCTX_ALL, COINIT_APARTMENTTHREADED, CoCreateInstance, CoInitializeEx,
};
use windows_sys::Win32::System::Registry::{HKEY_CURRENT_USER, RRF_RT_REG_BINARY, RegGetValueW};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumWindows, GW_OWNER, GWL_EXSTYLE, GetForegroundWindow, GetWindow, GetWindowLongW,
    GetWindowThreadProcessId, IsIconic, IsWindowVisible, SW_RESTORE, SetForegroundWindow,
    ShowWindowAsync, WS_EX_TOOLWINDOW,
};
use windows_sys::core::{BOOL, GUID, HRESULT, w};

use crate::desktop::Desktop;
use crate::desktop::spaces::{Failure, Mover, Window};

const MANAGER_CLASS: GUID = GUID::from_u128(0xaa509086_5ca9_4c25_8f95_589d3c07b48a);
const MANAGER_INTERFACE: GUID = GUID::from_u128(0xa5cd92ff_29be_454c_8d04_d82879fb3f1b);
const MOST_DESKTOPS: usize = 256;

/// A GUID as it lies in memory.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
struct DesktopId([u32; 4]);

/// The start of `IVirtualDesktopManager`'s table.
#[repr(C)]
struct Methods {
    /// `IUnknown`'s three, and `IsWindowOnCurrentVirtualDesktop`.
    _others: [usize; 4],
    get_window_desktop_id: unsafe extern "system" fn(*mut c_void, HWND, *mut DesktopId) -> HRESULT,
}

pub(crate) fn may_have_spaces(desktop: &Desktop) -> bool {
    desktop.variable("SSH_CONNECTION").is_none()
}

/// The manager is released when the helper ends.
pub(crate) struct Spaces {
    manager: *mut c_void,
}

impl Spaces {
    pub fn open() -> Result<Spaces, Failure> {
        let mut manager = ptr::null_mut();
        // SAFETY: both ids outlive the call, and `manager` is a place for one pointer.
        let result = unsafe {
            CoInitializeEx(ptr::null(), COINIT_APARTMENTTHREADED as _);
            CoCreateInstance(
                &MANAGER_CLASS,
                ptr::null_mut(),
                CLSCTX_ALL,
                &MANAGER_INTERFACE,
                &mut manager,
            )
        };
        if result < 0 || manager.is_null() {
            return Err(Failure::other(std::io::Error::from_raw_os_error(result)));
        }
        Ok(Spaces { manager })
    }

    pub fn front(&self) -> Option<Window> {
        // SAFETY: it takes nothing.
        let window = unsafe { GetForegroundWindow() };
        if window.is_null() { None } else { Some(window.addr() as Window) }
    }

    pub fn place(&self, window: Window) -> Option<u32> {
        let window = ptr::without_provenance_mut(window as usize);
        let mut id = DesktopId::default();
        // SAFETY: a COM object starts with a pointer to its table. A stale window only makes the call fail.
        let result = unsafe {
            let methods = &**self.manager.cast::<*const Methods>();
            (methods.get_window_desktop_id)(self.manager, window, &mut id)
        };
        let order = order();
        if result < 0 || order.len() <= 1 {
            return None;
        }
        let at = order.iter().position(|it| *it == id)?;
        Some(at as u32 + 1)
    }

    pub fn mover(&self) -> Option<Mover> {
        None
    }

    /// Those that a taskbar would show, the topmost first.
    pub fn windows_of(&self, pid: u32) -> Vec<Window> {
        unsafe extern "system" fn collect(window: HWND, list: LPARAM) -> BOOL {
            // SAFETY: `list` is the pointer that is passed below, and nothing else uses it meanwhile.
            unsafe { (*(list as *mut Vec<HWND>)).push(window) };
            1
        }
        let mut all: Vec<HWND> = Vec::new();
        // SAFETY: `all` outlives the call.
        unsafe { EnumWindows(Some(collect), &raw mut all as LPARAM) };
        all.retain(|&window| {
            let mut owner = 0;
            // SAFETY: a stale window only makes these calls fail, and `owner` is a place for one id.
            unsafe {
                GetWindowThreadProcessId(window, &mut owner);
                let is_tool = GetWindowLongW(window, GWL_EXSTYLE) as u32 & WS_EX_TOOLWINDOW != 0;
                let is_main = !is_tool && GetWindow(window, GW_OWNER).is_null();
                owner == pid && is_main && IsWindowVisible(window) != 0
            }
        });
        all.into_iter().map(|window| window.addr() as Window).collect()
    }

    /// Windows may refuse, and flash the window's button instead.
    pub fn raise(&self, window: Window) -> Result<(), Failure> {
        let window = ptr::without_provenance_mut(window as usize);
        // SAFETY: a stale window only makes these calls fail.
        unsafe {
            if IsIconic(window) != 0 {
                ShowWindowAsync(window, SW_RESTORE);
            }
            SetForegroundWindow(window);
        }
        Ok(())
    }

    pub fn shift(&self, _: Window, _: Window) -> Result<(), Failure> {
        Err(Failure::Unconfirmed)
    }
}

/// Empty until the user has made a second desktop.
fn order() -> Vec<DesktopId> {
    let mut ids = vec![DesktopId::default(); MOST_DESKTOPS];
    let mut size = size_of_val(&ids[..]) as u32;
    // SAFETY: the buffer has the size that is passed, and both names end in a zero.
    let status = unsafe {
        RegGetValueW(
            HKEY_CURRENT_USER,
            w!("Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\VirtualDesktops"),
            w!("VirtualDesktopIDs"),
            RRF_RT_REG_BINARY,
            ptr::null_mut(),
            ids.as_mut_ptr().cast(),
            &mut size,
        )
    };
    ids.truncate(if status == 0 { size as usize / size_of::<DesktopId>() } else { 0 });
    ids
}
