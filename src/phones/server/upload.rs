//! The routes that take a photo, whose bytes are the whole body of the request.

use std::fs::File;
use std::future::poll_fn;
use std::io::{self, Write};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{ConnectInfo, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use super::Site;
use super::gate::Ends;
use super::idle::IdleLimit;
use super::routes::Admitted;
use crate::art::photo::card::Jpeg;
use crate::art::photo::find::Search;
use crate::art::photo::{self, MAX_FILE_BYTES};
use crate::import;
use crate::phones::room::{About, NotTaken};
use crate::store::error::FileError;

/// For a face set.
pub async fn photo(
    State(site): State<Site>,
    ConnectInfo(ends): ConnectInfo<Ends>,
    phone: Admitted,
    Query(about): Query<About>,
    body: Body,
) -> Result<StatusCode, NotTaken> {
    let upload = site.room.begin_upload(phone.number, about, Instant::now());
    let reader = site.reader.clone();
    let keep = upload.map(|upload| move |file: &File| upload.finish(&reader, file));
    take(&site, &ends.idle, body, keep).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A small copy of a photo that the phone's browser cannot show, as Android's cannot a HEIC.
pub async fn thumbnail(
    State(site): State<Site>,
    ConnectInfo(ends): ConnectInfo<Ends>,
    _: Admitted,
    body: Body,
) -> Result<impl IntoResponse, NotTaken> {
    const SIDE: u32 = 256;
    let reader = site.reader.clone();
    let shrink = move |file: &File| {
        let studied = reader.study_upload(file, Search::Nobody { side: SIDE });
        Ok(Jpeg::of(&photo::at_most(&studied.map_err(NotTaken::Unread)?.picture, SIDE)).bytes)
    };
    let shrink = site.room.album().map(|_| shrink).ok_or(NotTaken::Closed);
    Ok(([(CONTENT_TYPE, "image/jpeg")], take(&site, &ends.idle, body, shrink).await?))
}

/// As the face of the phone's own player.
pub async fn face(
    State(site): State<Site>,
    ConnectInfo(ends): ConnectInfo<Ends>,
    phone: Admitted,
    body: Body,
) -> Result<StatusCode, NotTaken> {
    let (room, reader, photos) = (site.room.clone(), site.reader.clone(), site.folder.photos());
    let keep = move |file: &File| {
        let studied = reader.study_upload(file, Search::Nearest).map_err(NotTaken::Unread)?;
        let photo = Some(import::portrait(&studied, &photos)?);
        let changed =
            room.update_player(room.player_of(phone.number)?.id, |player| player.photo = photo);
        changed.map_err(|refusal| NotTaken::Unread(refusal.to_string()))
    };
    take(&site, &ends.idle, body, site.room.player_of(phone.number).map(|_| keep)).await?;
    let mut changes = site.room.changes();
    while site.room.is_saving(phone.number) {
        let _ = ends.idle.paused(changes.changed()).await;
    }
    site.room.all_saved().map(|()| StatusCode::NO_CONTENT)
}

/// Spools the body to disk, and then runs `keep` on it.
async fn take<T: Send + 'static>(
    site: &Site,
    idle: &IdleLimit,
    body: Body,
    keep: Result<impl FnOnce(&File) -> Result<T, NotTaken> + Send + 'static, NotTaken>,
) -> Result<T, NotTaken> {
    if body.size_hint().lower() > MAX_FILE_BYTES {
        return Err(NotTaken::TooLarge);
    }
    let mut chunks = Chunks { body, bytes: 0 };
    let outcome = async {
        let keep = keep?;
        let place = idle.paused(site.uploads.clone().acquire_owned()).await;
        let file = spool(site, idle, &mut chunks).await?;
        let turn = idle.paused(site.reading.clone().lock_owned()).await;
        let work = move || {
            let _held = (place, turn);
            keep(&file)
        };
        blocking(idle, work).await
    };
    let outcome = outcome.await;
    // A browser that is answered before it has sent everything sees no answer.
    while let Ok(Some(_)) = chunks.next().await {}
    outcome
}

/// The file has no name, so not even a kill leaves it behind. The system's folder for such files
/// may be in memory.
async fn spool(site: &Site, idle: &IdleLimit, chunks: &mut Chunks) -> Result<Arc<File>, NotTaken> {
    let folder = site.folder.root().to_owned();
    let failed = |error: io::Error| FileError::new(site.folder.root(), error);
    let create =
        move || std::fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder));
    let file = Arc::new(blocking(idle, create).await.map_err(failed)?);
    while let Some(chunk) = chunks.next().await? {
        let file = Arc::clone(&file);
        blocking(idle, move || (&*file).write_all(&chunk)).await.map_err(failed)?;
    }
    Ok(file)
}

async fn blocking<T: Send + 'static>(
    idle: &IdleLimit,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    match idle.paused(tokio::task::spawn_blocking(work)).await.map_err(|it| it.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The server is stopping, and this request with it.
        Err(Err(_)) => std::future::pending().await,
    }
}

/// A body, as far as the limit.
struct Chunks {
    body: Body,
    bytes: u64,
}

impl Chunks {
    async fn next(&mut self) -> Result<Option<Bytes>, NotTaken> {
        let frame = poll_fn(|cx| Pin::new(&mut self.body).poll_frame(cx)).await.transpose();
        let frame = frame.map_err(|_| NotTaken::Interrupted)?;
        let chunk = frame.and_then(|frame| frame.into_data().ok());
        self.bytes += chunk.as_ref().map_or(0, Bytes::len) as u64;
        if self.bytes > MAX_FILE_BYTES { Err(NotTaken::TooLarge) } else { Ok(chunk) }
    }
}

/// upload.js goes by the status.
impl IntoResponse for NotTaken {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Closed | Self::NoSeat => StatusCode::FORBIDDEN,
            Self::Full | Self::Repeat => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::LongName => StatusCode::BAD_REQUEST,
            Self::Unread(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Interrupted => StatusCode::SERVICE_UNAVAILABLE,
            Self::Unsaved(_) => StatusCode::INSUFFICIENT_STORAGE,
        };
        (status, self.to_string()).into_response()
    }
}
