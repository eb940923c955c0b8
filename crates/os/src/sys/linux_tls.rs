//! TLS that links no OpenSSL, and trusts the system's certificates.

use ureq::tls::{RootCerts, TlsConfig};

// Its successor has post-quantum key exchange, but takes minutes more to build.
#[allow(deprecated)]
pub(crate) fn tls() -> TlsConfig {
    TlsConfig::builder()
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into())
        .root_certs(RootCerts::PlatformVerifier)
        .build()
}
