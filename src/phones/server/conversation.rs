//! Carries one phone's messages, and notices when it has gone quiet.

use std::time::{Duration, Instant};

use tokio::time::MissedTickBehavior;

use super::wire::{End, Wire};
use crate::phones::limits;
use crate::phones::message::ToPhone;
use crate::phones::room::Line;
use crate::phones::session::Session;

/// Changes that come closer together than this share one view, as when a whole room votes at once.
const BETWEEN_VIEWS: Duration = Duration::from_millis(2);

pub async fn converse(mut wire: Wire, line: Line, heartbeat: Duration) {
    let Err(end) = exchange(&mut wire, line, heartbeat).await;
    if let End::Disconnect(reason) = end {
        let _ = wire.send(ToPhone::from(reason).to_json()).await;
        wire.close(heartbeat / 4).await;
    }
}

async fn exchange(
    wire: &mut Wire,
    line: Line,
    heartbeat: Duration,
) -> Result<std::convert::Infallible, End> {
    let mut changes = line.room().changes();
    changes.mark_changed();
    let (room, number) = (line.room().clone(), line.number());
    let mut session = Session::new(line);
    // The beat starts here, since a browser slows the timers of a page that is out of sight.
    let mut beats = tokio::time::interval_at(tokio::time::Instant::now() + heartbeat, heartbeat);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut unanswered = 0;
    let mut next_view = Instant::now();
    let mut replies = Vec::new();
    loop {
        let changed = async {
            tokio::time::sleep_until(next_view.into()).await;
            changes.changed().await
        };
        let reply = tokio::select! {
            _ = changed => None,
            _ = beats.tick() => {
                unanswered += 1;
                if unanswered >= limits::MISSED_BEATS {
                    return Err(End::Gone);
                }
                wire.send(ToPhone::Beat.to_json()).await?;
                continue;
            }
            message = wire.receive() => {
                unanswered = 0;
                match session.hear(&message?, Instant::now())? {
                    None => continue,
                    reply => reply,
                }
            }
        };
        changes.mark_unchanged();
        replies.extend(reply);
        // A new name or face is neither shown nor confirmed until it is on disk.
        if room.is_saving(number) {
            continue;
        }
        if let Some(unsaved) = room.take_failure(number) {
            // Play goes on, as it does in the window.
            replies.push(ToPhone::Refused { count: None, why: unsaved.to_string() });
        }
        if let Some(view) = session.news()? {
            wire.send(view).await?;
            next_view = Instant::now() + BETWEEN_VIEWS;
        }
        for reply in replies.drain(..) {
            wire.send(reply.to_json()).await?;
        }
    }
}
