//! Hashes that are stored, or that name files.

use sha2::{Digest, Sha256};

/// FNV-1a. Every version must get the same name, which the standard hasher does not promise.
pub fn short_hash(bytes: &[u8]) -> String {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:012x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step) >> 16)
}

/// A one-way hash: the first half of SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
