//! The addresses of a relay, and of the page that invitations lead to.

use std::{fmt, str::FromStr};

use bevy::prelude::Resource;
use http::Uri;

/// The longest address. An invitation has two, and must fit a QR code that a camera can read.
const MAX_LENGTH: usize = 200;

/// The address of an ntfy server or of `tictactoe serve`, such as `https://ntfy.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay(String);

/// The address of the game's page, such as `https://example.org/play/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkBase(String);

/// Why a text is not a valid `Relay` or `LinkBase`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct AddressError(&'static str);

/// The addresses that this program is configured with.
#[derive(Resource)]
pub(super) struct Addresses {
    pub relay: Option<Relay>,
    pub link_base: Option<String>,
}

fn parse(text: &str) -> Result<Uri, AddressError> {
    let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
    let uri = text.parse().ok().filter(is_web).filter(|_| text.is_ascii());
    let reason = match uri {
        _ if text.len() > MAX_LENGTH => "an address has 200 characters at most",
        _ if text.contains('#') => "this address can have no #",
        None => "an address starts with http:// or https://, as in https://example.org",
        Some(uri) if has_plain_host(&uri) => return Ok(uri),
        Some(_) => "an address has a host, at most a port after it, and no user name",
    };
    Err(AddressError(reason))
}

/// Rejects a user name before an `@`, which a reader could mistake for the host.
fn has_plain_host(uri: &Uri) -> bool {
    let host = uri.host().unwrap_or_default();
    let port = uri.port().map(|port| format!(":{port}"));
    let plain = format!("{host}{}", port.unwrap_or_default());
    !host.is_empty() && uri.authority().is_some_and(|written| *written == plain)
}

impl Relay {
    /// The host, with its port if it has one.
    pub(super) fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

/// The address is normalised, so two spellings of it give equal relays.
impl FromStr for Relay {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let uri = parse(text.trim())?;
        if uri.query().is_some() {
            return Err(AddressError("a relay's address can have no ?"));
        }
        let scheme = uri.scheme_str().unwrap_or_default();
        let default_port = if scheme == "https" { 443 } else { 80 };
        let port = uri.port_u16().filter(|&port| port != default_port);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let host = uri.host().unwrap_or_default().to_ascii_lowercase();
        let path = uri.path().trim_end_matches('/');
        Ok(Self(format!("{scheme}://{host}{port}{path}")))
    }
}

impl FromStr for LinkBase {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        parse(text.trim()).map(|uri| Self(uri.to_string()))
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for LinkBase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
