//! The page's files, read and compressed once at the start. `ServeDir` serves them from memory, so
//! no request can reach the disk.

use std::future::{Ready, ready};
use std::io::{self, Cursor, Read, SeekFrom};
use std::path::{Path, PathBuf};
use std::task::{Context, Poll};
use std::{collections::HashMap, fs, pin::Pin, sync::Arc, time::SystemTime};

use axum::body::Bytes;
use flate2::{Compression, read::GzEncoder};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::ServeDir;
use tower_http::services::fs::{Backend, DefaultServeDirFallback, File, Metadata};

/// The largest site that is read. The game's own site is a twentieth of this size.
const MAX_BYTES: u64 = 256 * 1024 * 1024;

/// Each download holds a few chunks of this size in memory.
const CHUNK_BYTES: usize = 8 * 1024;

/// The folder in which `ServeDir` is told to look for the files.
const ROOT: &str = "/";

/// The files by their paths. A file `NAME` also has a copy `NAME.gz`, if that is smaller.
#[derive(Clone, Default)]
pub(super) struct Site(Arc<HashMap<PathBuf, SiteFile>>);

#[derive(Clone)]
pub(super) struct SiteFile {
    bytes: Cursor<Bytes>,
    read_at: SystemTime,
    is_folder: bool,
}

impl Site {
    pub(super) fn read(folder: &Path) -> Result<Self, String> {
        let page = folder.join("index.html");
        let cannot_read = |path: &Path, error| format!("cannot read {}: {error}", path.display());
        let html = fs::read_to_string(&page).map_err(|error| cannot_read(&page, error))?;
        let problem = "is not the page of a game with live play; web/build makes one";
        let wrong_page = format!("{} {problem}", page.display());
        // The page must use the server that it came from, both as its relay and in invitations.
        let html = with_meta(&html, "relay", "./").ok_or(wrong_page)?;
        let html = with_meta(&html, "link-base", "").unwrap_or(html);
        let mut site = Self::default();
        let mut room = MAX_BYTES;
        site.add_folder(folder, Path::new(ROOT), &mut room)
            .map_err(|error| cannot_read(folder, error))?;
        site.add_file(Path::new(ROOT).join("index.html"), html.into());
        Ok(site)
    }

    pub(super) fn into_service(self) -> ServeDir<DefaultServeDirFallback, Self> {
        let files = ServeDir::with_backend(ROOT, self).precompressed_gzip();
        files.with_buf_chunk_size(CHUNK_BYTES)
    }

    /// Adds a folder, except for hidden files and symbolic links. `room` counts the bytes left.
    fn add_folder(&mut self, folder: &Path, served_as: &Path, room: &mut u64) -> io::Result<()> {
        let mut itself = SiteFile::new(Vec::new());
        itself.is_folder = true;
        Arc::make_mut(&mut self.0).insert(served_as.into(), itself);
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let metadata = entry.metadata()?;
            let is_hidden = name.as_encoded_bytes().starts_with(b".");
            if metadata.is_dir() && !is_hidden {
                self.add_folder(&entry.path(), &served_as.join(name), room)?;
            } else if metadata.is_file() && !is_hidden {
                let left = room.checked_sub(metadata.len());
                *room = left.ok_or_else(|| io::Error::other("it holds more than 256 MiB"))?;
                self.add_file(served_as.join(name), fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: PathBuf, plain: Vec<u8>) {
        let files = Arc::make_mut(&mut self.0);
        let mut gzipped = Vec::new();
        let size = GzEncoder::new(&plain[..], Compression::default()).read_to_end(&mut gzipped);
        if size.is_ok_and(|size| size < plain.len()) {
            files.insert(path.with_added_extension("gz"), SiteFile::new(gzipped));
        }
        files.insert(path, SiteFile::new(plain));
    }
}

impl SiteFile {
    fn new(bytes: Vec<u8>) -> Self {
        Self {
            bytes: Cursor::new(bytes.into()),
            read_at: SystemTime::now(),
            is_folder: false,
        }
    }
}

/// Replaces the content of the page's `<meta name="tictactoe-NAME">`, if the page has that tag.
fn with_meta(html: &str, name: &str, content: &str) -> Option<String> {
    let start = format!("name=\"tictactoe-{name}\" content=\"");
    let (before, rest) = html.split_once(&start)?;
    let (_, after) = rest.split_once('"')?;
    Some(format!("{before}{start}{content}\"{after}"))
}

impl Backend for Site {
    type File = SiteFile;
    type Metadata = SiteFile;
    type OpenFuture = Ready<io::Result<SiteFile>>;
    type MetadataFuture = Self::OpenFuture;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let file = self.0.get(&path).cloned();
        ready(file.ok_or(io::ErrorKind::NotFound.into()))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        self.open(path)
    }
}

impl Metadata for SiteFile {
    fn is_dir(&self) -> bool {
        self.is_folder
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.read_at)
    }

    fn len(&self) -> u64 {
        self.bytes.get_ref().len() as u64
    }
}

impl File for SiteFile {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for SiteFile {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(context, buffer)
    }
}

impl AsyncSeek for SiteFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(context)
    }
}
