//! The canvas against pixman and SDL3, on the same sprites at the same places.
//!
//! Every way of setting up a peer enters a race. All take turns, so that they meet the same
//! noise, and each is judged by its fastest frame. A setup counts only if its picture agrees
//! with ours.

mod art;
mod bitmap;
mod library;
mod ours;
mod pixman;
mod race;
mod scene;
mod sdl;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{ValueEnum, value_parser};
use ferrocade_canvas::SimdLevel;
use serde::Serialize;

use self::bitmap::Bitmap;
use self::ours::Ours;
use self::pixman::Pixman;
use self::race::Entrant;
use self::scene::{Name, Scene};
use self::sdl::Sdl;

#[derive(clap::Args)]
pub struct Options {
    /// The scenes to draw [default: all]
    #[arg(value_name = "SCENE")]
    scenes: Vec<Name>,
    /// Use sprites of this size (for `scale`, the size scaled to)
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u32; 2]>,
    /// Draw this many sprites or layers
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// Place the sprites differently
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many turns each renderer gets
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Hold the canvas to a SIMD level, such as sse4.2 [default: the fastest]
    #[arg(long, value_name = "LEVEL", value_parser = parse_level)]
    simd: Option<SimdLevel>,
    /// Save each renderer's picture of each scene in this folder
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

fn parse_size(text: &str) -> Result<[u32; 2]> {
    let (width, height) = text.split_once('x').context("write it like 24x16")?;
    let size = [width.parse()?, height.parse()?];
    ensure!(size.iter().all(|side| (1..=4096).contains(side)), "sides run from 1 to 4096");
    Ok(size)
}

fn parse_level(name: &str) -> Result<SimdLevel> {
    let levels = SimdLevel::available();
    let names: Vec<_> = levels.iter().map(|level| level.name()).collect();
    let level = levels.into_iter().find(|level| level.name() == name);
    level.with_context(|| format!("this processor has {}", names.join(", ")))
}

/// One scene's time, against its best peer.
#[derive(Serialize)]
pub struct Comparison {
    scene: String,
    ours_ms: f64,
    peer: &'static str,
    peer_ms: f64,
    /// A line about each peer's best setup, fastest first.
    #[serde(skip)]
    details: Vec<String>,
}

pub fn measure(options: &Options) -> Result<Vec<Comparison>> {
    let (pixman, sdl) = (Pixman::load()?, Sdl::load()?);
    let names = if options.scenes.is_empty() { Name::value_variants() } else { &options.scenes };
    let compare = |&name| {
        let scene = Scene::new(name, options.size, options.count, options.seed);
        let peers = pixman.entrants(&scene).into_iter().chain(sdl.entrants(&scene)).collect();
        compare(&scene, peers, options)
    };
    names.iter().map(compare).collect()
}

fn compare<'a>(scene: &'a Scene, peers: Vec<Entrant<'a>>, options: &Options) -> Result<Comparison> {
    let mut ours = Entrant::new("ours", String::new(), Ours::new(scene, options.simd));
    let expected = ours.first_picture();
    save(options, scene, "ours", &expected)?;
    let mut field = Vec::new();
    for mut peer in peers {
        let picture = peer.first_picture();
        peer.error = picture.error(&expected);
        if field.iter().all(|other: &Entrant| other.name != peer.name) {
            save(options, scene, peer.name, &picture)?;
        }
        if peer.error <= scene.tolerance() {
            field.push(peer);
        } else {
            let Entrant { name, setup, error, .. } = peer;
            eprintln!(
                "{}: {name} ({setup}) is left out: {:.1}% off our picture",
                scene.name,
                error * 100.0
            );
        }
    }

    let winners = race::run(&mut ours, field, options.rounds);
    let best =
        winners.first().with_context(|| format!("no peer agrees with our `{}`", scene.name))?;
    let describe = |Entrant { name, setup, error, best_ms, .. }: &Entrant| {
        format!("{name} {best_ms:.3} ms ({setup}; {:.2}% off our picture)", error * 100.0)
    };
    Ok(Comparison {
        scene: scene.name.to_string(),
        ours_ms: ours.best_ms,
        peer: best.name,
        peer_ms: best.best_ms,
        details: winners.iter().map(describe).collect(),
    })
}

fn save(options: &Options, scene: &Scene, renderer: &str, picture: &Bitmap) -> Result<()> {
    let Some(folder) = &options.pictures else { return Ok(()) };
    let path = folder.join(format!("{}-{}.png", scene.name, renderer.replace(' ', "-")));
    std::fs::create_dir_all(folder)
        .and_then(|()| std::fs::write(&path, picture.to_canvas().to_png()))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn print_table(results: &[Comparison]) {
    println!("{:<8} {:>9} {:>7}  each peer at its best", "scene", "ours", "faster");
    for Comparison { scene, ours_ms, peer_ms, details, .. } in results {
        let details = details.join(&format!("\n{:28}", ""));
        println!("{scene:<8} {ours_ms:>6.3} ms {:>6.1}×  {details}", peer_ms / ours_ms);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(scene: &Scene) -> Bitmap {
        Entrant::new("ours", String::new(), Ours::new(scene, None)).first_picture()
    }

    #[test]
    fn wrong_pictures_do_not_agree() {
        type Mistake = fn(&mut Scene);
        let mistakes: [(Name, Mistake); 6] = [
            (Name::Bullets, |scene| scene.items.reverse()),
            (Name::Ships, |scene| scene.looks.iter_mut().for_each(|look| look.mirror = false)),
            (Name::Ships, |scene| scene.alpha = 255),
            (Name::Glow, |scene| scene.blend = ferrocade_canvas::Blend::Over),
            (Name::Scenery, |scene| scene.items.truncate(3)),
            (Name::Rotated, |scene| scene.items.iter_mut().for_each(|item| item.angle *= -1.0)),
        ];
        for (name, mistake) in mistakes {
            let mut scene = Scene::new(name, None, None, 1);
            let expected = picture(&scene);
            mistake(&mut scene);
            let error = picture(&scene).error(&expected);
            assert!(error > scene.tolerance(), "{name} is only {error} off");
        }
    }
}
