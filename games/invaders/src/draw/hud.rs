//! Draws the readings, the chain's gauge and the cards between fights.

use ferrocade_engine::{Color, Frame, Lettering, Pose, Rect, Vec2, vec2};

use super::{draw_figure, smooth_age};
use crate::rules::{Chain, Figure, Quantity, Reading};
use crate::wave::Phase;
use crate::{Invaders, Rules};

const SMALL: Lettering = Lettering::new(8);
const LARGE: Lettering = Lettering::new(16);
const MAX_SPARES: u32 = 8;
const GAUGE: Vec2 = vec2(32.0, 2.0);
const CARD: Color = Color::rgba(6, 4, 20, 190);
/// How long a card takes to open, and to close.
const CARD_TICKS: f32 = 8.0;

pub(super) fn draw(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    for reading in &rules.hud.readings {
        draw_reading(game, reading, frame);
    }
    if let Some(spares) = &rules.hud.spares {
        let figure = Figure { glow: 0.0, ..rules.cannon.figure };
        for spare in 0..game.spares().min(MAX_SPARES) {
            let at = *spares.at + vec2(spares.pitch * spare as f32, 0.0);
            draw_figure(&figure, Rect::new(at, rules.cannon.size), Pose::at(0), frame);
        }
    }
    if let Some(chain) = rules.chain.as_ref().filter(|_| game.score.chain > 0) {
        draw_chain(game, rules, chain, frame);
    }
    match game.wave.phase {
        _ if game.is_over => {
            // Clears a space for the result, which the engine writes.
            if frame.view.banner {
                let band =
                    Rect::around(frame.field().center() - vec2(0.0, 2.0), [rules.field.x, 60.0]);
                frame.rect(band, Color::BLACK.faded(0.85));
            }
        }
        Phase::Arriving => draw_title_card(game, rules, frame),
        Phase::Cleared => draw_bonus_card(game, rules, frame),
        Phase::Fighting => {}
    }
}

fn draw_reading(game: &Invaders, reading: &Reading, frame: &mut Frame) {
    let lettering = if reading.right { SMALL.right() } else { SMALL }.color(reading.color);
    let (text, digits) = (&reading.text, usize::from(reading.digits));
    let number = reading.show.map(|quantity| match quantity {
        Quantity::Score => game.score.points,
        Quantity::Best => frame.best(),
        Quantity::Lives => game.lives.into(),
        Quantity::Wave => game.wave.number.into(),
    });
    match number {
        Some(number) => frame.text(reading.at, lettering, format_args!("{text}{number:0digits$}")),
        None => frame.text(reading.at, lettering, text),
    };
}

fn draw_chain(game: &Invaders, rules: &Rules, chain: &Chain, frame: &mut Frame) {
    let multiplier = game.score.multiplier(rules);
    let color = chain.color.faded(if multiplier > 1 { 1.0 } else { 0.5 });
    frame.text(chain.at, SMALL.centered().color(color), format_args!("×{multiplier}"));
    let gauge = Rect::around(*chain.at + vec2(0.0, 10.0), GAUGE);
    let left = game.score.chain_ticks as f32 / chain.ticks as f32;
    frame.rect(gauge, color.faded(0.25));
    frame.rect(Rect::new(gauge.at, GAUGE * vec2(left, 1.0)), color);
}

/// Draws a band that opens and closes over a phase. Returns its middle while it is fully open.
fn draw_card(game: &Invaders, rules: &Rules, ticks: u32, frame: &mut Frame) -> Option<Vec2> {
    let age = smooth_age(game, game.wave.since, frame);
    let open = (age.min(ticks as f32 - age) / CARD_TICKS).clamp(0.0, 1.0);
    let middle = *rules.field * vec2(0.5, 0.625);
    let band = Rect::around(middle, [rules.field.x + 2.0, 42.0 * open]);
    frame.rect(band, CARD);
    frame.outline(band, 1, rules.hud.card_color.faded(0.6 * open));
    (open == 1.0).then_some(middle)
}

fn draw_title_card(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    let Some(middle) = draw_card(game, rules, rules.flow.arrival_ticks, frame) else { return };
    let (number, title) = (game.wave.number, &game.wave.plan(rules).title);
    frame.text(middle - vec2(0.0, 14.0), LARGE.centered(), format_args!("WAVE {number}"));
    frame.text(middle + vec2(0.0, 7.0), SMALL.centered().color(rules.hud.card_color), title);
}

fn draw_bonus_card(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    let bonus = game.wave.bonus(rules);
    if bonus > 0
        && let Some(middle) = draw_card(game, rules, rules.flow.rest_ticks, frame)
    {
        let verdict = if game.wave.is_perfect { "PERFECT" } else { "CLEAR" };
        let small = SMALL.centered().color(rules.hud.card_color);
        frame.text(middle - vec2(0.0, 14.0), LARGE.centered(), verdict);
        frame.text(middle + vec2(0.0, 7.0), small, format_args!("BONUS {bonus}"));
    }
}
