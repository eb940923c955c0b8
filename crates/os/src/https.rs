//! Requests over HTTPS, with the system's own certificates and a client's proxy.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use ureq::http::HeaderMap;
use ureq::{Agent, Error, Proxy, ProxyProtocol};

use crate::sys;

const CONNECTING: Duration = Duration::from_secs(10);
/// GitHub itself gives a query up after ten seconds.
const DEADLINE: Duration = Duration::from_secs(30);
const LONGEST_BODY: u64 = 32 << 20;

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
        let proxy = if url.starts_with("https:") { proxy(variables)? } else { None };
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
        let (head, mut body) = sent.map_err(plain)?.into_parts();
        let body = body.with_config().limit(LONGEST_BODY).read_to_vec().map_err(plain)?;
        Ok(Reply { status: head.status.as_u16(), body, headers: head.headers })
    }
}

fn plain(error: Error) -> io::Error {
    match error {
        Error::Timeout(_) => io::ErrorKind::TimedOut.into(),
        other => other.into_io(),
    }
}

fn proxy(variables: &BTreeMap<String, String>) -> io::Result<Option<Proxy>> {
    let first = |names: &[&'static str]| {
        let set = |name: &&'static str| Some((*name, variables.get(*name)?.trim()));
        names.iter().filter_map(set).find(|(_, value)| !value.is_empty())
    };
    let Some((name, url)) = first(&["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"]) else {
        return Ok(None);
    };
    // Its value may hold a password.
    let unusable = || io::Error::other(format!("{name} names no HTTP proxy"));
    let named = Proxy::new(url).map_err(|_| unusable())?;
    if !matches!(named.protocol(), ProxyProtocol::Http | ProxyProtocol::Https) {
        return Err(unusable());
    }
    let mut proxy = Proxy::builder(named.protocol()).host(named.host()).port(named.port());
    if let Some(user) = named.username() {
        proxy = proxy.username(user).password(named.password().unwrap_or_default());
    }
    let exempt = first(&["no_proxy", "NO_PROXY"]).map_or("", |(_, list)| list);
    for entry in exempt.split([',', ' ']).filter(|entry| !entry.is_empty()) {
        // To curl and gh, a domain covers what is below it.
        proxy = proxy.no_proxy(entry).no_proxy(&format!(".{}", entry.trim_start_matches('.')));
    }
    proxy.build().map(Some).map_err(|_| unusable())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_is_that_of_the_variables_and_its_password_is_never_quoted() {
        let of = |pairs: &[(&str, &str)]| {
            proxy(&pairs.iter().map(|(name, it)| (name.to_string(), it.to_string())).collect())
        };
        assert!(of(&[("HTTPS_PROXY", " ")]).unwrap().is_none());
        let named = [("HTTPS_PROXY", "http://me:pw@proxy:3128"), ("NO_PROXY", "a, example.com")];
        let found = of(&named).unwrap().unwrap();
        assert_eq!((found.host(), found.port(), found.password()), ("proxy", 3128, Some("pw")));
        let is_exempt = |url: &str| found.is_no_proxy(&url.parse().unwrap());
        assert!(is_exempt("https://git.example.com") && !is_exempt("https://api.github.com"));
        let refusal = of(&[("all_proxy", "socks5://me:pw@proxy")]).unwrap_err();
        assert_eq!(refusal.to_string(), "all_proxy names no HTTP proxy");
    }
}
