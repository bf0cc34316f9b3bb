//! A live game through the built program's `serve`.

use super::*;
use crate::common::program::Server;

#[test]
fn a_game_goes_through_serve_and_outlives_its_restart() {
    let server = Server::start(&["--listen", "0"]);
    assert!(server.address.starts_with("http://127.0.0.1:"));
    assert!(
        server
            .printed
            .iter()
            .filter(|it| it.starts_with("████"))
            .count()
            > 14
    );
    let mut table = Table::at(&server.address);
    table.play("c1 a3");

    let address = server.address["http://".len()..].to_owned();
    drop(server);
    table.x.click("b1");
    until(&mut table.both(), |it| {
        it.note().contains("connection is down")
    });
    let _server = Server::start(&["--listen", &address]);
    until(&mut table.both(), |it| {
        it.filled() == 3 && it.note().contains("turn")
    });
    table.o.click("b3");
    until_moves(&mut table.both(), "c1 a3 b1 b3");
}
