//! The flags for live games.

use tictactoe::{Invitation, LinkBase, LivePlugin, Relay};

#[derive(clap::Args)]
pub struct LiveFlags {
    /// Play friends live through this relay: an ntfy server, or tictactoe serve
    #[arg(long, value_name = "URL")]
    relay: Option<Relay>,
    /// The page that invitations lead to; by default the relay's own address
    #[arg(long, value_name = "URL")]
    link_base: Option<LinkBase>,
}

impl LiveFlags {
    /// Returns the plugin that these flags ask for. If `game`, the value of `--game`, is an
    /// invitation, the plugin takes it and `game` becomes `None`.
    pub fn plugin(&self, game: &mut Option<String>, has_setup: bool) -> Result<LivePlugin, String> {
        let invitation = Invitation::read(game.as_deref().unwrap_or_default());
        let invitation = invitation.map_err(|error| format!("--game: {error}"))?;
        if invitation.is_some() && has_setup {
            return Err("an invitation has its own board and players".into());
        }
        game.take_if(|_| invitation.is_some());
        let plugin = LivePlugin::default().with_relay(self.relay.clone());
        Ok(plugin
            .with_link_base(self.link_base.clone())
            .joining(invitation))
    }
}
