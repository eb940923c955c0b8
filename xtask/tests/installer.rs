//! `installers/install.sh`, piped to `sh` as a user runs it, against a release on loopback.

#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use xshell::{Shell, TempDir, cmd};

const TEMPLATE: &str = include_str!("../../installers/install.sh");
const RELEASE: &str = "releases/download/v1.2.3";
const ARCHIVE: &str = "bellboard-1.2.3-linux-x64.tar.gz";
const SYSTEM_PATH: &str = "/usr/bin:/bin";

#[derive(Clone, Copy)]
enum Network {
    Working,
    CutsArchivesOff,
}

/// A temporary home on a stand-in for a system, with a release to download.
struct Machine {
    root: TempDir,
    script: String,
    path: String,
    install_dir: Option<PathBuf>,
}

impl Machine {
    /// An x64 Linux with glibc.
    fn new(network: Network) -> Machine {
        let root = Shell::new().unwrap().create_temp_dir().unwrap();
        let repository = serve(root.path().join("site"), network);
        let script = TEMPLATE.replace("@REPOSITORY@", &repository).replace("@VERSION@", "1.2.3");
        let path = format!("{}:{SYSTEM_PATH}", root.path().join("stand-ins").display());
        let machine = Machine { root, script, path, install_dir: None };
        fs::create_dir(machine.home()).unwrap();
        machine.set_uname("Linux", "x86_64");
        machine.stand_in("ldd", "echo 'ldd (GNU libc) 2.36'");
        machine.stand_in("sysctl", "exit 1");
        machine
    }

    fn home(&self) -> PathBuf {
        self.root.path().join("a home")
    }

    fn bin(&self) -> PathBuf {
        self.home().join(".local/bin")
    }

    fn release(&self) -> PathBuf {
        self.root.path().join("site").join(RELEASE)
    }

    fn stand_in(&self, name: &str, body: &str) {
        write_program(&self.root.path().join("stand-ins").join(name), body);
    }

    fn set_uname(&self, system: &str, processor: &str) {
        self.stand_in(
            "uname",
            &format!("case $1 in -s) echo {system};; -m) echo {processor};; esac"),
        );
    }

    /// Its binary prints the platform's name.
    fn publish(&self, platform: &str) {
        self.publish_binary(platform, &format!("echo {platform}"));
    }

    fn publish_binary(&self, platform: &str, body: &str) {
        let shell = Shell::new().unwrap();
        shell.change_dir(shell.create_dir(self.release()).unwrap());
        let name = format!("bellboard-1.2.3-{platform}");
        write_program(&self.release().join(&name).join("bellboard"), body);
        if platform.starts_with("darwin") {
            shell.write_file(format!("{name}/Bellboard.app/Contents/Info.plist"), "new").unwrap();
        }
        let archive = format!("{name}.tar.gz");
        cmd!(shell, "tar -czf {archive} {name}").quiet().run().unwrap();
        let sum = if cfg!(target_os = "macos") {
            cmd!(shell, "shasum -a 256 {archive}")
        } else {
            cmd!(shell, "sha256sum {archive}")
        };
        let sums = format!("0000  {name}.vsix\n{}\n", sum.read().unwrap());
        shell.write_file("SHA256SUMS", sums).unwrap();
    }

