//! Keeps other web sites out, and the page in.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Request};
use axum::http::StatusCode;
use axum::http::header::*;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::gate::Ends;

pub async fn guard(ConnectInfo(ends): ConnectInfo<Ends>, request: Request, next: Next) -> Response {
    let Some(host) = own_host(request.headers(), ends.here) else {
        let why = crate::words::say!(door_wrong_address);
        return (StatusCode::FORBIDDEN, [(CONNECTION, "close")], why).into_response();
    };
    // Older Safari does not count a socket as 'self'.
    let policy = format!(
        "default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' blob:; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'"
    );
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.extend(HeaderValue::try_from(policy).map(|it| (CONTENT_SECURITY_POLICY, it)));
    for (name, value) in [
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        (CACHE_CONTROL, "no-store"),
        // Or each phone would keep six idle connections, of the few that there are.
        (CONNECTION, "close"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The `Host`, if it and any `Origin` name the very address that the request came to.
///
/// Any other name could be a web site's that has been pointed at this computer.
fn own_host(headers: &HeaderMap, here: SocketAddr) -> Option<String> {
    let here = SocketAddr::new(here.ip().to_canonical(), here.port());
    let host = headers.get(HOST)?.to_str().ok()?;
    let names = |own: String| host == own || Some(host) == own.strip_suffix(":80");
    let local = here.ip().is_loopback() && names(format!("localhost:{}", here.port()));
    let own_origin = headers.get_all(ORIGIN).iter().all(|it| *it == format!("http://{host}"));
    ((names(here.to_string()) || local) && own_origin).then(|| host.to_owned())
}
