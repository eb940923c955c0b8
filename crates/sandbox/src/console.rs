//! A process that stays, in a Windows pseudoconsole. `portable-pty` asks for a flag that Wine refuses.

#![allow(unsafe_code)]

use std::io::{self, PipeWriter, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use widestring::U16String;
use windows_sys::Win32::System::Console::{COORD, ClosePseudoConsole, CreatePseudoConsole, HPCON};
use windows_sys::Win32::System::Threading::*;

use crate::{Sandbox, TIMEOUT};

pub struct Console {
    pub pid: u32,
    output: Arc<Mutex<Vec<u8>>>,
    console: HPCON,
    process: OwnedHandle,
    _keyboard: PipeWriter,
}

impl Sandbox {
    pub fn console(&self) -> Console {
        self.console_with(&format!("\"{}\" watch --json", self.binary.display()))
    }

    /// One whose first process has this command line.
    pub fn console_with(&self, line: &str) -> Console {
        let ((input, keyboard), (mut screen, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let mut line = U16String::from(format!("{line}\0"));
        let variables =
            self.variables.iter().map(|(name, it)| format!("{name}={}\0", it.display()));
        let variables = U16String::from(String::from_iter(variables) + "\0");
        let mut console = 0;
        let mut attributes = [0usize; 64];
        let mut started = PROCESS_INFORMATION::default();
        let mut start = STARTUPINFOEXW {
            lpAttributeList: attributes.as_mut_ptr().cast(),
            ..Default::default()
        };
        start.StartupInfo.cb = size_of_val(&start) as u32;
        // With these left null, it does not get our own.
        start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
        let list = start.lpAttributeList;
        let flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT;
        // SAFETY: each pointer is to a live local of the size given, the texts end in zeros, and
        // nothing else owns the two handles.
        let process = unsafe {
            let size = COORD { X: 200, Y: 24 };
            assert_eq!(
                CreatePseudoConsole(
                    size,
                    input.as_raw_handle(),
                    output.as_raw_handle(),
                    0,
                    &mut console
                ),
                0
            );
            assert_ne!(
                InitializeProcThreadAttributeList(list, 1, 0, &mut size_of_val(&attributes)),
                0
            );
            let kind = PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE as usize;
            assert_ne!(
                UpdateProcThreadAttribute(
                    list,
                    0,
                    kind,
                    console as _,
                    size_of::<HPCON>(),
                    null_mut(),
                    null()
                ),
                0
            );
            let line = line.as_mut_ptr();
            let variables = variables.as_ptr().cast();
            assert_ne!(
                CreateProcessW(
                    null(),
                    line,
                    null(),
                    null(),
                    0,
                    flags,
                    variables,
                    null(),
                    &start.StartupInfo,
                    &mut started
                ),
                0
            );
            DeleteProcThreadAttributeList(list);
            drop(OwnedHandle::from_raw_handle(started.hThread));
            OwnedHandle::from_raw_handle(started.hProcess)
        };
        let output = Arc::new(Mutex::new(Vec::new()));
        let seen = output.clone();
        let mut bytes = [0; 4096];
        std::thread::spawn(move || {
            while let Ok(length @ 1..) = screen.read(&mut bytes) {
                seen.lock().unwrap().extend(&bytes[..length]);
            }
        });
        Console { pid: started.dwProcessId, output, console, process, _keyboard: keyboard }
    }
}

impl Console {
    /// Waits for this to reach the terminal.
    #[track_caller]
    pub fn is_sent(&self, text: &str) {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let output = String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned();
            if output.contains(text) {
                return;
            }
            assert!(Instant::now() < deadline, "the terminal has only {output:?}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        // SAFETY: both are open, and are not used again.
        unsafe {
            TerminateProcess(self.process.as_raw_handle(), 1);
            ClosePseudoConsole(self.console);
        }
    }
}