    /// Returns what it printed, or its errors if it failed.
    fn install(&self) -> Result<String, String> {
        let mut command = Command::new("/bin/sh");
        command.env_clear().env("HOME", self.home()).env("PATH", &self.path);
        if let Some(folder) = &self.install_dir {
            command.env("BELLBOARD_INSTALL_DIR", folder);
        }
        command.current_dir(self.home());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(self.script.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        if output.status.success() {
            Ok(String::from_utf8(output.stdout).unwrap())
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }

    fn run_installed(&self) -> String {
        let output = Command::new(self.bin().join("bellboard")).env_clear().output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// The install fails with this message, and leaves an earlier one as it was.
    #[track_caller]
    fn assert_refuses(&self, message: &str) {
        write_program(&self.bin().join("bellboard"), "echo old");
        let errors = self.install().unwrap_err();
        assert!(errors.contains(message), "{errors}");
        assert_eq!(self.run_installed(), "old");
        assert_eq!(names_in(&self.bin()), ["bellboard"]);
    }
}

/// A child writes it. A file that this process had open while another test forked could not be run.
fn write_program(file: &Path, body: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let mut writer = Command::new("/bin/sh");
    writer.env_clear().args(["-c", r#"printf '#!/bin/sh\n%s\n' "$0" > "$1""#, body]).arg(file);
    assert!(writer.status().unwrap().success());
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Returns its address.
fn serve(site: PathBuf, network: Network) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            respond(stream.unwrap(), &site, network);
        }
    });
    address
}

fn respond(mut stream: TcpStream, site: &Path, network: Network) {
    let lines = BufReader::new(&stream).lines().map(Result::unwrap);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = request[0].split(' ').nth(1).unwrap();
    let Ok(mut body) = fs::read(site.join(path.trim_start_matches('/'))) else {
        write!(stream, "HTTP/1.0 404 Not Found\r\n\r\n").unwrap();
        return;
    };
    write!(stream, "HTTP/1.0 200 OK\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    if matches!(network, Network::CutsArchivesOff) && path.ends_with(".tar.gz") {
        body.truncate(body.len() / 2);
    }
    stream.write_all(&body).unwrap();
}

#[test]
fn installs_the_package_that_fits_the_system() {
    for (system, processor, platform) in [
        ("Linux", "x86_64", "linux-x64"),
        ("Linux", "aarch64", "linux-arm64"),
        ("Darwin", "x86_64", "darwin-x64"),
        ("Darwin", "arm64", "darwin-arm64"),
    ] {
        let machine = Machine::new(Network::Working);
        machine.set_uname(system, processor);
        machine.publish(platform);
        machine.install().unwrap();
        assert_eq!(machine.run_installed(), platform);
    }
}

#[test]
fn alpine_gets_the_musl_package() {
    let machine = Machine::new(Network::Working);
    machine.stand_in("ldd", "echo 'musl libc (x86_64)' >&2; exit 1");
    machine.publish("alpine-x64");
    machine.install().unwrap();
    assert_eq!(machine.run_installed(), "alpine-x64");
}

#[test]
fn a_shell_under_rosetta_gets_the_arm_package() {
    let machine = Machine::new(Network::Working);
    machine.set_uname("Darwin", "x86_64");
    machine.stand_in("sysctl", "echo 1");
    machine.publish("darwin-arm64");
    machine.install().unwrap();
    assert_eq!(machine.run_installed(), "darwin-arm64");
}

#[test]
fn an_update_does_not_write_into_the_old_binary() {
    let machine = Machine::new(Network::Working);
    machine.publish("linux-x64");
    write_program(&machine.bin().join("bellboard"), "echo old");
    let old_binary = fs::File::open(machine.bin().join("bellboard")).unwrap();
    machine.install().unwrap();
    assert_eq!(machine.run_installed(), "linux-x64");
    assert!(std::io::read_to_string(old_binary).unwrap().contains("echo old"));
}

#[test]
fn the_app_is_replaced_as_a_whole_on_macos() {
    let machine = Machine::new(Network::Working);
    machine.set_uname("Darwin", "arm64");
    machine.publish("darwin-arm64");
    let app = machine.bin().join("Bellboard.app");
    write_program(&app.join("Contents/left-over"), "");
    machine.install().unwrap();
    assert_eq!(names_in(&machine.bin()), ["Bellboard.app", "bellboard"]);
    assert_eq!(names_in(&app.join("Contents")), ["Info.plist"]);
}

#[test]
fn a_folder_off_the_path_is_reported_and_no_start_up_file_is_written() {
    let machine = Machine::new(Network::Working);
    machine.publish("linux-x64");
    assert!(machine.install().unwrap().contains("a home/.local/bin is not on your PATH"));
    assert_eq!(names_in(&machine.home()), [".local"]);
}

#[test]
fn a_folder_on_the_path_is_mentioned_only_if_another_binary_comes_first() {
    let mut machine = Machine::new(Network::Working);
    machine.publish("linux-x64");
    machine.path = format!("{}:{}", machine.path, machine.bin().display());
    assert!(!machine.install().unwrap().contains("PATH"));
    machine.stand_in("bellboard", "");
    assert!(machine.install().unwrap().contains("stand-ins/bellboard comes first on your PATH"));
}

#[test]
fn the_user_can_choose_the_folder() {
    let mut machine = Machine::new(Network::Working);
    machine.publish("linux-x64");
    machine.install_dir = Some("my tools".into());
    machine.install().unwrap();
    assert_eq!(names_in(&machine.home().join("my tools")), ["bellboard"]);

    machine.install_dir = Some("my tools/bellboard/below a file".into());
    assert!(machine.install().unwrap_err().contains("Set BELLBOARD_INSTALL_DIR"));
}

#[test]
fn a_download_that_is_cut_off_changes_nothing() {
    let machine = Machine::new(Network::CutsArchivesOff);
    machine.publish("linux-x64");
    machine.assert_refuses("Could not download");
}

#[test]
fn a_script_that_is_cut_off_changes_nothing() {
    let mut machine = Machine::new(Network::Working);
    machine.publish("linux-x64");
    let whole = machine.script.clone();
    for (end, _) in whole.trim_end().match_indices('\n') {
        machine.script = whole[..end].to_owned();
        let _may_not_parse = machine.install();
        assert!(names_in(&machine.home()).is_empty(), "{}", machine.script);
    }
}

#[test]
fn an_archive_that_has_changed_is_refused() {
    let machine = Machine::new(Network::Working);
    machine.publish("linux-x64");
    fs::write(machine.release().join(ARCHIVE), "something else").unwrap();
    machine.assert_refuses("does not match its checksum");
}

#[test]
fn an_archive_without_a_checksum_is_refused() {
    let machine = Machine::new(Network::Working);
    machine.publish("linux-x64");
    fs::write(machine.release().join("SHA256SUMS"), "").unwrap();
    machine.assert_refuses("SHA256SUMS does not list");
}

#[test]
fn a_missing_archive_is_named() {
    let machine = Machine::new(Network::Working);
    machine.publish("linux-arm64");
    machine.assert_refuses(&format!("{RELEASE}/{ARCHIVE}"));
}

#[test]
fn a_binary_that_does_not_run_is_refused() {
    let machine = Machine::new(Network::Working);
    machine.publish_binary("linux-x64", "exit 126");
    machine.assert_refuses("does not run here");
}

#[test]
fn a_system_without_a_package_is_named() {
    for (system, processor, message) in [
        ("FreeBSD", "amd64", "no package for FreeBSD"),
        ("Linux", "riscv64", "no package for the processor riscv64"),
        ("MINGW64_NT-10.0", "x86_64", "run install.ps1"),
    ] {
        let machine = Machine::new(Network::Working);
        machine.set_uname(system, processor);
        machine.assert_refuses(message);
    }
}

#[test]
fn the_template_points_to_the_release() {
    let mut machine = Machine::new(Network::Working);
    machine.script = TEMPLATE.to_owned();
    machine.assert_refuses("attached to a release");
}
