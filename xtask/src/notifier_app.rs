//! `notifier-app`: puts `Bellboard.app` together, which shows notifications on macOS.

use std::path::{Path, PathBuf};

use anyhow::Result;
use bellboard_os::desktop::notifier_app::{BUNDLE, PROGRAM};
use xshell::{Shell, cmd};

use crate::root;

const ICON: &[u8] = include_bytes!("../../editors/vscode/media/icon.png");

/// Writes the bundle beside its program, and returns its path. On a Mac it is signed ad hoc, without
/// which it may show no notification.
pub fn write(shell: &Shell, program: &Path) -> Result<PathBuf> {
    let bundle = program.with_file_name(BUNDLE);
    shell.remove_path(&bundle)?;
    shell.create_dir(bundle.join("Contents/MacOS"))?;
    shell.copy_file(program, bundle.join(PROGRAM))?;
    let info = shell.read_file(root().join("crates/notifier/Info.plist"))?;
    let info = info.replace(">VERSION<", concat!(">", env!("CARGO_PKG_VERSION"), "<"));
    shell.write_file(bundle.join("Contents/Info.plist"), info)?;
    shell.write_file(bundle.join("Contents/Resources/Bellboard.icns"), icns(ICON))?;
    if cfg!(target_os = "macos") {
        cmd!(shell, "codesign --force --sign - {bundle}").run()?;
    }
    Ok(bundle)
}

/// An icon file with one picture, of 256 pixels. Each part is a tag, its whole length, and its bytes.
fn icns(png: &[u8]) -> Vec<u8> {
    let part = |tag: &[u8; 4], bytes: &[u8]| {
        [tag, &(bytes.len() as u32 + 8).to_be_bytes()[..], bytes].concat()
    };
    part(b"icns", &part(b"ic08", png))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundle_has_the_program_and_the_icon_that_its_list_names() {
        let shell = Shell::new().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        let program = folder.path().join("built");
        // Only a real program can be signed.
        shell.copy_file(std::env::current_exe().unwrap(), &program).unwrap();
        let contents = write(&shell, &program).unwrap().join("Contents");

        let info = shell.read_file(contents.join("Info.plist")).unwrap();
        let value = |key: &str| info.split(key).nth(1).unwrap().split(['<', '>']).nth(4).unwrap();
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
        assert!(bellboard_os::files::is_program(
            &contents.join("MacOS").join(value("CFBundleExecutable"))
        ));
        let icon =
            std::fs::read(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
        assert_eq!(icon[4..8], (icon.len() as u32).to_be_bytes());
        // The width in the picture's own header.
        assert_eq!(icon[32..36], 256u32.to_be_bytes());
    }
}
