//! The words and gauges over the picture.

use ferrocade_engine::{Color, Frame, Lettering, Rect, TICKS_PER_SECOND, vec2};

use crate::race::Race;
use crate::rules::Race as Terms;
use crate::{Rules, Runner};

const MARGIN: f32 = 16.0;
const LARGE: Lettering = Lettering::new(30);
const MEDIUM: Lettering = Lettering::new(22);
const SMALL: Lettering = Lettering::new(14);

pub(super) const PANEL: Color = Color::rgba(20, 14, 44, 150);
const TROUGH: Color = Color::rgba(255, 255, 255, 50);
const GOLD: Color = Color::rgb(255, 216, 80);
const SAFE: Color = Color::rgb(200, 150, 255);
const DANGER: Color = Color::rgb(255, 80, 100);
const SURGE: Color = Color::rgb(110, 240, 235);

/// The playground shows only the frame rate and the time.
pub(super) fn draw_clocks(frame: &mut Frame) {
    let (fps, seconds) = (frame.view.fps, frame.ticks() / TICKS_PER_SECOND);
    frame.text([MARGIN, MARGIN], MEDIUM, format_args!("{fps} FPS"));
    frame.text(
        [frame.field().right() - MARGIN, MARGIN],
        MEDIUM.right(),
        format_args!("{seconds} s"),
    );
}

pub(super) fn draw_race(
    game: &Runner,
    race: &Race,
    rules: &Rules,
    terms: &Terms,
    frame: &mut Frame,
) {
    let (player, best, width) = (&game.runners[rules.player], frame.best(), rules.field.x);
    frame.text([MARGIN, MARGIN], LARGE, race.score());
    frame.text([MARGIN, 48.0], SMALL, format_args!("Best {best}"));

    let panel = Rect::new([width / 2.0 - 190.0, 8.0], [380.0, 46.0]);
    frame.fill_rounded_rect(panel, 12.0, PANEL);
    frame.text([width / 2.0, 23.0], MEDIUM.centered(), format_args!("{} m", race.metres));
    // Red once a single crate would end the run.
    let mood = if race.lead > terms.crash.cost { SAFE } else { DANGER };
    let nearness = 1.0 - race.lead / terms.shadow.lead[0].max(terms.shadow.lead[1]);
    draw_gauge("SHADOW", panel.left() + 14.0, nearness, mood, frame);
    draw_gauge("SURGE", panel.right() - 114.0, race.surge, SURGE, frame);

    if let Some(pacer) = &terms.pacer {
        let (ahead, x) = (terms.metres(player.x - game.runners[pacer.index].x), width - MARGIN);
        let ink = if race.is_ahead { GOLD } else { Color::WHITE };
        frame.text([x, MARGIN], LARGE.right().color(ink), format_args!("{ahead:+.1} m"));
        let caption = SMALL.right().color(ink);
        if race.is_ahead {
            frame.text([x, 48.0], caption, format_args!("Ahead: coins ×{}", pacer.bonus));
        } else {
            frame.text([x, 48.0], caption, "Catch the pacer");
        }
    }
}

fn draw_gauge(name: &str, left: f32, fullness: f32, ink: Color, frame: &mut Frame) {
    let (from, across) = (vec2(left + 4.0, 40.0), vec2(92.0, 0.0));
    frame.text([left + 50.0, 18.0], SMALL.centered().color(ink), name);
    frame.line(from, from + across, 8.0, TROUGH);
    if fullness > 0.0 {
        frame.line(from, from + across * fullness.min(1.0), 8.0, ink);
    }
}
