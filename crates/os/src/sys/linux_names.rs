//! Linux: looking up names from a statically linked binary.
//!
//! The system's name service is a set of shared libraries, which belong to its own C library. A
//! static binary must not load them, so it leaves host names to the system's `getent`.

use std::net::{IpAddr, SocketAddr};
use std::process::Command;
use std::time::Duration;

use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use ureq::{Agent, Error};

use crate::child;

const LOOKUP_TIMEOUT: Duration = Duration::from_secs(10);

fn is_static() -> bool {
    // SAFETY: the call takes no pointers. It gives the address of the dynamic loader, if there is one.
    unsafe { libc::getauxval(libc::AT_BASE) == 0 }
}

/// glibc has these sources built in, from 2.34 on.
#[cfg(target_env = "gnu")]
pub(crate) fn avoid_name_service_libraries() {
    use std::ffi::{c_char, c_int};

    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, sources: *const c_char) -> c_int;
    }
    if !is_static() {
        return;
    }
    for (database, sources) in [(c"hosts", c"files dns"), (c"passwd", c"files")] {
        // SAFETY: both strings end in a zero.
        unsafe { __nss_configure_lookup(database.as_ptr(), sources.as_ptr()) };
    }
}

/// musl loads none.
#[cfg(not(target_env = "gnu"))]
pub(crate) fn avoid_name_service_libraries() {}

pub(crate) fn http_agent(config: Config) -> Agent {
    if is_static() {
        Agent::with_parts(config, DefaultConnector::default(), SystemResolver)
    } else {
        config.into()
    }
}

/// Asks `getent`, and where that finds nothing, `/etc/hosts` and DNS.
#[derive(Debug)]
struct SystemResolver;

impl Resolver for SystemResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        let usual_port = if uri.scheme_str() == Some("https") { 443 } else { 80 };
        let port = uri.port_u16().unwrap_or(usual_port);
        let mut addresses = self.empty();
        for address in look_up(uri.host().unwrap_or_default()) {
            if addresses.try_push(SocketAddr::new(address, port)).is_err() {
                break;
            }
        }
        if addresses.is_empty() {
            return DefaultResolver::default().resolve(uri, config, timeout);
        }
        Ok(addresses)
    }
}

fn look_up(host: &str) -> Vec<IpAddr> {
    let mut command = Command::new("/usr/bin/getent");
    let output = child::output(command.args(["ahosts", "--", host]), LOOKUP_TIMEOUT);
    let lines = output.as_deref().unwrap_or_default().lines();
    let mut addresses =
        Vec::from_iter(lines.filter_map(|line| line.split_whitespace().next()?.parse().ok()));
    // Each is listed once for each kind of socket.
    addresses.dedup();
    addresses
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_request_reaches_a_host_by_its_name() {
        avoid_name_service_libraries();
        assert!(look_up("localhost").iter().any(IpAddr::is_loopback));
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://localhost:{}/", server.local_addr().unwrap().port());
        std::thread::spawn(move || {
            let (mut stream, _) = server.accept().unwrap();
            BufReader::new(&stream).lines().map(Result::unwrap).find(String::is_empty);
            stream.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
        });
        let config = Agent::config_builder().proxy(None).build();
        let agent = Agent::with_parts(config, DefaultConnector::default(), SystemResolver);
        assert_eq!(agent.get(url).call().unwrap().status(), 204);
    }
}
