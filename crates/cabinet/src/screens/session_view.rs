//! Draws a session: its field, and around that its timeline if it has one.

use ferrocade_engine::canvas::{Area, Canvas};
use ferrocade_engine::{Rect, Screen, TICKS_PER_SECOND, View, vec2};

use super::score_text::format_score;
use crate::actions::storing::get_previous_best;
use crate::calendar::format_duration;
use crate::input::Device;
use crate::services::Services;
use crate::session::{LiveReloadSession, PlaybackSession, Session, Timeline};
use crate::ui::field::{draw_field, draw_foe_paths, draw_labels};
use crate::ui::panels::draw_diagnostics;
use crate::ui::timeline::{TimelineLayout, TimelineView};
use crate::ui::{Legend, UiPainter, palette};

/// Draws the game at its own size. `is_active` says that no menu is over it.
pub(crate) fn draw_session_field(
    field: &mut Screen,
    session: &Session,
    services: &Services,
    view: View,
    is_active: bool,
) {
    let playhead = session.get_playhead();
    let shows_hitboxes = match session {
        Session::Playback(playback) => playback.shows_hitboxes,
        _ => session.get_practice_options().is_some_and(|options| options.shows_hitboxes),
    };
    let view = View {
        blend: if is_active && playhead.has_advanced { view.blend } else { 1.0 },
        best: get_previous_best(session, services),
        hitboxes: shows_hitboxes,
        banner: is_active,
        ghosts: playhead.ghosts.get_runs(),
        ..view
    };
    playhead.get_run().draw(field, &view);
    if matches!(session, Session::LiveReload(live_reload) if live_reload.shows_paths) {
        draw_foe_paths(&mut field.canvas, playhead.get_run());
    }
    if is_active {
        let (status, ready_ticks) = match session {
            Session::Ranked(ranked) if ranked.state.flags.continued => {
                ("CONTINUED", ranked.state.ready_ticks)
            }
            Session::Ranked(ranked) => {
                (if ranked.state.flags.slowed { "SLOWED" } else { "" }, ranked.state.ready_ticks)
            }
            Session::Practice(practice) => {
                (if practice.is_rewinding { "REWIND" } else { "PRACTICE" }, practice.ready_ticks)
            }
            Session::Playback(_) | Session::LiveReload(_) => ("", 0),
        };
        let frame_rate = services.settings.get().show_frame_rate.then_some(view.fps);
        draw_labels(field, status, if ready_ticks > 0 { "READY" } else { "" }, frame_rate);
    }
}

/// Draws the whole window, with `field` in it.
pub(super) fn draw_session(
    painter: &mut UiPainter,
    session: &Session,
    services: &Services,
    field: &Canvas,
) {
    let strip_height =
        session.as_timeline().map_or(0.0, |_| TimelineLayout::new(painter.layout).strip.size.y);
    let field_area = draw_field(painter, services.settings.get(), field, strip_height);
    let (timeline, mut status, legend): (&dyn Timeline, _, _) = match session {
        Session::Playback(playback) => {
            (&**playback, list_playback_status(playback), get_playback_legend(playback, services))
        }
        Session::LiveReload(live_reload) => {
            draw_mode_errors(painter, live_reload);
            (
                live_reload,
                list_live_reload_status(live_reload, services, field, field_area),
                LIVE_RELOAD_LEGEND,
            )
        }
        Session::Ranked(_) | Session::Practice(_) => return,
    };
    status.extend(session.get_run().section().map(|section| section.title.clone()));
    let to_fraction = |ticks: u32| ticks as f32 / timeline.get_length() as f32;
    let view = TimelineView {
        position: to_fraction(timeline.get_position()),
        recorded_length: to_fraction(timeline.get_recorded_length()),
        is_paused: timeline.is_paused(),
        status: &status.join("   ·   "),
        legend: if services.controls.device == Device::Touch { &[] } else { legend },
    };
    view.draw(painter);
}

fn draw_mode_errors(painter: &mut UiPainter, LiveReloadSession { errors, .. }: &LiveReloadSession) {
    if !errors.0.is_empty() {
        let window = painter.layout.get_window_rect();
        let card = Rect::new(
            window.at + 16.0,
            [window.size.x - 32.0, 48.0 + 66.0 * errors.0.len().min(3) as f32],
        );
        painter.draw_card(card, palette::ERROR);
        draw_diagnostics(painter, errors, card.grown(-14.0));
    }
}

fn format_position(position: u32) -> String {
    format!(
        "{}.{:02}",
        format_duration(position),
        position % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND
    )
}

fn list_playback_status(session: &PlaybackSession) -> Vec<String> {
    let header = &session.replay.header;
    let mut parts = vec![
        format!(
            "{} / {}",
            format_position(session.get_position()),
            format_duration(session.get_recorded_length())
        ),
        format!("{}×{}", session.get_speed(), if session.is_paused() { ", paused" } else { "" }),
        format!("{}  {}", header.name, format_score(header.score)).trim().into(),
    ];
    parts.extend(header.marks.words().into_iter().map(String::from));
    parts
}

fn list_live_reload_status(
    session: &LiveReloadSession,
    services: &Services,
    field: &Canvas,
    field_area: Area,
) -> Vec<String> {
    let position = session.get_position();
    let mut parts = vec![format_position(position), format!("tick {position}")];
    let stage_ticks = session.playhead.get_run().clock();
    parts.extend(
        stage_ticks
            .map(|ticks| format!("at = {:.2}", f64::from(ticks) / f64::from(TICKS_PER_SECOND))),
    );
    parts.extend(services.controls.pointer.map(|pointer| {
        let Area { x, y, w, h } = field_area;
        let fraction = (pointer - vec2(x as f32, y as f32)) / vec2(w as f32, h as f32);
        let point = (fraction * vec2(field.width() as f32, field.height() as f32)).floor();
        format!("pointer [{}, {}]", point.x, point.y)
    }));
    parts.extend(session.options.is_invincible.then(|| "invincible".into()));
    parts.extend(session.is_paused().then(|| "paused".into()));
    parts
}

#[rustfmt::skip]
const LIVE_RELOAD_LEGEND: Legend = &[
    ("Enter", "pause"), ("[ ]", "scrub"), (", .", "step"), ("I", "invincible"), ("P", "paths"),
    ("H", "hitboxes"), ("F2", "restart"),
];

#[rustfmt::skip]
fn get_playback_legend(session: &PlaybackSession, services: &Services) -> Legend {
    match (services.controls.device == Device::Pad, session.is_paused() || session.is_at_end()) {
        (false, false) => &[("Space", "pause"), ("← →", "seek"), ("↑ ↓", "speed"), ("T", "take over"), ("0–9", "jump"), ("H", "hitboxes")],
        (false, true) => &[("Space", "play"), ("← →", "step"), ("↑ ↓", "speed"), ("T", "take over"), ("0–9", "jump"), ("H", "hitboxes")],
        (true, false) => &[("South", "pause"), ("← →", "seek"), ("↑ ↓", "speed"), ("North", "take over"), ("L1 R1", "jump"), ("West", "hitboxes")],
        (true, true) => &[("South", "play"), ("← →", "step"), ("↑ ↓", "speed"), ("North", "take over"), ("L1 R1", "jump"), ("West", "hitboxes")],
    }
}
