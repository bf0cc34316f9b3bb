//! `tictactoe serve`: relays the messages of live games without reading them, and hosts the page.
//!
//! The relay implements the part of ntfy's protocol that the game uses, and stores only in memory.

mod addresses;
mod connections;
mod error;
mod limits;
mod routes;
mod site;
#[cfg(test)]
mod tests;
mod topics;

use std::net::{SocketAddr, TcpListener};
use std::{io, path::PathBuf, process::ExitCode};

use limits::Limits;
use site::Site;
use topics::Topics;

#[derive(clap::Args)]
pub struct Serve {
    /// Also host the page in this folder, as web/build makes it, set to use this relay
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// An address, a port, or both. 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = addresses::parse)]
    listen: SocketAddr,
    /// Count limits by the last address in X-Forwarded-For. Only for a relay that nobody can reach
    /// except through the proxy
    #[arg(long)]
    behind_proxy: bool,
}

impl Serve {
    pub fn run(self) -> Result<ExitCode, String> {
        let site = self.site.as_deref().map(Site::read).transpose();
        let site = site.map_err(|error| format!("--site: {error}"))?;
        let cannot_listen = |error| format!("cannot listen on {}: {error}", self.listen);
        let listener = TcpListener::bind(self.listen).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        // A script that reads the first line and closes the pipe must not stop the server.
        _ = addresses::print(address, site.is_some());
        let mut limits = Limits::for_this_system();
        limits.is_behind_proxy = self.behind_proxy;
        serve(listener, site, limits).map_err(cannot_listen)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Runs the server for ever. One thread is enough, since no step blocks on a client.
fn serve(listener: TcpListener, site: Option<Site>, limits: Limits) -> io::Result<()> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    listener.set_nonblocking(true)?;
    runtime.enable_all().build()?.block_on(async {
        let topics = Topics::new(limits);
        tokio::spawn(topics.clone().clean_up_regularly());
        connections::accept(listener.try_into()?, routes::routes(topics, site), limits).await;
        Ok(())
    })
}
