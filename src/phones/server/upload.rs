//! The routes that take a photo, whose bytes are the whole body of the request.

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::Site;
use super::routes::Admitted;
use crate::art::photo::MAX_FILE_BYTES;
use crate::base::text;
use crate::phones::room::NotTaken;
use crate::words::say;

#[derive(Deserialize)]
pub struct About {
    #[serde(default)]
    name: String,
}

/// For the set that the host has open.
pub async fn photo(
    State(site): State<Site>,
    _: Admitted,
    Query(about): Query<About>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, NotTaken> {
    let (room, name) = (site.room.clone(), text::tidy(&about.name));
    room.album_for(&name)?;
    take(&site, &headers, body, move |bytes| room.add_photo(&name, bytes)).await
}

/// As the face of the phone's own player.
pub async fn face(
    State(site): State<Site>,
    phone: Admitted,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, NotTaken> {
    let (room, photos) = (site.room.clone(), site.photos.clone());
    room.player_of(phone.number)?;
    take(&site, &headers, body, move |bytes| room.use_own_photo(phone.number, &bytes, &photos))
        .await
}

async fn take(
    site: &Site,
    headers: &HeaderMap,
    body: Body,
    keep: impl FnOnce(Vec<u8>) -> Result<(), NotTaken> + Send + 'static,
) -> Result<Response, NotTaken> {
    let too_large = || {
        let why = say!(upload_too_large, megabytes = MAX_FILE_BYTES >> 20);
        Ok((StatusCode::PAYLOAD_TOO_LARGE, why).into_response())
    };
    let stated = headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    if stated.is_some_and(|length: u64| length > MAX_FILE_BYTES) {
        return too_large();
    }
    let Ok(place) = site.uploads.clone().try_acquire_owned() else {
        return Ok((StatusCode::SERVICE_UNAVAILABLE, say!(upload_busy)).into_response());
    };
    let Ok(bytes) = axum::body::to_bytes(body, MAX_FILE_BYTES as usize).await else {
        return too_large();
    };
    let reading = site.reading.clone().lock_owned().await;
    let kept = tokio::task::spawn_blocking(move || {
        let _held = (place, reading);
        keep(bytes.into())
    });
    kept.await.unwrap_or(Err(NotTaken::Closed))?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

impl IntoResponse for NotTaken {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Closed | Self::NoSeat => StatusCode::FORBIDDEN,
            Self::Full | Self::Repeat => StatusCode::CONFLICT,
            Self::LongName | Self::Unread(_) => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, self.to_string()).into_response()
    }
}
