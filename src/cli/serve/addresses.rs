//! The address to listen on, and the ones to tell people, with a QR code.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

const USUAL_PORT: u16 = 8080;

pub(super) fn parse(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.replace("localhost", "127.0.0.1");
    let with_port = |port: u16| (Ipv4Addr::LOCALHOST, port).into();
    let with_address = |address: IpAddr| (address, USUAL_PORT).into();
    let either = text
        .parse()
        .map(with_port)
        .or_else(|_| text.parse().map(with_address));
    either
        .or_else(|_| text.parse())
        .map_err(|_| "write an address such as 0.0.0.0:8080")
}

/// Where others can reach a server that listens here. A home network's address comes first.
fn reachable(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| it.is_oper_up() && !it.is_link_local());
    let mut addresses = Vec::from_iter(usable.map(|it| it.ip()).filter(|it| !it.is_loopback()));
    addresses.retain(|it| it.is_ipv4() || listening.is_ipv6());
    // 172.16.0.0/12 is mostly the bridges of containers.
    addresses.sort_by_key(|it| match it {
        IpAddr::V4(it) if it.is_private() => [192, 10, 172]
            .iter()
            .position(|first| *first == it.octets()[0]),
        _ => Some(3),
    });
    addresses.push(Ipv4Addr::LOCALHOST.into());
    Vec::from_iter(
        addresses
            .into_iter()
            .map(|it| (it, listening.port()).into()),
    )
}

pub(super) fn print(listening: SocketAddr, has_site: bool) -> io::Result<()> {
    let addresses = reachable(listening);
    let (first, mut out) = (format!("http://{}/", addresses[0]), io::stdout().lock());
    let what = if has_site {
        "The game and its relay are"
    } else {
        "The relay is"
    };
    writeln!(out, "{what} at {first}")?;
    for other in &addresses[1..] {
        writeln!(out, "and at http://{other}/")?;
    }
    // White on black, whatever the terminal's own colours are.
    let [start, end] = if out.is_terminal() {
        ["\x1b[97;40m", "\x1b[0m"]
    } else {
        [""; 2]
    };
    for row in qr_code(&first) {
        writeln!(out, "{start}{row}{end}")?;
    }
    if listening.ip().is_loopback() {
        let port = listening.port();
        writeln!(
            out,
            "Only this computer can reach it. To let others in, add --listen 0.0.0.0:{port}"
        )?;
    }
    writeln!(out, "Ctrl+C stops it.")
}

/// A character shows two squares, one over the other. Its ink is the code's white.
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
