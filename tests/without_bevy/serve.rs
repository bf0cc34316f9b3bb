//! The built program's `serve`. Its limits are tested beside it, in `src/cli/serve/tests.rs`.

use std::io::{BufReader, Read, Write};
use std::{fs, net::TcpStream};

use crate::common::Folder;
use crate::common::program::{Server, serve};

const PAGE: &str = include_str!("../../web/index.html");

impl Server {
    fn get(&self, path: &str, headers: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.address["http://".len()..]).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let head_end = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n");
        let body = answer.split_off(head_end.unwrap() + 4);
        (String::from_utf8(answer).unwrap(), body)
    }
}

#[test]
fn the_site_is_compressed_and_set_to_use_the_relay_and_nothing_outside_it_is_served() {
    let folder = Folder::holding("secret.txt", "secret");
    let site = folder.0.join("site");
    fs::create_dir_all(site.join("game 1")).unwrap();
    let wasm = b"\0asm".repeat(1000);
    fs::write(site.join("index.html"), PAGE).unwrap();
    fs::write(site.join("game 1/a.wasm"), &wasm).unwrap();
    fs::write(site.join(".hidden"), "secret").unwrap();
    #[cfg(unix)]
    for (target, name) in [("../secret.txt", "link"), ("..", "up")] {
        std::os::unix::fs::symlink(target, site.join(name)).unwrap();
    }
    let server = Server::start(&["--listen", "0", "--site", site.to_str().unwrap()]);

    let page = String::from_utf8(server.get("/?from=chat", "").1).unwrap();
    assert!(page.contains(r#"<meta name="tictactoe-relay" content="./">"#));
    let (head, packed) = server.get("/game%201/a.wasm", "Accept-Encoding: br, gzip\r\n");
    assert!(head.contains("application/wasm") && head.contains("content-encoding: gzip"));
    let unpacked = BufReader::new(flate2::read::GzDecoder::new(&packed[..])).bytes();
    assert_eq!(Vec::from_iter(unpacked.map(Result::unwrap)), wasm);
    assert_eq!(
        server
            .get("/game%201/a.wasm", "Accept-Encoding: gzip;q=0\r\n")
            .1,
        wasm
    );
    let tag = head
        .lines()
        .find_map(|line| line.strip_prefix("etag: "))
        .unwrap();
    let headers = format!("Accept-Encoding: gzip\r\nIf-None-Match: {tag}\r\n");
    assert!(server.get("/game%201/a.wasm", &headers).0.contains(" 304 "));

    let outside = folder.0.join("secret.txt");
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/link",
        "/up/secret.txt",
        "/.hidden",
        "/game%201/",
        &format!("/{}", outside.display()),
    ] {
        assert!(
            server
                .get(&path.replace(' ', "%20"), "")
                .0
                .contains(" 404 "),
            "{path}"
        );
    }
}

#[test]
fn serve_names_the_cause_when_it_cannot_start() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let other = Folder::holding("index.html", "<!doctype html>");
    for (arguments, cause) in [
        (
            ["--listen", &taken.local_addr().unwrap().to_string()],
            "cannot listen on",
        ),
        (["--listen", "127.0.0.1:99999"], "write an address"),
        (["--site", "no-such-folder"], "cannot read no-such-folder"),
        (["--site", other.0.to_str().unwrap()], "web/build makes one"),
    ] {
        let output = serve(&arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
