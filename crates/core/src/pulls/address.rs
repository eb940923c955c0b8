//! Which GitHub is meant, and which of its repositories a remote's URL names.

use std::net::IpAddr;

use super::DEFAULT_HOST;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Host {
    /// The host's name in lower case, with its port if it has one.
    name: String,
    /// Requests use plain HTTP, which is allowed only for loopback.
    is_plain: bool,
}

impl Default for Host {
    fn default() -> Host {
        Host { name: DEFAULT_HOST.into(), is_plain: false }
    }
}

impl Host {
    /// Parses a host's name, or any URL on that host.
    pub fn parse(typed: &str) -> Option<Host> {
        let typed = typed.trim().to_lowercase();
        if typed.is_empty() {
            return Some(Host::default());
        }
        let (scheme, rest) = typed.split_once("://").unwrap_or(("https", &typed));
        let authority = rest.split(['/', '?', '#']).next()?;
        let authority = match authority.strip_suffix(":443") {
            Some(machine) if scheme == "https" => machine,
            _ => authority,
        };
        let (machine, port) = split_port(authority);
        let is_loopback = machine == "localhost"
            || machine.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|it| it.is_loopback());
        let is_valid = (is_machine(machine) || is_loopback)
            && port.is_none_or(|port| port.parse::<u16>().is_ok())
            && (scheme == "https" || scheme == "http" && is_loopback);
        if !is_valid {
            return None;
        }
        Some(Host { name: main_name(authority).into(), is_plain: scheme == "http" })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn origin(&self) -> String {
        format!("{}://{}", if self.is_plain { "http" } else { "https" }, self.name)
    }

    pub fn endpoint(&self) -> String {
        if is_cloud(&self.name) {
            format!("https://api.{}/graphql", self.name)
        } else {
            format!("{}/api/graphql", self.origin())
        }
    }

    /// Whether a remote's machine is this host. The port is ignored, since SSH has its own.
    pub fn is_at(&self, machine: &str) -> bool {
        main_name(machine) == split_port(&self.name).0
    }
}

fn is_cloud(name: &str) -> bool {
    name == DEFAULT_HOST || name.strip_suffix(".ghe.com").is_some_and(|it| !it.contains('.'))
}

fn main_name(name: &str) -> &str {
    let shorter = ["www.", "api.", "ssh."].iter().find_map(|prefix| name.strip_prefix(prefix));
    match shorter {
        Some(shorter) if is_cloud(shorter) => shorter,
        _ => name,
    }
}

fn split_port(authority: &str) -> (&str, Option<&str>) {
    match authority.rsplit_once(':') {
        Some((machine, port)) if !port.ends_with(']') => (machine, Some(port)),
        _ => (authority, None),
    }
}

fn is_machine(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric()) && name.chars().all(is_plain)
}

fn is_plain(c: char) -> bool {
    c.is_ascii_alphanumeric() || "._-".contains(c)
}

/// A remote's URL, taken apart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    pub machine: String,
    /// `owner/name`, in lower case.
    pub slug: String,
    pub is_ssh: bool,
    /// The URL holds a user or a token, which `beside` leaves out.
    pub has_login: bool,
    /// All that comes before the slug, less any password or token.
    prefix: String,
}

impl Address {
    pub fn parse(url: &str) -> Option<Address> {
        let url = url.trim();
        let (scheme, (authority, path)) = match url.split_once("://") {
            Some((scheme, rest)) => (Some(scheme.to_lowercase()), rest.split_once('/')?),
            None => (None, url.split_once(':')?),
        };
        let is_ssh = scheme.as_ref().is_none_or(|scheme| scheme.contains("ssh"));
        let (user, place) = authority.rsplit_once('@').unwrap_or(("", authority));
        let machine = split_port(place).0.to_lowercase();
        let path = path.trim_matches('/');
        let slug = path.strip_suffix(".git").unwrap_or(path).to_lowercase();
        let is_name = |name: &str| !name.is_empty() && name.chars().all(is_plain);
        let is_slug = slug.split_once('/').is_some_and(|(owner, it)| is_name(owner) && is_name(it));
        let has_login = !is_ssh && !user.is_empty();
        let user = if is_ssh && is_machine(user) { format!("{user}@") } else { String::new() };
        let prefix = match scheme {
            Some(scheme) => format!("{scheme}://{user}{place}/"),
            None => format!("{user}{place}:"),
        };
        if !is_slug || !is_machine(&machine) {
            return None;
        }
        Some(Address { machine, slug, is_ssh, has_login, prefix })
    }

    /// The URL of another repository on the same machine, with the same protocol.
    pub fn beside(&self, slug: &str) -> String {
        format!("{}{slug}.git", self.prefix)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_taken_as_people_type_it() {
        for (typed, endpoint) in [
            ("", "https://api.github.com/graphql"),
            (" GitHub.com ", "https://api.github.com/graphql"),
            ("https://www.github.com:443/acme/app", "https://api.github.com/graphql"),
            ("api.acme.ghe.com", "https://api.acme.ghe.com/graphql"),
            ("https://git.example.com/api/v3/", "https://git.example.com/api/graphql"),
            ("git.example.com:8443", "https://git.example.com:8443/api/graphql"),
            ("http://127.0.0.1:8080", "http://127.0.0.1:8080/api/graphql"),
            ("http://[::1]:80", "http://[::1]:80/api/graphql"),
        ] {
            assert_eq!(Host::parse(typed).unwrap().endpoint(), endpoint);
        }
        for typed in [
            "http://git.example.com",
            "http://127.0.0.1.example.com",
            "github.com@example.com",
            "git@github.com:acme/app.git",
            "ssh://github.com",
            "--help",
            "git hub",
            "example.com:port",
        ] {
            assert_eq!(Host::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn every_form_of_a_remote_names_its_repository_and_no_secret() {
        for (url, beside) in [
            ("git@github.com:Acme/App.git", "git@github.com:kim/app.git"),
            ("github.com:/acme/app", "github.com:kim/app.git"),
            ("ssh://git@ssh.github.com:443/acme/app", "ssh://git@ssh.github.com:443/kim/app.git"),
            ("https://github.com/acme/app.git/", "https://github.com/kim/app.git"),
            ("https://me:s3cret@GitHub.com/acme/app", "https://GitHub.com/kim/app.git"),
            ("https://ghp_s3cret@www.github.com/acme/app", "https://www.github.com/kim/app.git"),
            ("git://github.com/acme/app.git", "git://github.com/kim/app.git"),
        ] {
            let address = Address::parse(url).unwrap();
            assert!(Host::default().is_at(&address.machine), "{url}");
            assert_eq!((&*address.slug, &*address.beside("kim/app")), ("acme/app", beside));
        }
        for url in
            ["/srv/acme/app.git", "../app", "file:///acme/app", "-oX=y:a/b", "https://x/a/b/c"]
        {
            assert_eq!(Address::parse(url), None, "{url}");
        }
        assert!(!Host::default().is_at("github.com.example.com"));
    }
}
