//! The page's files, read and compressed once at the start. A request only looks a name up among
//! them, so none can reach the disk.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::{collections::HashMap, fs, path::Path};

use flate2::{Compression, read::GzEncoder};
use hyper::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use hyper::{Method, Response, StatusCode, body::Bytes, http::request::Parts};
use percent_encoding::percent_decode_str;

/// The game itself is a twentieth of this.
const MOST_BYTES: u64 = 256 * 1024 * 1024;

/// By their paths, each with a leading slash.
pub(super) struct Site(HashMap<String, File>);

struct File {
    plain: Bytes,
    /// Only where it is smaller.
    gzipped: Option<Bytes>,
    tag: String,
}

impl Site {
    pub(super) fn read(folder: &Path) -> Result<Self, String> {
        let page = folder.join("index.html");
        let cannot_read = |path: &Path, error| format!("cannot read {}: {error}", path.display());
        let html = fs::read_to_string(&page).map_err(|it| cannot_read(&page, it))?;
        // The relay is wherever the page came from, and so must invitations lead there.
        let html = with_meta(&html, "relay", "./").ok_or_else(|| {
            format!(
                "{} is not the page of a game with live play; web/build makes one",
                page.display()
            )
        })?;
        let html = with_meta(&html, "link-base", "").unwrap_or(html);
        let (mut site, mut room) = (Self(HashMap::new()), MOST_BYTES);
        site.add(folder, "", &mut room)
            .map_err(|it| cannot_read(folder, it))?;
        site.0.insert("/index.html".into(), File::new(html.into()));
        Ok(site)
    }

    /// Hidden files and symbolic links are left out.
    fn add(&mut self, folder: &Path, prefix: &str, room: &mut u64) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, about) = (
                format!("{prefix}/{}", entry.file_name().display()),
                entry.metadata()?,
            );
            if path.contains("/.") {
                continue;
            } else if about.is_dir() {
                self.add(&entry.path(), &path, room)?;
            } else if about.is_file() {
                let left = room.checked_sub(about.len());
                *room = left.ok_or_else(|| io::Error::other("it holds more than 256 MiB"))?;
                self.0.insert(path, File::new(fs::read(entry.path())?));
            }
        }
        Ok(())
    }

    pub(super) fn answer(&self, request: &Parts) -> Option<Response<Bytes>> {
        let path = percent_decode_str(request.uri.path()).decode_utf8_lossy();
        let path = if path == "/" { "/index.html" } else { &path };
        let file = self
            .0
            .get(path)
            .filter(|_| matches!(request.method, Method::GET | Method::HEAD))?;
        let header = |name| request.headers.get(name).and_then(|it| it.to_str().ok());
        let answer = Response::builder()
            .header(
                CONTENT_TYPE,
                mime_guess::from_path(path).first_or_octet_stream().as_ref(),
            )
            .header(CACHE_CONTROL, "no-cache")
            .header(ETAG, &file.tag)
            .header(VARY, ACCEPT_ENCODING);
        let answer = match &file.gzipped {
            _ if header(IF_NONE_MATCH) == Some(&file.tag) => {
                answer.status(StatusCode::NOT_MODIFIED).body(Bytes::new())
            }
            Some(bytes) if header(ACCEPT_ENCODING).is_some_and(accepts_gzip) => {
                answer.header(CONTENT_ENCODING, "gzip").body(bytes.clone())
            }
            _ => answer.body(file.plain.clone()),
        };
        answer.ok()
    }
}

impl File {
    fn new(plain: Vec<u8>) -> Self {
        let (mut gzipped, mut hasher) = (Vec::new(), DefaultHasher::new());
        let packing = GzEncoder::new(&plain[..], Compression::default()).read_to_end(&mut gzipped);
        plain.hash(&mut hasher);
        Self {
            gzipped: packing
                .is_ok_and(|size| size < plain.len())
                .then(|| gzipped.into()),
            plain: plain.into(),
            tag: format!("W/\"{:x}\"", hasher.finish()),
        }
    }
}

fn accepts_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|it| {
        let (name, weight) = it.split_once(";q=").unwrap_or((it, "1"));
        name.trim() == "gzip" && weight.trim().parse() != Ok(0.0)
    })
}

/// The page with other content in one of its `tictactoe-` tags, if it has that tag.
fn with_meta(html: &str, name: &str, content: &str) -> Option<String> {
    let start = format!("name=\"tictactoe-{name}\" content=\"");
    let (before, rest) = html.split_once(&start)?;
    let (_, after) = rest.split_once('"')?;
    Some(format!("{before}{start}{content}\"{after}"))
}
