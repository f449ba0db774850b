//! Tokens, passwords and codes, from the system's random source.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use mineshaft_engine::bitmap::to_text;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// None of these is easily read as another.
const CODE_SYMBOLS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

pub fn random() -> u64 {
    getrandom::u64().expect("the system has a random source")
}

pub fn code(length: usize) -> String {
    let symbol = |_| char::from(CODE_SYMBOLS[(random() % CODE_SYMBOLS.len() as u64) as usize]);
    (0..length).map(symbol).collect()
}

/// A code as it may be typed: in any case, with spaces, or with a Chinese keyboard's wide letters.
pub fn plain_code(typed: &str) -> String {
    typed.nfkc().filter(|symbol| !symbol.is_whitespace()).flat_map(char::to_uppercase).collect()
}

pub fn code_hash(typed: &str) -> String {
    token_hash(&plain_code(typed))
}

/// Comparing hashes takes the same time however much of the code is right.
pub fn is_code(typed: &str, wanted: &str) -> bool {
    code_hash(typed) == code_hash(wanted)
}

pub fn token() -> String {
    to_text([(); 4].map(|()| random().to_le_bytes()).as_flattened())
}

/// A token is too long to guess, so a fast hash is enough.
pub fn token_hash(token: &str) -> String {
    to_text(&Sha256::digest(token))
}

/// This takes tens of milliseconds and 19 MB, as does [`is_password`].
pub fn password_hash(password: &str) -> String {
    let hash = Argon2::default().hash_password(password.nfkc().collect::<String>().as_bytes());
    hash.expect("the default parameters are valid").to_string()
}

/// It takes as long with no hash, so that its time tells nothing.
pub fn is_password(password: &str, hash: Option<&str>) -> bool {
    let Some(hash) = hash else {
        std::hint::black_box(password_hash(password));
        return false;
    };
    let password: String = password.nfkc().collect();
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
}

pub fn is_password_hash(text: &str) -> bool {
    PasswordHash::new(text).is_ok()
}
