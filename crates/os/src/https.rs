//! Requests over HTTPS, with the system's own certificates and a client's proxy.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use ureq::http::{HeaderMap, Uri};
use ureq::{Agent, Error, Proxy, ProxyProtocol};

use crate::sys;

const CONNECTING: Duration = Duration::from_secs(10);
/// GitHub itself gives a query up after ten seconds.
const DEADLINE: Duration = Duration::from_secs(30);
const LONGEST_BODY: u64 = 32 << 20;

/// The names under which an editor's settings stand among the variables. They win, as they do there.
const EDITORS_PROXY: &str = "http.proxy";
const EDITORS_NO_PROXY: &str = "http.noProxy";
const PROXY_NAMES: [&str; 5] =
    [EDITORS_PROXY, "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"];

/// It follows no redirect, so a token goes only to the address that it is given with.
pub struct Endpoint {
    agent: Agent,
    url: String,
}

pub struct Reply {
    pub status: u16,
    pub body: Vec<u8>,
    headers: HeaderMap,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }
}

impl Endpoint {
    /// `variables` may name a proxy, which is never used without TLS.
    pub fn new(url: &str, variables: &BTreeMap<String, String>) -> io::Result<Endpoint> {
        let proxy = if url.starts_with("https:") { proxy(url, variables)? } else { None };
        let config = Agent::config_builder()
            .tls_config(sys::tls())
            .proxy(proxy)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_connect(Some(CONNECTING))
            .timeout_global(Some(DEADLINE))
            .user_agent(concat!("bellboard/", env!("CARGO_PKG_VERSION")));
        Ok(Endpoint { agent: sys::http_agent(config.build()), url: url.into() })
    }

    pub fn post_json(&self, token: &str, accept: &str, body: &str) -> io::Result<Reply> {
        let request =
            self.agent.post(&self.url).content_type("application/json").header("Accept", accept);
        let sent = request.header("Authorization", format!("Bearer {token}")).send(body);
        let (head, mut body) = sent.map_err(|error| self.naming_proxy(plain(error)))?.into_parts();
        let body = body.with_config().limit(LONGEST_BODY).read_to_vec().map_err(plain)?;
        Ok(Reply { status: head.status.as_u16(), body, headers: head.headers })
    }

    fn naming_proxy(&self, error: io::Error) -> io::Error {
        let Some(proxy) = self.agent.config().proxy() else { return error };
        io::Error::new(
            error.kind(),
            format!("{error}, through the proxy {}:{}", proxy.host(), proxy.port()),
        )
    }
}

fn plain(error: Error) -> io::Error {
    match error {
        Error::Timeout(_) => io::ErrorKind::TimedOut.into(),
        other => other.into_io(),
    }
}

/// The proxy for a request to `url`. One that cannot be used is no fault if the host is exempt.
fn proxy(url: &str, variables: &BTreeMap<String, String>) -> io::Result<Option<Proxy>> {
    let first = |names: &[&'static str]| {
        let set = |name: &&'static str| Some((*name, variables.get(*name)?.trim()));
        names.iter().filter_map(set).find(|(_, value)| !value.is_empty())
    };
    let Some((name, address)) = first(&PROXY_NAMES) else { return Ok(None) };
    let exempt = [first(&[EDITORS_NO_PROXY]), first(&["no_proxy", "NO_PROXY"])];
    if exempt.into_iter().flatten().any(|(_, list)| is_listed(url, list)) {
        return Ok(None);
    }
    match Proxy::new(address) {
        Ok(proxy) if matches!(proxy.protocol(), ProxyProtocol::Http | ProxyProtocol::Https) => {
            Ok(Some(proxy))
        }
        // Its value may hold a password.
        _ => Err(io::Error::other(format!("{name} names no HTTP proxy"))),
    }
}

fn is_listed(url: &str, list: &str) -> bool {
    let Ok(url) = url.parse::<Uri>() else { return false };
    let own_port = format!(":{}", url.port_u16().unwrap_or(443));
    // The library matches hosts only on behalf of some proxy.
    let mut matcher = Proxy::builder(ProxyProtocol::Http);
    for entry in list.split([',', ' ']).filter(|entry| !entry.is_empty()) {
        let entry = entry.strip_suffix(&own_port).unwrap_or(entry);
        // To curl and gh, a domain covers what is below it.
        matcher = matcher.no_proxy(entry).no_proxy(&format!(".{}", entry.trim_start_matches('.')));
    }
    matcher.build().is_ok_and(|matcher| matcher.is_no_proxy(&url))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proxy_for(host: &str, pairs: &[(&str, &str)]) -> io::Result<Option<Proxy>> {
        let variables = pairs.iter().map(|(name, it)| (name.to_string(), it.to_string()));
        proxy(&format!("https://{host}/graphql"), &variables.collect())
    }

    #[test]
    fn a_proxy_is_that_of_the_variables_and_its_password_is_never_quoted() {
        assert!(proxy_for("api.github.com", &[("HTTPS_PROXY", " ")]).unwrap().is_none());
        let named = [("HTTPS_PROXY", "http://me:pw@proxy:3128"), ("NO_PROXY", "a, example.com")];
        let found = proxy_for("api.github.com", &named).unwrap().unwrap();
        assert_eq!((found.host(), found.port(), found.password()), ("proxy", 3128, Some("pw")));
        assert!(proxy_for("git.example.com", &named).unwrap().is_none());
        let refusal = proxy_for("api.github.com", &[("all_proxy", "socks5://me:pw@proxy")]);
        assert_eq!(refusal.unwrap_err().to_string(), "all_proxy names no HTTP proxy");
    }

    #[test]
    fn a_proxy_that_cannot_be_used_does_not_fail_an_exempt_host() {
        for exempt in ["git.example.com", "git.example.com:443", ".example.com", "*"] {
            for address in ["socks5://proxy", "not a proxy"] {
                let named = [("all_proxy", address), ("NO_PROXY", exempt)];
                assert!(proxy_for("git.example.com", &named).unwrap().is_none());
            }
        }
    }

    #[test]
    fn the_editors_settings_come_before_the_variables() {
        let named = [
            ("https_proxy", "http://shell:1"),
            (EDITORS_PROXY, "http://editor:2"),
            (EDITORS_NO_PROXY, "example.com"),
        ];
        assert_eq!(proxy_for("api.github.com", &named).unwrap().unwrap().host(), "editor");
        assert!(proxy_for("git.example.com", &named).unwrap().is_none());
    }
}
