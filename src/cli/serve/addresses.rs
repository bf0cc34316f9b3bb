//! Reads the address to listen on, and prints the addresses that reach the server, with a QR code.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

const DEFAULT_PORT: u16 = 8080;

/// Reads the value of `--listen`: a port, an IP address, or both.
pub(super) fn parse(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.replace("localhost", "127.0.0.1");
    match (text.parse::<u16>(), text.parse::<IpAddr>(), text.parse()) {
        (Ok(port), _, _) => Ok((Ipv4Addr::LOCALHOST, port).into()),
        (_, Ok(ip), _) => Ok((ip, DEFAULT_PORT).into()),
        (_, _, both) => both.map_err(|_| "write an address such as 0.0.0.0:8080"),
    }
}

/// Returns the addresses at which clients can reach the server, with a home network's first.
fn reachable(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.is_oper_up() && !interface.is_link_local());
    let mut ips = Vec::from_iter(interfaces.iter().map(|interface| interface.ip()));
    ips.retain(|ip| !ip.is_loopback() && (ip.is_ipv4() || listening.is_ipv6()));
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets().starts_with(&[10]) => 1,
        // The remaining private range, 172.16.0.0/12, is mostly used by containers.
        IpAddr::V4(ip) if ip.is_private() => 2,
        _ => 3,
    });
    ips.push(Ipv4Addr::LOCALHOST.into());
    Vec::from_iter(ips.iter().map(|&ip| (ip, listening.port()).into()))
}

pub(super) fn print(listening: SocketAddr, has_site: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let addresses = reachable(listening);
    let first = format!("http://{}/", addresses[0]);
    match has_site {
        true => writeln!(out, "The game and its relay are at {first}")?,
        false => writeln!(out, "The relay is at {first}")?,
    }
    for other in &addresses[1..] {
        writeln!(out, "and at http://{other}/")?;
    }
    for row in qr_code(&first) {
        match out.is_terminal() {
            // These escape codes give white on black, whatever the terminal's own colours are.
            true => writeln!(out, "\x1b[97;40m{row}\x1b[0m")?,
            false => writeln!(out, "{row}")?,
        }
    }
    if listening.ip().is_loopback() {
        let port = listening.port();
        write!(out, "Only this computer can reach it. ")?;
        writeln!(out, "To let others in, add --listen 0.0.0.0:{port}")?;
    }
    writeln!(out, "Ctrl+C stops it.")
}

/// Draws a QR code as rows of text. Each character is two squares high, and fills the white ones.
fn qr_code(text: &str) -> Vec<String> {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else {
        return Vec::new();
    };
    let range = || -4..code.size() + 4;
    let character = |x, y| match [y, y + 1].map(|y| code.get_module(x, y)) {
        [false, false] => '█',
        [false, true] => '▀',
        [true, false] => '▄',
        [true, true] => ' ',
    };
    let row = |y| range().map(|x| character(x, y)).collect();
    range().step_by(2).map(row).collect()
}
